command-privacy = What I store about you
command-privacy-export = Get all that I store about you, as a file
command-privacy-delete = Delete your chips, records and name (asks first)

export-ready = This file holds all that I store about you, from every server. `/privacy delete` deletes it.
export-part = Your data needs several files. This is part { $number }, and more will follow.
export-last-part = This is part { $number }, the last. Together the files hold all that I store about you, from every server. `/privacy delete` deletes it.
export-under-way = I am still preparing your last export. It will arrive where you asked for it.
export-too-soon = You have had several exports just now. Try again in { $minutes } min.
export-busy = Too many exports are being prepared just now. Try again in a few minutes.

delete-question =
    { "" }**Delete your data?** This cannot be undone.
    - Your chips, records, name and user id go, and you leave any table.
    - Your settings and your progress in playing alone go too, unless another server keeps data of yours.
    - Other people’s hands and gifts stay, and show you as a former player.
    - I keep only a scrambled mark, so if you come back **you get no starting chips again**.
delete-elsewhere =
    You also have data in { $count } other { $count ->
        [one] server
       *[other] servers
    }.
delete-only-elsewhere =
    This server has no data of yours, but { $count } other { $count ->
        [one] server has
       *[other] servers have
    } some.
delete-nothing =
    I store nothing about you{ $where ->
        [all] { "" }
       *[here] { " " }in this server
    }, so there is nothing to delete.
delete-nothing-but-mark = { delete-nothing } Only the scrambled mark of your earlier deletion stays.
delete-here = Delete in this server
delete-everywhere = Delete in every server
delete-everything = Delete everything
delete-in-servers-too =
    This includes your data in { $count } { $count ->
        [one] server
       *[other] servers
    }. To delete it in only one, use the command there.
delete-done =
    Your data in { $where ->
        [all] every server
       *[here] this server
    } has been deleted.
delete-at-table = Nothing was deleted, as a table still holds your cards or your name: { $channels }. Once the hand there is over, use `/privacy delete` in that server.
delete-in-another-server = Nothing was deleted, as a game in another server still has your name, and I can change it only from there: { $channels }. Use `/privacy delete` in that server, and then here again. If you have left that server, try again here once the game has ended.

server-being-deleted = I was out of this server for 30 days, and am still deleting its old data. Try again in a few minutes.
