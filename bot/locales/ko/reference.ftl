## Commands

command-rules = 게임 방법을 배우거나, 궁금한 것을 묻거나, 족보와 규칙을 찾아봐요
command-judge = 패를 입력하면 누가 왜 이기는지 알려 줘요
command-help = 시작하는 방법과 내가 쓸 수 있는 명령어
option-topic = 질문이나 이름: 몇 명까지 해요, 9땡, 구사, 스바라
option-hands = 패나 족보 이름. 예: 삼광 팔광 대 9땡, 1 2 대 4 6, AS KS 10S 대 666

## /help

help-title = 게임용 칩으로 치는 섯다와 세카
help-start =
    1. `/섯다`(화투)나 `/세카`(러시아의 세 장 카드 게임)로 테이블을 열어요.
    2. 친구들은 **참가**를 눌러요. 혼자라면 **컴퓨터 추가**나 `/도전`으로 연습할 수 있어요.
    3. **패 돌리기**를 눌러요. 내 패는 테이블 아래에 나에게만 보여요.
    4. 내 차례에 버튼을 눌러요. 낼 칩은 버튼에 적혀 있고, 가장 높은 패가 판돈을 가져가요.

    다음 판부터는 자동으로 패를 돌려요. 처음에 칩을 드리고, `/칩 출석`으로 매일 더 받을 수 있어요. 다 떨어지면 `/칩 리필`로 채우세요.
help-commands = **명령어**
help-outside = 아래 명령어는 어디서나 쓸 수 있어요. 친구와 테이블을 열려면 봇이 있는 서버가 필요해요. [봇 초대하기](<{ $link }>)
help-command = - { $usage }: { $description }
help-play-money = 칩은 살 수도, 돈으로 바꿀 수도 없어요.

## Around a page

reference-label = { $title } · { $game }
reference-names = **이름:** { $names }
reference-item = - { $item }
reference-item-in-force = - **{ $item }** ← 적용 중
reference-house-rule = **하우스 룰: { $rule }**
reference-chart-line = - **{ $name }** ({ $cards }): { $note }
reference-alt-hand = { $hand }: { $cards }
reference-table-rules = 이 채널 테이블의 하우스 룰 기준
reference-default-rules = 기본 하우스 룰 기준
reference-at-this-table = **이 테이블에서는:**
reference-more = 더 찾아보기…
reference-share = 공유
reference-shared-by = { $name } 님이 공유했어요
reference-already-shared = 이미 공유했어요.
reference-table-changed = 이 답을 보여 준 뒤에 채널의 테이블이 바뀌어서 내용이 달라졌을 수 있어요. 아무것도 올리지 않았으니 다시 물어보고 새 답을 공유해 주세요.
reference-not-found = “{ $text }”에 맞는 답을 찾지 못했어요. 다른 말로 물어보거나 아래에서 골라 보세요.
reference-rule-by-default = **기본 규칙:** { $rules }
reference-rule-here = **이 테이블:** { $rules }
reference-in-game = **{ $game }:** { $answer }
reference-question = **{ $question }**
reference-unsure = 질문을 정확히 알아듣지 못했어요. 가장 가까운 답이에요.
reference-topic-gone = 그 항목은 다른 곳으로 옮겨졌어요. `/족보`로 다시 찾아 주세요.

## Odds

odds-percent = { $percent }%
odds-dealt = **확률:** 전체 { $total }가지 중 { $count }가지, { $share }
odds-in-three = 세 장으로 만들 수 있을 확률은 { $share }예요.
odds-heads-up = **임의의 패와 일대일로 붙으면:** { $outcomes }
odds-outcome =
    { $outcome ->
        [win] 승
        [tie] 무
        [loss] 패
       *[rematch] 재경기
    } { $share }
odds-against = **{ $outcome ->
        [win] 이 패가 이기는 상대
        [tie] 비기는 상대
        [loss] 이 패를 이기는 상대
       *[rematch] 재경기가 될 수 있는 상대
    }:** { $hands }
odds-run = { $first }~{ $last }
odds-never-met = { $hand }(패가 겹쳐 만날 일은 없어요)
odds-made-of = **구성:** { $ways }
odds-made-by = **만드는 법:** { $ways }
odds-months =
    { $count ->
        [0] { $low }월 + { $high }월
       *[other] { $low }월 + { $high }월 ({ $but } 제외)
    }
odds-scores = **점수:** { $scores }
odds-not-played = **지금 하우스 룰에는 이 족보가 없어요.** 그냥 { PARTICLE($rank, "으로", "로") } 쳐요.
odds-no-such-score = **지금 하우스 룰에서는 나올 수 없는 점수예요.**
odds-card = { $month }{ ranking-kind }
odds-cards = { $first } + { $second }
odds-builds = **짓는 법:** { $ways }
odds-build = { $build } ({ $terms })
odds-bonus = - { $hands }: { $percent }%
odds-if-played = 지금은 꺼져 있는 규칙이에요. 켜면 이래요.
odds-not-with-five-cards = **도리짓고땡에는 없는 족보예요.** 땡, 끗, 황만 있어요.

## Charts. A note stands beside the cards in a picture, so keep it short.

ranking-brights = { $low }광 + { $high }광
ranking-gwangttaeng = 1광 + 8광, 1광 + 3광
ranking-ttaeng = 같은 월 두 장, 장땡부터 삥땡까지
ranking-months = { $low }월 + { $high }월
ranking-sum = 합의 끝자리가 { $digit }
ranking-kkeut = 합의 끝자리가 8부터 1까지
ranking-hwang = 세 장으로 짓지 못함
ranking-ttaengjabi = 특수: 9땡 이하의 땡을 잡아요
ranking-amhaengeosa = 특수: 일삼·일팔광땡을 잡아요
ranking-gusa = 특수: 알리 이하와 재경기
ranking-meong-gusa =
    특수: { $ceiling ->
        [nine] 9땡
        [gwang] 일삼·일팔광땡
       *[jang] 장땡
    } 이하와 재경기
ranking-month =
    { $month }월 { $month ->
        [1] 송학
        [2] 매조
        [3] 벚꽃
        [4] 흑싸리
        [5] 난초
        [6] 모란
        [7] 홍싸리
        [8] 공산
        [9] 국진
       *[10] 단풍
    }
ranking-kind =
    { $kind ->
        [G] 광
        [A] 열끗
        [R] 띠
       *[P] 피
    }
ranking-kinds = { $kinds }
ranking-with-joker = { $hand } (조커 포함)
ranking-ranks =
    { $points ->
        [11] 에이스
        [10] 킹, 퀸, 잭, 10
       *[other] 숫자 그대로
    }

## /judge

judge-hand = { $number }번 패
judge-hand-line = { judge-hand }: { $hand }
judge-winners =
    { $count ->
        [0] 재경기
        [1] { $numbers }번 패 승리
       *[other] { $numbers }번 패 무승부
    }
judge-unless-rematch = 재경기가 없으면 { $verdict }
judge-rematch =
    { $rule ->
        [auto] { $numbers }번 패가 구사라서 재경기예요. 죽지 않은 사람 모두 새 패를 받아 같은 판돈을 놓고 겨뤄요.
       *[ask] { $numbers }번 패는 구사라서 재경기를 할 수 있어요. 그러면 죽지 않은 사람 모두 새 패를 받아 같은 판돈을 놓고 겨뤄요.
    }
judge-svara = 비긴 사람끼리 판돈을 나눠요. 한 명이라도 스바라를 고르면 다시 겨뤄요.
judge-guessed = 월이나 족보 이름만 적은 패는 그에 맞는 패를 골랐어요.
judge-which-card = { $number }번 패의 { $month }월은 어느 것인가요? 그에 따라 족보가 달라져요: { $hands }
judge-build-alone = { PARTICLE($build, "은", "는") } 도리짓고땡에서 짓는 패({ $months })이고, 승부는 남은 두 장으로 해요. 뒤에 두 장을 적어 주세요
judge-skipped = 패로 읽지 않은 말: { $words }
judge-as-shown = 아래 패라면: **{ $verdict }**
judge-others-as-shown = 다른 패는 아래와 같다고 봤어요.
judge-if-it-plays = - { $number }번이 낸 패가 { $hands }일 때: **{ $verdict }**
judge-if-it-is = - { $number }번 패가 { $hands }일 때: **{ $verdict }**
judge-depends = 패에 따라 달라요
judge-which-game = 어느 게임인가요? 두 게임 모두에 있는 패예요.
judge-type-again = 어느 쪽인지 넣어서 다시 적어 주세요: { $choices }
judge-nothing = 패나 족보 이름을 적고 사이에 `대`나 `vs`를 넣어 주세요: `3광 7열끗 대 9땡`, `AS KS 10S vs 666`
judge-too-long = { $most }자까지 읽을 수 있는데 { $length }자예요. 패만 적고 사이에 `대`를 넣어 주세요.
judge-card-count = { PARTICLE($game, "은", "는") } { $size }장으로 겨루는데 { $number }번 패는 { $count }장이에요. 패 사이에는 `대`나 `vs`를 넣어 주세요.
judge-too-many-hands = 한 테이블은 { $most }명까지인데 패가 { $count }개예요.
judge-mixed-games = 서로 다른 게임의 패가 섞여 있어요: { $card }, { $other }. 섯다 패나 세카 카드 중 한 가지만 적어 주세요.
judge-not-in-deck = 이 테이블은 { $deck }장을 써서 { PARTICLE($card, "은", "는") } 없어요.
judge-month-used-up = { $month }월 패가 너무 많아요. 한 벌에 { $count }장뿐이에요.
judge-repeats-a-card = 같은 패가 필요한 족보들이라 한 장을 두 번 썼어요.
judge-seotda-card-count = 섯다는 2장, 3장, 5장으로 겨루는데 { $number }번 패는 { $count }장이에요. 패 사이에는 `대`나 `vs`를 넣어 주세요.
judge-not-five-cards = { $number }번 패는 도리짓고땡에 없는 패라서 비교할 수 없어요.
judge-no-such-hand = “{ $text }”: 지금 하우스 룰에서는 나올 수 없는 패예요.

## A typed bet

bet-unreadable = “{ $text }”: 금액을 읽을 수 없어요. `500`, `1만5천` 같은 숫자, `하프`, `75%` 같은 판돈 비율, 또는 `올인`을 적어 주세요.
bet-nothing-to-multiply = 아직 아무도 걸지 않아서 몇 배로 올릴 금액이 없어요. `500` 같은 숫자나 `하프` 같은 판돈 비율을 적어 주세요.
