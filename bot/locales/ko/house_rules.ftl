## Each setting's name, and its value in plain words. A value must fit a menu: 100 characters.

preset-classic = 전통 방식
preset-online = 온라인 방식
preset-tazza = 타짜 방식 (한 장씩, 땡값)
preset-svara = 스바라 (32장, 7 족보)

rule-preset = 하우스 룰 모음 (한 번에 모두 바꾸기)
rule-stake = 기본 베팅 (최소 베팅액)
rule-ante = 참가비(학교)
rule-limit = 한도 (한 판에 가져오는 최대 칩)
rule-turn-seconds = 제한 시간 (초)

rule-cards = 받는 패의 장수
rule-cards-is =
    { $value ->
        [3] 세 장씩 받아 한 장을 공개하고, 두 장을 골라 겨뤄요.
        [5] 도리짓고땡: 다섯 장 중 세 장으로 10, 20, 30을 짓고, 남은 두 장으로 겨뤄요.
       *[2] 두 장씩 받아요.
    }
rule-deal = 패 돌리기
rule-deal-is =
    { $value ->
        [apart] 한 장 받고 베팅한 뒤에 둘째 장을 받아요.
       *[together] 두 장을 한꺼번에 받아요.
    }
rule-deck = 덱 장수
rule-deck-is =
    { $value ->
        [32] 7부터 A까지 32장을 써요.
        [36] 6부터 A까지 36장을 써요.
        [40] 피까지 넣어 40장을 써요.
       *[20] 20장을 써요.
    }
rule-specials = 특수 족보
rule-specials-is =
    { $value ->
        [loose] 특수 족보를 넓게 인정해요: 모든 3·7, 띠가 없는 4·7과 4·9.
        [none] 특수 족보가 없어요.
       *[exact] 특수 족보는 정해진 패만 인정해요: 3광·7열끗, 4열끗·7열끗, 4열끗·9열끗. 그 밖의 4·9는 구사예요.
    }
rule-amhaengeosa = 암행어사
rule-amhaengeosa-is =
    { $value ->
        [off] 암행어사가 없어요.
       *[on] 암행어사가 일삼광땡과 일팔광땡을 잡아요.
    }
rule-meong-ceiling = 멍텅구리 구사의 범위
rule-meong-ceiling-is =
    멍텅구리 구사는 { $value ->
        [nine] 9땡 이하와
        [gwang] 삼팔광땡을 뺀 모든 패와
       *[jang] 장땡 이하와
    } 재경기해요.
rule-rematch = 구사 재경기
rule-rematch-is =
    { $value ->
        [auto] 구사 재경기는 자동으로 해요.
       *[ask] 구사를 든 사람이 재경기 여부를 정해요.
    }
rule-ties = 비겼을 때
rule-ties-is =
    { $value ->
        [replay] 비긴 사람끼리 재경기해요.
       *[split] 비기면 판돈을 나눠요.
    }
rule-buy-in = 재경기 참여
rule-buy-in-is =
    { $value ->
        [on] 재경기에서 빠진 사람은 판돈의 절반을 내고 들어올 수 있어요.
       *[off] 재경기에서 빠진 사람은 들어올 수 없어요.
    }
rule-ttaeng-bonus = 땡값
rule-ttaeng-bonus-is =
    { $value ->
        [on] 땡 이상으로 이기면 땡 없이 진 사람에게서 10~50%를 더 받아요.
       *[off] 땡값이 없어요.
    }
rule-sizing = 쿼터·하프·풀 계산법
rule-sizing-is =
    { $value ->
        [raise] 쿼터·하프·풀은 먼저 콜을 하고, 판돈의 그 비율만큼 더 올려요.
       *[pot] 쿼터·하프·풀은 베팅액을 판돈의 그 비율로 맞춰요.
    }
rule-amounts = 베팅 금액
rule-amounts-is =
    { $value ->
        [free] 정해진 크기 외에 원하는 금액도 베팅할 수 있어요.
       *[named] 정해진 크기로만 베팅해요.
    }
rule-check = 체크
rule-check-is =
    { $value ->
        [pass] 모두 체크하면 그 라운드가 끝나요.
       *[defer] 체크는 결정을 미룰 뿐이에요. 차례가 돌아오면 칩을 내거나 죽어야 해요.
    }
rule-only-opener-checks = 체크할 수 있는 사람
rule-only-opener-checks-is =
    { $value ->
        [on] 선만 체크할 수 있어요. 선이 죽었거나 올인했으면 그다음 사람이 할 수 있어요.
       *[off] 베팅이 나오기 전에는 누구나 체크할 수 있어요.
    }
rule-no-raise-after-call = 콜한 뒤의 레이즈
rule-no-raise-after-call-is =
    { $value ->
        [on] 한번 콜하면 그 라운드에서는 콜하거나 죽을 수만 있어요.
       *[off] 콜한 뒤에도 같은 라운드에서 레이즈할 수 있어요.
    }
rule-laps = 레이즈할 수 있는 바퀴 수
rule-laps-is =
    { $value ->
        [1] 베팅과 레이즈는 라운드의 첫 차례에만 할 수 있어요.
       *[other] 베팅과 레이즈는 라운드마다 { $value }번째 차례까지 할 수 있어요.
    }
rule-rounds = 베팅 라운드 수
rule-rounds-is = 패를 까기 전에 베팅을 { $value }라운드 해요.
rule-opener = 선
rule-opener-is =
    { $value ->
        [winner] 이긴 사람이 다음 판의 선이에요.
       *[rotate] 선은 판마다 한 자리씩 돌아가요.
    }
rule-jokers = 조커
rule-jokers-is =
    { $count ->
        [0] 조커가 없어요.
       *[other] 조커: { $cards }. 11점으로 치고 어느 조합에나 붙어요.
    }
rule-sixes = 6 세 장
rule-sixes-is =
    { $value ->
        [on] 6 세 장은 34점으로 가장 높아요.
       *[off] 6 세 장은 18점이에요.
    }
rule-sevens = 7 족보
rule-sevens-is =
    { $value ->
        [on] 7 세 장은 34점으로 가장 높고, 7 두 장은 최소 23점이에요.
       *[off] 7도 다른 카드와 똑같이 계산해요.
    }
rule-blind = 블라인드
rule-blind-is =
    { $value ->
        [on] 패를 받기 전에 블라인드를 걸 수 있고, 다른 사람은 그 두 배를 내야 남아요.
       *[off] 블라인드가 없어요.
    }
rule-compare = 옆 사람과 비교
rule-compare-is =
    { $value ->
        [on] 두 번째 차례부터 앞사람과 패를 비교할 수 있어요. 낮은 쪽이 빠져요.
       *[off] 옆 사람과 패를 비교할 수 없어요.
    }
rule-open-reveal = 조기 오픈
rule-open-reveal-is =
    { $value ->
        [never] 칩이 남은 사람이 둘 이하일 때만 오픈할 수 있어요.
       *[other] 각자 { $value }번째 차례부터는 몇 명이 남았든 오픈할 수 있어요.
    }

## The panel

panel-title = { $game } 하우스 룰
panel-for-host = 판과 판 사이에 바꿀 수 있어요. 바꾸면 다른 사람들은 **동의**를 눌러야 패를 받아요.
panel-for-guest = 방장이 판과 판 사이에 바꿀 수 있어요.
panel-what-to-change = 무엇을 바꿀까요?
panel-type = 직접 입력…
panel-type-amount = 250, 1천, 2만 같은 정수
panel-type-cards = 7C 6C 같은 카드

## Settings that cannot work

rules-unknown-value = { $rule } 규칙에 “{ $value }” 값은 쓸 수 없어요. 가능한 값: { $allowed }
rules-too-many-jokers = 조커는 { $most }장까지인데 { $count }장을 골랐어요. 먼저 한 장을 빼 주세요.
rules-joker-not-in-deck = 32장 덱에는 6이 없어서 { $card } 카드를 조커로 쓸 수 없어요. 조커나 덱을 바꿔 주세요.
rules-sixes-not-in-deck = 32장 덱에는 6이 없어서 6 세 장 규칙을 쓸 수 없어요. 먼저 36장을 골라 주세요.
rules-sixes-and-sevens = 6 세 장과 7 세 장이 함께 가장 높은 패일 수는 없어요. 먼저 다른 규칙을 꺼 주세요.
setup-stake-range = 여기서는 기본 베팅을 { $least }부터 { $most }까지로 정할 수 있어요.
setup-limit-below-stake = 한도({ $limit })가 기본 베팅({ $stake })보다 낮으면 아무도 베팅할 수 없어요.
setup-limit-too-high = 지금 기본 베팅에서는 한도를 { $most }까지 정할 수 있어요.
setup-ante-range = 참가비는 0부터 { $most }까지예요. 한도 안에 베팅할 칩이 남아야 해요.
setup-turn-range = 제한 시간은 { $least }초부터 { $most }초까지예요.
table-too-many-seated = 그 규칙으로는 { $most }명까지만 칠 수 있는데 지금 { $seated }명이 앉아 있어요.
