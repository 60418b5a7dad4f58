## Finding players

command-table-list = 이 서버에 열린 테이블과 토너먼트를 봐요
button-call-players = 사람 부르기
button-notify-me = 알림 받기
button-stop-notifying = 알림 끄기
notify-on = 이 서버에서 누가 사람을 부르면 멘션해 드릴게요. 하루에 두 번까지예요.
notify-off = 이제 이 서버에서 누가 사람을 불러도 멘션하지 않아요.
joined-waiting-host = { $host } 님, 테이블에 **{ $name }** 님이 참가했어요.
call = **{ $name }** 님이 같이 칠 사람을 찾아요: **{ $game }**
call-starts-at = { $at }에 시작해요.
call-why = 이 서버의 게임 알림을 신청한 분만 멘션했어요.
call-nobody = 지금은 부를 사람이 없어서 횟수는 차감되지 않았어요. **알림 받기**를 눌렀고, 치는 중이 아니고, 오늘 두 번 불리지 않은 사람만 불러요.
call-once-an-hour = 사람 부르기는 서버에서 한 시간에 한 번만 돼요. { $when } 다시 부를 수 있어요.
call-twice-a-day = 오늘은 이미 두 번 불렀어요. { $when } 다시 부를 수 있어요.
call-join-first = 먼저 **참가**를 누르세요. 테이블에 앉은 사람만 부를 수 있어요.
call-enter-first = 먼저 **참가**를 누르세요. 참가자, 주최자, 관리자만 부를 수 있어요.
call-lobby-only = 게임이 시작되기 전에만 부를 수 있어요.
call-locked = 테이블이 잠겨 있어서 불러도 참가할 수 없어요.
call-hidden-channel = 서버의 모든 사람이 볼 수 있는 채널에서만 부를 수 있어요.
call-elsewhere = 모집 글이 있는 채널에서 불러 주세요: { $channel }
call-failed = 디스코드가 전송을 확인해 주지 않았어요. 전달됐을 수도 있어서 횟수는 차감돼요.
list-title = 열린 테이블
list-empty = 볼 수 있는 채널에 열린 테이블이 없어요. `/섯다`나 `/세카`로 열 수 있어요.
list-table = { $channel } · **{ $game }** · { $seats }자리 중 { $taken }명
list-practice = 연습
list-locked = 잠김
list-sign-up = { $channel } · **{ $title }** · { $seats }명 중 { $taken }명 신청 · 등록비 { $fee }
list-tournament = { $channel } · **{ $title }** · 진행 중

## Removal by a moderator

command-table-remove = 이 테이블에서 플레이어를 내보내거나 다시 받아요 (관리자)
remove-how = 내보낸 사람은 치던 판을 끝내고 나가며, 관리자가 다시 받기 전에는 이 테이블에 앉지 못해요. 관리 기록에 남아요.
remove-nobody = 내보내거나 다시 받을 사람이 없어요.
remove-done = 내보냈어요: **{ $name }**
let-back-done = 다시 참가할 수 있어요: **{ $name }**
remove-moderators-only = 관리자만 쓸 수 있어요. 방장은 `/테이블 룰`에서 내보낼 수 있어요.
remove-not-yourself = 나가려면 `/테이블 나가기`를 쓰세요.
remove-own-host = 이 테이블에 앉아 있어서 방장을 내보낼 수 없어요. 다른 관리자나 **서버 관리하기** 권한이 있는 사람만 할 수 있어요.
remove-not-in-tournament = 토너먼트 테이블에서는 내보낼 수 없어요.
let-back-moderators-only = 관리자가 내보낸 사람은 관리자만 다시 받을 수 있어요.
let-back-not-by-moderator = 관리자가 내보낸 사람이 아니에요. 방장이 내보낸 사람은 방장만 다시 받을 수 있어요.
table-removed-by-moderator = 관리자가 이 테이블에서 내보냈어요. 관리자가 허락해야 다시 참가할 수 있어요.
table-moderator-removed-you =
    { $in_hand ->
        [yes] 관리자가 이 테이블에서 내보냈어요. **이번 판은 평소처럼 끝까지 치세요.** 판이 끝나면 나가요.
       *[no] { table-removed-by-moderator }
    }
notice-moderator-removed = 관리자가 내보낸 사람: { $names }
notice-moderator-removed-after-hand = 관리자가 내보내서 이번 판이 끝나면 나가는 사람: { $names }

## Bans

command-admin-ban = 멤버의 테이블, 토너먼트, 선물, 순위 이용을 막아요
command-admin-unban = 멤버의 차단을 풀어요
option-any-user = 멤버, 또는 서버를 떠난 사람의 사용자 ID
ban-done = **{ $name }** 님의 테이블, 토너먼트, 선물, 순위 이용을 막았어요. 치던 판과 이미 시작된 토너먼트는 끝까지 쳐요. 칩은 그대로이고, 시작 전인 토너먼트의 등록비는 돌려줘요.
ban-already = **{ $name }** 님은 이미 차단돼 있어요.
unban-done = **{ $name }** 님의 차단을 풀었어요.
unban-not-banned = **{ $name }** 님은 차단돼 있지 않아요.
banned = 관리자가 이 서버의 테이블, 토너먼트, 선물, 순위 이용을 막았어요. 칩은 그대로 있어요.
gift-to-banned = { $name } 님은 이 서버에서 선물을 받을 수 없어요.
delete-nothing-but-ban = { delete-nothing } 차단을 유지하기 위한, 알아볼 수 없게 바꾼 표식만 남아 있어요.

## Where a member’s chips came from

command-admin-inspect = 멤버의 칩이 어디서 왔는지 봐요
inspect-hands = **{ $chips }** · { $name } 님과 친 { $times }판
inspect-gifts = **{ $chips }** · { $name } 님과 주고받은 선물 { $times }번
inspect-former-hands = **{ $chips }** · 탈퇴한 플레이어들과 친 판
inspect-former-gifts = **{ $chips }** · 탈퇴한 플레이어들과 주고받은 선물
inspect-tournament = **{ $chips }** · { $date } 토너먼트, { $entrants }명 중 { $place }위
inspect-no-gains = 상대, 선물, 토너먼트에서 얻은 칩이 없어요.
inspect-totals = **{ $name }** 님의 칩 **{ $worth }**개: 판 { $hands } · 선물 { $gifts } · 토너먼트 { $tournaments } · 무료 칩, 관리자 조정, 새 시즌 { $other }
inspect-banned = 차단된 멤버예요.
inspect-method = 모든 시즌의 순손익 중 큰 것만 보여요. 한 판에서 잃은 칩은 딴 사람들에게 딴 만큼의 비율로 나눠 계산해요.

## The log

command-admin-log = 관리자들이 한 일을 봐요
logged-title = 관리 기록
logged-nothing = 아직 기록이 없어요.
logged = { $at } · { $admin }: { $what }
log-grant = { $member }에게 **{ $chips }** 지급
log-take = { $member }에게서 **{ $chips }** 회수
log-season = 시즌 { $season } 시작
log-ban = { $member } 차단
log-unban = { $member } 차단 해제
log-ranked-off = { $member } 순위에서 제외
log-ranked-on = { $member } 순위에 복귀
log-language = 언어 변경: { $language }
log-timezone = 시간대 변경: { $zone }
log-chips = 시작 칩 { $starting }, 오늘의 칩 { $daily } 설정
log-refills = 리필 { $chips }개씩 하루 { $times }번 설정
log-gifts =
    { $cap ->
        [0] 선물 끔
        [none] 선물 제한 없이 허용
       *[other] 선물을 하루 { $cap }개로 제한
    }
log-stakes = 기본 베팅을 { $least }부터 { $most }까지로 설정
log-channels =
    { $count ->
        [0] 모든 채널 허용
       *[other] 채널 { $count }개 지정
    }
log-void = { $channel }의 판 무효
log-void-and-close = { $channel }의 판 무효, 테이블 닫음
log-close = { $channel }의 테이블 닫음
log-remove = { $channel }의 테이블에서 { $member } 내보냄
log-let-back = { $channel }의 테이블에 { $member } 다시 받음
log-tournament-open = { $channel }에 하루 넘게 이어지는 토너먼트 모집 시작
log-tournament-start = { $channel }의 토너먼트 시작
log-tournament-pause = { $channel }의 토너먼트 일시정지
log-tournament-resume = { $channel }의 토너먼트 재개
log-tournament-cancel = { $channel }의 토너먼트 취소
log-schedule = { $channel }에 주간 토너먼트 예약: { $weekday } { $time }, 등록비 { $fee }, 상금 { $prize }
log-stop-night = { $channel }의 주간 토너먼트 중단: { $weekday } { $time }

## Answers for /rules

answer-call-players = 대기 화면이나 모집 글에서 **사람 부르기**를 누르면 **알림 받기**를 누른 멤버를 25명까지 차례로 멘션해요. 서버에서 한 시간에 한 번, 한 사람이 하루 두 번까지이고, 모두가 보는 채널의 잠기지 않은 테이블에서만 돼요. 열린 테이블은 `/테이블 목록`에서 봐요.
answer-notify-me = 대기 화면, 모집 글, `/테이블 목록`에서 **알림 받기**를 누르면 이 서버에서 누가 사람을 부를 때 하루 두 번까지 멘션돼요. **알림 끄기**는 부르는 글과 `/테이블 목록`에 있어요.
answer-admin-ban = `/관리 차단`은 `/관리 차단해제` 전까지 그 멤버의 테이블, 토너먼트, 선물, 순위 이용을 막아요. 치던 판과 시작된 토너먼트는 끝까지 쳐요. 칩은 그대로이고, 데이터를 지워도 풀리지 않아요.
answer-admin-inspect = `/관리 조사`는 멤버의 칩이 어디서 왔는지 상대, 선물, 토너먼트별 합계로 보여 줘서 일부러 잃어 준 칩이 드러나요. 패나 탈퇴한 사람의 이름은 나오지 않아요.
answer-admin-log = `/관리 기록`은 지급, 차단, 설정 변경, 내보내기, 판 무효처럼 관리자들이 한 일을 보여 줘요. 서버 관리하기 권한이 있어야 볼 수 있어요.
