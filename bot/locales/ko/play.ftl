command-play = 혼자 하기: 컴퓨터 다섯을 차례로 꺾거나 오늘의 패에 도전해요
option-play-game = 할 게임
slash-play = 도전

## The ladder

button-ladder-menu = 메뉴
button-ladder-play = { $name }에게 도전
button-ladder-go-on = { PARTICLE($name, "과", "와") } 이어 하기
button-next-hand = 다음 판
ladder-title = { $game } 도장 깨기
ladder-rung =
    { $state ->
        [beaten] ✅ { $number }단계 · { $name }
        [next] 👉 **{ $number }단계 · { $name }**
       *[later] 🔒 { $number }단계 · { $name }
    }
ladder-how = 둘 다 { $chips }칩으로 시작하고 { $hands }판마다 참가비가 올라요. 상대의 칩을 모두 따면 다음 단계로 가요. 내 칩은 걸지 않아요.
ladder-name-goose = 기러기
ladder-name-cuckoo = 두견새
ladder-name-deer = 사슴
ladder-name-boar = 멧돼지
ladder-name-crane = 학
ladder-habit-goose = 기러기는 콜을 너무 많이 해요. 블러핑은 하지 말고, 좋은 패로 크게 거세요.
ladder-habit-cuckoo = 두견새는 블러핑이 너무 잦아요. 맞블러핑은 하지 말고, 중간 패라면 받으세요.
ladder-habit-deer = 사슴은 너무 쉽게 죽어요. 아무 패로나 걸고, 맞서 오면 물러나세요.
ladder-habit-boar = 멧돼지는 블러핑을 하지 않아요. 걸어 오면 좋은 패가 아닌 한 죽으세요.
ladder-habit-crane = 학은 최적 전략대로 쳐서 파고들 버릇이 없어요.
ladder-hand = 상대: { $name } · { $number }판 · 참가비 { $ante }
ladder-ante-rises = 다음 판부터 참가비가 올라요: **{ $ante }**
ladder-won = { PARTICLE($name, "을", "를") } 꺾었어요!
ladder-lost = { $name }에게 졌어요
ladder-next = 다음 상대: **{ $name }**
ladder-at-the-top = 모든 단계를 깼어요.
ladder-stats = { $game } 도장 깨기: { $rungs }단계 중 **{ $rung }단계**, 상대는 { $name }
ladder-stats-top = { $game } 도장 깨기: **{ $rungs }단계 모두 완료**

## The daily deal

button-daily-deal = 오늘의 패
button-daily-start = 시작
button-daily-score = 점수 보기
daily-deal-title = { $game } 오늘의 패 · { $date }
daily-deal-terms = 나만의 패로 { PARTICLE($name, "과", "와") } 열 판을 쳐요. **기회는 한 번**이고 힌트는 없어요. 딴 칩이 아니라 얼마나 잘 판단했는지로 점수를 매겨요.
daily-deal-tried = 오늘의 기회는 이미 썼어요. 다음 패는 { $when } 열려요.
daily-deal-next = 다음 패는 { $when } 열려요.
daily-deal-hand = 오늘의 패 · { $hands }판 중 { $number }번째
daily-deal-score = 점수: { $most }점 만점에 **{ $score }점**
daily-deal-run = 연속 **{ $days }일**
daily-deal-ranking = **이 서버의 순위** ({ $players }명 참여)
daily-deal-no-server = 서버에서 오늘의 패를 열면 이 점수로 그 서버의 순위에 올라요.
daily-deal-pick = 복기할 판 고르기
daily-deal-hand-points = { $number }판: { $points }/{ $most }점
daily-deal-invitation = `/도전`에서 직접 해 보세요.

## Answers in /rules

answer-ladder = `/도전`은 나만 보는 메시지에서 컴퓨터 다섯과 차례로 겨루는 도장 깨기예요. 상대의 칩을 모두 따면 다음 상대를 만나요. 처음 넷에게는 버릇이 하나씩 있고, 지면 알려 드려요. 내 칩은 그대로예요.
answer-daily-deal = `/도전`의 오늘의 패는 최적 전략의 컴퓨터와 치는 열 판이에요. 게임마다 하루 한 번이고 힌트는 없어요. 승패와 상관없이 판단에 따라 판마다 10점까지 받아요. 패는 사람마다 다르지만 난이도는 비슷해요.
answer-outside-servers = `/배우기`, `/도전`, `/족보`, `/판정`, `/도움말`, `/설정`, `/개인정보`는 봇과의 DM에서도 되고, 내 계정에 앱을 추가할 수 있다면 어디서나 돼요. 테이블과 칩은 서버에서만 써요.
