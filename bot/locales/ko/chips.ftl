## Commands

command-chips = 이 서버에서 쓰는 내 게임용 칩
command-chips-balance = 나 또는 다른 멤버의 칩을 확인해요
command-chips-daily = 하루에 한 번 무료 칩을 받아요
command-chips-refill = 한 판 칠 칩도 없을 때 무료로 리필을 받아요
command-chips-give = 다른 멤버에게 칩을 선물해요
command-chips-top = 이번 시즌이나 지난 시즌의 순위를 보유 칩이나 딴 칩 순으로 봐요
command-chips-history = 내 칩이 오간 내역과 이유를 봐요
option-top-by = 순위 기준 (비워 두면 보유 칩)
option-top-season = 최종 순위를 볼 지난 시즌
choice-top-chips = 보유 칩 순
choice-top-winnings = 딴 칩 순
option-whose = 확인할 멤버 (비워 두면 나)
option-receiver = 칩을 받을 멤버
option-chips = 칩 개수

## Balances and daily chips

balance-own = 칩이 **{ $chips }**개 있어요.
balance-other = { $name } 님은 칩이 **{ $chips }**개 있어요.
balance-in-play = 진행 중인 판에 **{ $chips }**개가 더 있어서 모두 { $total }개예요.
daily-paid = 칩 **{ $chips }**개를 받아 이제 **{ $balance }**개예요. { $when } 다시 받을 수 있어요.
daily-claimed = 오늘의 칩은 이미 받았어요. { $when } 다시 받을 수 있어요.
claim-off = 이 서버에는 오늘의 칩이 없어요. 선물을 받거나 관리자에게 부탁해 보세요.
claim-lower-stake = 기본 베팅이 더 낮은 테이블에서는 칠 수 있어요. 방장에게 낮춰 달라고 하거나, 빈 채널에서 `/섯다`를 기본 베팅 { PARTICLE($stake, "으로", "로") } 여세요.
claim-practice = 그때까지는 칩 없이 칠 수 있어요. 빈 채널에 테이블을 열고 **컴퓨터 추가**를 누르거나, 무료 토너먼트에 참가하세요.
claim-and-play-on =
    { $claim }
    { $way_on }

## Refills

button-refill = 리필 { $chips }
claim-refill = 지금 리필로 칩 **{ $chips }**개를 받을 수 있어요: `/칩 리필`
claim-refill-and-daily =
    { claim-refill }
    { $daily }
refill-paid =
    칩 **{ $chips }**개를 리필해 이제 **{ $balance }**개예요. { $left ->
        [0] 오늘의 마지막 리필이었어요.
       *[other] 오늘 { $left }번 더 받을 수 있어요.
    }
refill-off = 이 서버에는 리필이 없어요.
refill-not-needed =
    아직 한 판 칠 수 있어요. 칩이 { $in_play ->
        [0] { "" }
       *[other] 판에 들어간 { $in_play }개를 포함해{ " " }
    }**{ $chips }**개 있어요. 리필은 { $most }개 이하일 때 받을 수 있어요.
refill-none-left = 오늘의 리필 { $count }번을 모두 받았어요. { $when } 다시 받을 수 있어요.
refill-after-gift = 칩을 선물한 날에는 리필을 받을 수 없어요. { $when } 다시 받을 수 있어요.

## Moving chips

gift-made = { $giver } 님이 { $receiver } 님에게 칩 **{ $chips }**개를 선물했어요.
gift-to-self = 자신에게는 선물할 수 없어요. 다른 멤버를 골라 주세요.
gift-off = 이 서버에서는 선물 기능이 꺼져 있어요.
gift-too-much =
    { $in_play ->
        [0] 가진 칩보다 많아요. **{ $balance }**개까지 선물할 수 있어요.
       *[other] **{ $balance }**개까지 선물할 수 있어요. 판에 들어간 { $in_play }개는 판이 끝나야 쓸 수 있어요.
    }
gift-over-cap = 이 서버에서는 한 사람이 하루에 { $cap }개까지만 선물받을 수 있어요. { $name } 님은 오늘 **{ $left }**개 더 받을 수 있어요.
chips-at-least-one = 칩은 1개 이상이어야 해요.
chips-already-moved = 이미 처리된 요청이라 다시 처리하지 않았어요.
chips-past-largest = { $name } 님의 칩이 보유 한도인 { $most }개를 넘게 돼요. 칩은 그대로예요.
chips-no-bots = { $name } 님은 봇이라 칩이 없어요. 사람을 골라 주세요.
chips-not-a-member = { $name } 님은 이 서버에 없어요. 서버 멤버를 골라 주세요.
chips-no-account = { $name }: 이 서버에 칩도 전적도 없어요.

## The leaderboard

top-title = 순위 · 시즌 { $season }
top-title-final = 최종 순위 · 시즌 { $season }
top-title-winnings = { $title } · 딴 칩
top-line =
    { $yours ->
        [yes] ` { $place } ` **{ $name } · { $chips }** ← 나
       *[no] ` { $place } ` { $name } · { $chips }
    }
top-own = 내 순위는 **{ $place }위**, 칩은 { $chips }개예요.
top-own-winnings = 내 순위는 **{ $place }위**, 판에서 낸 손익은 { $gain }개예요.
top-own-none = 나는 이 순위에 없어요.
top-empty = 아직 순위에 오른 사람이 없어요.
top-empty-final = 이 시즌은 남아 있는 순위가 없어요.
top-no-season = 시즌 { PARTICLE($season, "은", "는") } 없어요. 이 서버의 현재 시즌: { $current }
top-footer-winnings = 판에서 낸 손익만 계산. 선물, 오늘의 칩, 리필 제외
top-footer = 판에 들어간 칩 포함

## History

history-title = 내 칩 내역 (최신순)
history-empty = 아직 내역이 없어요.
history-line = **{ $change }** · { $reason } · 잔액 { $balance } · { $when }
reason-start = 시작 칩
reason-daily = 오늘의 칩
reason-refill = 리필
reason-deal = { $number }판 참가
reason-unbet = { $number }판에서 걸지 않은 칩 돌려받음
reason-settlement = { $number }판 정산
reason-refund = { $number }판 무효로 돌려받음
reason-gift =
    { $way ->
        [in] { $name } 님에게 받은 선물
       *[out] { $name } 님에게 보낸 선물
    }
reason-grant = 관리자 { $name } 님이 지급
reason-take = 관리자 { $name } 님이 회수
reason-season = { $name } 님이 새 시즌 시작
reason-erasure = 데이터 삭제로 서버에 반환
erased-member = *{ former-player }*
former-player = 탈퇴한 플레이어

page-number = { $number }페이지
page-previous = 이전
page-next = 다음
