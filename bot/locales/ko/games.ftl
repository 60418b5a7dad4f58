## The games

game-seotda = 섯다
game-seka = 세카
game-seotda-in-a-line = 화투 두 장의 족보로 겨뤄요. 가장 높은 패가 판돈을 가져가요.
game-seka-in-a-line = 러시아의 세 장 카드 게임이에요. 점수가 가장 높은 패가 판돈을 가져가요.

## Cards

card-hwatu =
    { $month }월 { $kind ->
        [G] 광
        [A] 열끗
        [R] 띠
       *[P] 피
    }
card-french =
    { $rank }{ $suit ->
        [S] ♠
        [H] ♥
        [D] ♦
       *[C] ♣
    }
card-ambiguous =
    { $month }월의 어느 패인가요? 종류까지 적어 주세요: { $month ->
        [1] { $month }광, { $month }띠
        [3] { $month }광, { $month }띠
        [8] 8광, 8열끗
       *[other] { $month }열끗, { $month }띠
    }, { $month }피
card-count = 패는 { $size }장이어야 하는데 { $count }장이에요: { $cards }
card-needs-suit = “{ $text }”에 무늬가 없어요. KS나 K♠처럼 S, H, D, C 중 하나를 붙여 주세요.
card-not-in-month = “{ $text }” 패는 없어요. 1월과 3월에는 광과 띠, 8월에는 광과 열끗, 나머지 월에는 열끗과 띠가 있어요.
card-repeated = 같은 패가 두 번 나왔어요: { $card }. 한 벌에 한 장뿐이에요.
card-ten-or-ace = “{ $text }”: 10인지 에이스인지 알 수 없어요. 10S나 AS처럼 적어 주세요.
card-unknown-french = “{ $text }”: 세카 카드가 아니에요. 7C, 10H, K♠처럼 6부터 A까지의 숫자와 무늬를 적어 주세요.
card-unknown-hwatu = “{ $text }”: 섯다 패가 아니에요. 3광, 10띠처럼 1부터 10까지의 월과 종류(광, 열끗, 띠, 피)를 적어 주세요.
tag-shown = 공개
tag-joker = 조커
tag-builds = { $build } { $total }

## Hands

hand-sampal = 삼팔광땡
hand-gwangttaeng =
    { $months ->
        [13] 일삼광땡
        [18] 일팔광땡
       *[0] 광땡
    }
hand-ttaeng =
    { $month ->
        [1] 삥땡
        [10] 장땡
       *[other] { $month }땡
    }
hand-ali = 알리
hand-doksa = 독사
hand-gupping = 구삥
hand-jangpping = 장삥
hand-jangsa = 장사
hand-seryuk = 세륙
hand-gabo = 갑오
hand-kkeut = { $points }끗
hand-mangtong = 망통
hand-ttaengjabi = 땡잡이
hand-amhaengeosa = 암행어사
hand-meong-gusa = 멍텅구리 구사
hand-gusa = 구사
hand-hwang = 황
hand-one-card = { $month }월
hand-score = { $points }점
build-name =
    { $months ->
        [118] 콩콩팔
        [127] 삐리칠
        [136] 물삼육
        [145] 빽새오
        [1910] 삥구장
        [226] 니니육
        [235] 이삼오
        [244] 살살이
        [2810] 이판장
        [299] 구구리
        [334] 심심새
        [3710] 삼칠장
        [389] 삼빡구
        [4610] 사륙장
        [479] 사칠구
        [488] 팍팍싸
        [5510] 꼬꼬장
        [569] 오륙구
        [578] 오리발
        [668] 쭉쭉팔
        [677] 철철육
       *[101010] 장장장
    }

made-of-sum = { $terms }
made-of-total = { $terms } = { $total }
made-of-last-digit = { $terms } = { $total }, 끝자리 { $digit }
made-of-brights = { $terms }, 둘 다 광
made-of-build = { $terms } = { PARTICLE($total, "으로", "로") } 짓고, 남은 패는 { $rest }
made-of-named-build = { $build }: { made-of-build }
made-of-no-build = 세 장으로 10, 20, 30을 지을 수 없어요
made-of-first-card = 아직 한 장
made-of-one-card = 가장 높은 한 장
made-of-sixes = 6 세 장
made-of-sevens =
    { $count ->
        [3] 7 세 장
       *[2] 7 두 장
    }

summary-plain = { $cards } ({ $hand })
summary-jokers = { $cards } ({ $hand }, 조커 { $jokers })
summary-built = { $building } 짓고 { $cards } ({ $hand })
summary-named-build = { $build } { summary-built }

strength-beats =
    { $percent ->
        [0] 이보다 낮은 패는 거의 없어요.
       *[other] 전체 패의 { $percent }%보다 높아요.
    }
strength-scored-by =
    { $count ->
        [1] { $cards } 한 장으로 낸 점수예요.
       *[other] 점수를 내는 카드: { $cards }
    }
strength-best = 이 패를 이기는 패는 없어요.
strength-can-make = 노릴 수 있는 족보: { $hands }
strength-at-best = 잘 뜨면 { $hand }
can-make = `{ $card }` → { $hand }
power-ttaengjabi = 땡잡이는 삥땡부터 9땡까지 잡아요. 그 밖에는 가장 낮은 망통이에요.
power-amhaengeosa = 암행어사는 일삼광땡과 일팔광땡을 잡아요. 그 밖에는 1끗이에요.
power-gusa = 구사는 가장 높은 패가 알리 이하일 때 재경기를 할 수 있어요. 그 밖에는 3끗이에요.
power-meong-gusa =
    멍텅구리 구사는 가장 높은 패가 { $ceiling ->
        [nine] 9땡
        [gwang] 일삼·일팔광땡
       *[jang] 장땡
    } 이하일 때 재경기를 할 수 있어요. 그 밖에는 3끗이에요.
power-in-short-ttaengjabi = 망통이지만 삥땡부터 9땡까지 잡아요.
power-in-short-amhaengeosa = 1끗이지만 일삼·일팔광땡을 잡아요.
power-in-short-gusa = 3끗이지만 재경기를 노릴 수 있어요.
power-in-short-meong-gusa = { power-in-short-gusa }

why-beats = { PARTICLE($winner, "이", "가") } { PARTICLE($loser, "을", "를") } 이겼어요.
why-catches = { PARTICLE($winner, "이", "가") } { PARTICLE($loser, "을", "를") } 잡았어요.
why-counts-as = { PARTICLE($rank, "으로", "로") } 치는 { $hand }
why-outscores = { $winner }점이 { $loser }점을 이겼어요.
why-tie = { PARTICLE($hand, "으로", "로") } 비겼어요.
why-last-left = 나머지는 모두 다이했어요.
why-nobody-else = 판에 남은 사람이 더 없어요.
why-bonus = 땡값: { PARTICLE($hand, "으로", "로") } 이겨서, 땡 없이 진 사람마다 맞건 칩의 { $percent }%를 남은 칩 안에서 내요.
stage-before-second-card = 둘째 장 받기 전
stage-after-second-card = 둘째 장 받은 뒤
stage-before-third-card = 셋째 장 받기 전
stage-after-third-card = 셋째 장 받은 뒤
stage-round = { $round }/{ $rounds }라운드

## Banners

occasion-gwangttaeng = { $hand }!
occasion-catch = { $hand }, 잡았다!
occasion-rematch = 재경기!
occasion-tie = 무승부, 재경기!
occasion-svara = 스바라!
occasion-three-aces = 에이스 세 장!
occasion-three-sixes = 6 세 장!
occasion-three-sevens = 7 세 장!

## What happens between two players

event-sees = { $other } 님의 패를 봤어요: { $cards }
event-outscored = { $name } 님이 { $other } 님과의 비교에서 져서 빠졌어요.
event-bonus = { $name } 님이 { $other } 님에게 땡값 { PARTICLE($chips, "을", "를") } 냈어요.

## Moves on offer

action-check = 체크
action-pping = 삥 { $cost }
action-call = 콜 { $cost }
action-ttadang = 따당 { $cost }
action-quarter = 쿼터 { $cost }
action-half = 하프 { $cost }
action-full = 풀 { $cost }
action-all-in = 올인 { $cost }
action-die = 다이
action-bet = 베팅 { $cost }
action-match = 콜 { $cost }
action-raise = 레이즈 { $cost }
action-reveal = 오픈 { $cost }
action-fold = 다이
action-rematch = 재경기
action-stand = 그대로 승부
action-split = 나누기
action-svara = 스바라(재경기)
action-buy-in = 재경기 참여 { $cost }
action-pass = 패스
action-raise-to = { action-raise }
action-join-svara = 스바라 참여 { $cost }
action-blind = 블라인드 { $cost }
action-look = 패 보기
action-compare = 비교 { $cost } ({ $other } 님과)
ask-blind = { $who } 님, 패를 보기 전에 블라인드를 걸까요? 걸면 다른 사람은 그 두 배를 내야 남을 수 있어요.

## Moves that have been made

moved-check = { action-check }
moved-pping = { action-pping }
moved-call = { action-call }
moved-ttadang = { action-ttadang }
moved-quarter = { action-quarter }
moved-half = { action-half }
moved-full = { action-full }
moved-all-in = { action-all-in }
moved-die = { action-die }
moved-bet = { action-bet }
moved-match = { action-match }
moved-raise = { action-raise }
moved-raise-to = { action-raise }
moved-reveal = { action-reveal }
moved-fold = { action-fold }
moved-rematch = { action-rematch }
moved-stand = { action-stand }
moved-split = { action-split }
moved-svara = { action-svara }
moved-buy-in = { action-buy-in }
moved-join-svara = { action-join-svara }
moved-pass = { action-pass }
moved-blind = { action-blind }
moved-look = { action-look }
moved-compare = { action-compare }
forced-time = 시간 초과 · { $move }
forced-left = 자리를 떠남 · { $move }

## Moves that are refused

move-not-your-turn = 지금은 차례가 아니에요. 누구 차례인지는 테이블에 나와 있어요.
move-not-offered = 지금은 할 수 없는 행동이에요. 테이블의 최신 메시지에 있는 버튼을 눌러 주세요.
move-amount-range = { $least }부터 { $most }까지의 정수를 적어 주세요. 가진 칩을 모두 걸려면 **올인**을 누르세요.

## Why a move is not offered

missing-check = 세카에는 체크가 없어요. 베팅하거나 다이하세요.
missing-second-check = 체크는 한 번뿐이에요. 베팅하거나 다이하세요.
missing-raise-laps = 레이즈할 수 있는 차례를 다 썼어요.
missing-raise-all-in = 나머지가 모두 올인해서 레이즈할 수 없어요.
missing-reveal =
    { $turn ->
        [0] 오픈은 베팅할 사람이 둘 남으면 할 수 있어요.
       *[other] 오픈은 { $turn }번째 차례부터, 또는 둘 남으면 돼요.
    }
missing-reveal-unpaid = 오픈은 모두 현재 베팅을 낸 뒤에 할 수 있어요.
