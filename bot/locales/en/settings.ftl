command-settings = See or change how I send your cards and call your turn
option-dms = Whether your cards also come by DM
option-ping = When to mention you on your turn
option-squeeze = Hide your last card and your hand’s name behind a spoiler, to peek slowly
choice-ping-now = At once
choice-ping-soon = Soon (after 10 seconds)
choice-ping-never = Never

my-settings-title = Your settings, in every server:
my-settings-dms =
    - Cards by DM (`dms`): **{ $state ->
        [on] On
       *[off] Off
    }**
my-settings-ping = - A mention on your turn (`ping`): **{ $when }**
my-settings-squeeze =
    - Last card behind a spoiler (`squeeze`): **{ $state ->
        [on] On
       *[off] Off
    }**
