## Commands

command-admin = 서버 설정과 칩 조정 (서버 관리하기 권한 필요)
command-admin-settings = 이 서버의 설정을 봐요
command-admin-language = 공개 메시지의 언어를 정해요
command-admin-timezone = 이 서버의 하루가 바뀌는 시간대를 정해요
command-admin-chips = 시작 칩과 오늘의 칩을 정해요
command-admin-refills = 칩이 떨어진 멤버에게 주는 리필을 정해요
command-admin-gifts = 선물을 허용하거나 제한하거나 꺼요
command-admin-stakes = 테이블에서 쓸 수 있는 기본 베팅의 범위를 정해요
command-admin-channels = 테이블, 선물, 공유에 쓸 채널을 정해요
command-admin-grant = 멤버에게 칩을 지급해요
command-admin-take = 멤버의 칩을 회수해요
command-admin-leaderboard = 멤버를 순위에서 빼거나 다시 넣어요
command-admin-void = 이 채널의 판을 무효로 하고 모두에게 칩을 돌려줘요
command-admin-season = 새 시즌을 열어 모두의 칩을 시작 칩으로 되돌려요 (먼저 확인해요)
option-language = 나만 보는 메시지는 언제나 각자의 언어로 나와요
option-zone = 도시, 나라 또는 시차 (예: 서울, UTC+9)
option-starting = 처음 온 멤버가 받는 칩
option-daily = 하루에 한 번 받는 칩 (0이면 꺼요)
option-refill-amount = 리필 한 번에 받는 칩 (0이면 꺼요)
option-refill-times = 하루에 받을 수 있는 리필 횟수 (0이면 꺼요)
option-gifts-allowed = 멤버끼리 칩을 선물할 수 있는지
option-gift-cap = 한 사람이 하루에 받을 수 있는 칩 (비워 두면 제한 없음)
option-least-stake = 가장 낮은 기본 베팅
option-most-stake = 가장 높은 기본 베팅
option-loser = 칩을 회수할 멤버

language-auto = 디스코드에 설정된 서버 언어
language-en = English
language-ko = 한국어
language-ru = Русский

## Settings

settings-title = 서버 설정
settings-saved = 저장했어요.
settings-language = 언어: **{ $language }**
settings-zone = 시간대: **{ $zone }**
settings-chips =
    시작 칩: **{ $starting }**
    오늘의 칩: **{ $daily ->
        [0] 꺼짐
       *[other] { $daily }
    }**
settings-refills = 리필: **{ $chips }**개씩 하루 **{ $times }**번
settings-refills-off = 리필: **꺼짐**
settings-gifts-uncapped = 선물: **제한 없음**
settings-gifts =
    { $cap ->
        [0] 선물: **꺼짐**
       *[other] 선물: 한 사람이 하루에 **{ $cap }**개까지 받을 수 있어요
    }
settings-stakes = 기본 베팅: **{ $least }**부터 **{ $most }**까지
settings-channels =
    { $count ->
        [0] 테이블을 열 수 있는 곳: **모든 채널**
       *[other] 테이블을 열 수 있는 곳: { $channels }
    }
channels-how = 선물과 공유도 같은 채널에서만 할 수 있어요. 채널에 딸린 스레드도 포함돼요. 이미 열린 테이블은 그대로 둬요.
channels-pick = 채널을 25개까지 고르세요
channels-anywhere = 모든 채널 허용

post-not-here = 이 서버에서는 { $channels }에만 올릴 수 있어요. 아무것도 하지 않았으니 그곳에서 다시 해 주세요.
channels-all-gone = 이 서버가 정해 둔 채널을 찾을 수 없어요. 삭제된 것 같아요. **서버 관리하기** 권한이 있는 사람이 `/관리 채널`에서 다시 고를 수 있어요.
post-too-soon = 방금 너무 많이 올려서 아무것도 하지 않았어요. { $seconds }초 뒤에 다시 해 주세요.

admin-only = 서버 관리하기 권한이 있어야 해요.
admin-amount-range = { $least }부터 { $most }까지의 정수여야 해요. 아무것도 바뀌지 않았어요.
admin-stakes-crossed = 가장 낮은 기본 베팅({ $least })이 가장 높은 기본 베팅({ $most })보다 클 수는 없어요. 아무것도 바뀌지 않았어요.
zone-set = 시간대는 **{ $zone }**, 지금 그곳은 { $time }이에요. 다음 하루는 { $when } 시작돼요. 시간대를 바꿔도 하루가 짧아지지는 않아요.
zone-which = 어느 시간대인가요? 추천 목록에서 골라 주세요(예: { $zones }). 바뀐 것은 없어요.
zone-unknown = 모르는 시간대예요. 가까운 큰 도시나 UTC+9 같은 시차를 입력해 주세요. 바뀐 것은 없어요.

## Corrections

admin-granted = { $name } 님에게 칩 **{ $chips }**개를 지급했어요. 이제 { $balance }개예요. 내역에 관리자 이름이 남아요.
admin-took = { $name } 님의 칩 **{ $chips }**개를 회수했어요. 이제 { $balance }개예요. 내역에 관리자 이름이 남아요.
take-too-much =
    { $in_play ->
        [0] { $name } 님은 칩이 **{ $balance }**개밖에 없어요.
       *[other] { $name } 님에게서는 **{ $balance }**개까지만 회수할 수 있어요. 판에 들어간 { $in_play }개는 판이 끝나야 회수할 수 있어요.
    }
admin-voided = 판을 무효로 했어요. 모두 칩을 돌려받았어요.

## Who is on the leaderboard

ranked-how = 순위에서 빠져도 칩은 그대로이고 계속 칠 수 있어요. 서버를 떠난 멤버도 메뉴에 나와요.
ranked-pick-off = 순위에서 뺄 멤버
ranked-pick-on = 순위에 다시 넣을 멤버
ranked-now-off = **{ $name }** 님을 순위에서 뺐어요.
ranked-now-on = **{ $name }** 님을 순위에 다시 넣었어요.

## Seasons

season-question =
    { "" }**시즌 { PARTICLE($season, "을", "를") } 시작할까요?** 되돌릴 수 없어요.
    - 1위부터 3위까지 이 채널에 발표하고, 최종 순위를 남겨요.
    - 모든 멤버의 칩이 **{ $chips }**개가 돼요.
    - `/전적`의 기록이 초기화돼요. 지난 판과 칩 내역은 남아요.
    - 지금 칩을 걸고 치는 판은 무효가 돼요.
    - 등록비가 있는 토너먼트는 취소돼요.
season-confirm = 시즌 { $season } 시작
season-chips-changed = 물어본 뒤로 시작 칩이 바뀌었을 수 있어서 아무것도 하지 않았어요. 다시 확인해 주세요.
season-ended = **시즌 { PARTICLE($season, "이", "가") } 끝났어요.**
season-podium-title = 시즌 { $season } 최종 1~3위
season-place =
    { $medal } { $names }{ $more ->
        [0] { "" }
       *[other] { " " }외 { $more }명
    } · { $chips }
season-standings = 전체 순위: `/칩 순위 시즌:{ $season }`
season-started = **시즌 { PARTICLE($season, "이", "가") } 시작됐어요.** 모두 칩 { $chips }개로 다시 시작해요.
season-already-started = 시즌 { PARTICLE($season, "은", "는") } 이미 시작돼서 아무것도 하지 않았어요.
season-hands-in-play = 아직 진행 중인 판이 있어서 시즌을 시작하지 못했어요. 잠시 뒤 다시 시도해 주세요.
button-cancel = 취소
cancelled = 취소했어요. 아무것도 바뀌지 않았어요.
