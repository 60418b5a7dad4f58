## Commands

command-tournament = 2~60명이 한 명 남을 때까지 겨루는 대회
command-tournament-open = 이 채널에서 토너먼트 참가 신청을 받아요
command-tournament-status = 레벨, 남은 칩, 탈락자를 봐요
command-tournament-pause = 진행 중인 판이 끝나면 일시정지해요 (주최자·관리자)
command-tournament-resume = 일시정지한 토너먼트를 이어 가요 (주최자·관리자)
command-tournament-cancel = 취소하고 등록비를 돌려줘요 (시작한 뒤에는 관리자만)
option-tournament-game = 겨룰 게임
option-tournament-preset = 하우스 룰 모음 (비우면 이 채널의 룰)
option-tournament-cards = 섯다에서 한 사람이 받는 장수
option-tournament-fee = 상금으로 모을 한 사람의 등록비 (비우면 무료)
option-tournament-pace = 기본 베팅이 오르는 간격 (비우면 빠르게)
option-tournament-starts-in = 몇 분 뒤에 자동으로 시작할지 (하루까지, 관리자는 일주일까지)
choice-pace-fast = 빠르게: 3분마다
choice-pace-normal = 보통: 6분마다

## Buttons

button-enter = 참가
button-withdraw-entry = 참가 취소
button-start = 시작
button-fill = 컴퓨터로 채우기
button-here = 저 있어요
button-standings = 현황
button-give-up = 기권
button-keep-playing = 계속하기

## The sign-up

tournament-title = { $game } 토너먼트
tournament-organiser = 주최: { $who }
tournament-fee =
    { $fee ->
        [0] 등록비는 **무료**예요.
       *[other] 등록비: **{ $fee }** (모두 상금이 돼요)
    }
tournament-terms = 모두 토너먼트 칩 { $stack }개로 시작하고, 끝까지 남은 사람이 우승해요. 기본 베팅은 { $stake }에서 시작해 { $minutes }분마다 올라요.
tournament-turn = 제한 시간은 차례마다 { $seconds }초예요.
tournament-entrants = **참가자** ({ $count }/{ $most })
tournament-prizes = 상금: { $prizes }
tournament-prize = { $place }위 **{ $chips }**
tournament-one-table = { $seats }명까지만 참가할 수 있어요. 테이블을 더 열려면 스레드가 필요한데, { $why }
no-threads =
    { $why ->
        [create] 여기서는 봇에게 **공개 스레드 만들기** 권한이 없어요.
        [send] 여기서는 봇에게 **스레드에서 메시지 보내기** 권한이 없어요.
        [both] 여기서는 봇에게 **공개 스레드 만들기**와 **스레드에서 메시지 보내기** 권한이 없어요.
       *[channel] 스레드는 일반 채팅 채널에서만 열 수 있어요.
    }
tournament-starts-on-press = 함께 치려면 **참가**를 누르세요. 주최자가 **시작**을 누르지 않으면 { $when } 신청이 마감돼요.
tournament-starts-at = 함께 치려면 **참가**를 누르세요. { $when }({ $at }) 시작하고, 주최자가 **시작**을 누르면 더 일찍 시작해요.
tournament-waits-for-channel = 여기서는 스레드를 열 수 없어서 **이 채널의 테이블이 닫히는 대로 시작해요.** 닫히지 않으면 { $when } 취소돼요.
tournament-how-to-fill = **컴퓨터로 채우기**를 누르면 빈자리를 컴퓨터로 채우고 바로 시작해요.
tournament-reminder = **{ $title }**: { $when } 시작해요.

## The standings

tournament-level = 레벨 **{ $level }** · 기본 베팅 **{ $stake }**
tournament-next-level = { $when } { PARTICLE($stake, "으로", "로") } 올라요
tournament-late-entry =
    { $fee ->
        [0] 이 레벨이 끝나거나 탈락자가 나오기 전까지 **참가**할 수 있어요.
       *[other] 이 레벨이 끝나거나 탈락자가 나오기 전까지 등록비 칩 { $fee }개로 **참가**할 수 있어요.
    }
tournament-pausing = 진행 중인 판이 끝나면 토너먼트를 일시정지해요.
tournament-resumes-by = 늦어도 { $when } 저절로 이어 가요.
tournament-divided-at = 아무도 돌아오지 않으면 { $when } 남은 칩에 따라 상금을 나눠요.
tournament-still-in = **남은 사람** ({ $count }/{ $entrants })
tournament-stack =
    { $absent ->
        [yes] 💤 { $name }: **{ $stack }**
       *[no] { $name }: **{ $stack }**
    }
tournament-absent-key = 💤 표시는 자리 비움이에요. 버튼을 누르면 풀려요.
tournament-table-opening =
    { $number ->
        [0] 메인 테이블:
       *[other] { $number }번 테이블:
    }
tournament-threads-wait = 디스코드 제한 때문에 테이블 스레드를 바로 열 수 없어요. { $when } 다시 시도하고, 테이블이 준비되면 멘션으로 알려 드릴게요.
tournament-place = { $place }위 { $name }
tournament-name =
    { $gave_up ->
        [yes] { $name } (기권)
       *[no] { $name }
    }
tournament-out = **탈락:**
tournament-no-shows =
    { $fee ->
        [0] 한 번도 치지 않아 빠진 사람: { $names }
       *[other] 한 번도 치지 않아 등록비를 돌려받고 빠진 사람: { $names }
    }

## The tables

tournament-thread-name =
    { $number ->
        [0] 메인 테이블 · { $game } 토너먼트
       *[other] { $number }번 테이블 · { $game } 토너먼트
    }
hand-title-tournament =
    { $table ->
        [0] { $game } 토너먼트 · 레벨 { $level } · 기본 베팅 { $stake }
       *[other] { $game } 토너먼트 · { $table }번 테이블 · 레벨 { $level } · 기본 베팅 { $stake }
    }
tournament-level-rose = **레벨 { $level }: 기본 베팅이 { $stake }까지 올랐어요.**
reveal-tournament-stack =
    { $stack ->
        [0] 탈락
       *[other] 칩 { $stack }
    }
seat-gave-up = 기권
seat-no-show = 불참 처리
tournament-waits-for-players = 다른 테이블에서 올 사람을 기다려요.
tournament-waits-for-resume = **일시정지** 중이에요. 주최자나 관리자가 `/토너먼트 재개`를 쓰거나, 토너먼트 전체의 일시정지 시간 15분을 다 쓰면 이어 가요.
tournament-waits-for-return = 모두 자리를 비워 **일시정지** 중이에요. **저 있어요**를 누르면 이어 가요.
closed-tournament = 이 테이블의 경기는 끝났어요.
void-tournament = 토너먼트가 끝나서 **이번 판은 무효예요.**
tournament-has-begun = **토너먼트를 시작해요.** 자리에 앉아 주세요.
tournament-go = { $who } 님, { $table } 쪽으로 자리를 옮겨 주세요.
tournament-go-final = { $who } 님, **파이널 테이블**에 올랐어요. { $table } 쪽으로 와 주세요.

## The end

tournament-champion =
    { $count ->
        [1] { $names } 님이 우승했어요!
       *[other] 공동 우승: { $names }
    }
tournament-divided = 토너먼트가 우승자 없이 끝났어요
tournament-results = **최종 순위**
tournament-ended-at = { $when } 끝났어요.
tournament-won = · 상금 **{ $chips }**
tournament-ended-early =
    { $why ->
        [computers] 컴퓨터만 남아서 칩이 많은 순서로 순위를 정했어요.
        [divided] 남은 사람이 모두 한 시간 동안 자리를 비워서 남은 칩에 따라 상금을 나눴어요.
       *[paused] 한 시간 동안 멈춰 있어서 칩이 많은 순서로 순위를 정했어요.
    }
tournament-no-record = 컴퓨터와 함께한 토너먼트는 전적에 남지 않아요.
tournament-podium-subtitle =
    { $pool ->
        [0] { $entrants }명 참가
       *[other] { $entrants }명 참가 · 총상금 { $pool }
    }
tournament-podium-alt = 시상대:
tournament-cancelled =
    { $why ->
        [expired] 한 시간 동안 아무도 시작을 누르지 않아 **참가 신청을 마감했어요.**
        [missed] 시작할 시각에 봇이 꺼져 있어서 **토너먼트가 취소됐어요.**
        [season] 새 시즌이 시작돼서 **토너먼트가 취소됐어요.**
        [table] 채널에 테이블이 계속 열려 있고 스레드도 열 수 없어서 **토너먼트가 취소됐어요.**
        [too-few] 참가자가 두 명이 안 돼서 **토너먼트가 취소됐어요.**
        [unplayed] 실제로 친 참가자가 두 명이 안 돼서 **토너먼트가 취소됐어요.**
        [unreachable] 채널이나 스레드에 더는 글을 쓸 수 없어 **토너먼트가 취소됐어요.**
       *[asked] **토너먼트를 취소했어요.**
    }
tournament-fees-back = 모두 등록비를 돌려받았어요.
tournament-unreadable = **재시작한 뒤 이 채널의 토너먼트를 복원하지 못해 취소했어요.** 모두 등록비를 돌려받았어요.

## Private notes

tournament-entered =
    { $fee ->
        [0] 참가 신청을 했어요.
       *[other] 참가 신청을 했어요. 등록비는 칩 **{ $fee }**개이고, 시작 전에 취소하면 돌려받아요.
    }
tournament-entered-late =
    { $fee ->
        [0] 참가했어요. 배정된 테이블의 다음 판부터 쳐요.
       *[other] 등록비 칩 **{ $fee }**개를 내고 참가했어요. 배정된 테이블의 다음 판부터 쳐요.
    }
tournament-withdrawn =
    { $fee ->
        [0] 신청을 취소했어요.
       *[other] 신청을 취소하고 등록비로 낸 칩 **{ $fee }**개를 돌려받았어요.
    }
tournament-your-table = 내 테이블: { $table } · 남은 칩: **{ $stack }**
tournament-resumed = 토너먼트를 이어 가요.
tournament-give-up-question = **기권할까요?** 다시 들어올 수 없고 등록비도 돌려받지 못해요. 기권한 순위에 상금이 있으면 받아요.
tournament-gave-up =
    { $place ->
        [0] 기권했어요. 끝내 치지 않는 참가자가 있을 수 있어서 순위는 아직 정해지지 않았어요.
       *[other] { $place }위로 기권했어요.
    }
tournament-giving-up = 기권했어요. 이번 판이 끝나면 탈락해요.
tournament-none = 이 서버에는 토너먼트가 없어요. `/토너먼트 열기`로 열어 보세요.
tournament-elsewhere = 여기에는 토너먼트가 없어요. { $channels }에서 명령어를 써 주세요.
tournament-already-here = 이 채널에는 이미 토너먼트가 있어요. `/토너먼트 현황`으로 볼 수 있어요.
tournament-too-many = 한 서버에서 동시에 열 수 있는 토너먼트는 { $most }개까지예요. 그중 하나에 참가하거나 끝나기를 기다려 주세요.
tournament-organising-already = 이 서버에서 이미 다른 토너먼트를 주최하고 있어요. 그 토너먼트가 끝나거나 취소돼야 새로 열 수 있어요.
tournament-table-in-the-way = 이 채널에는 테이블이 열려 있어요. `/테이블 닫기`로 닫거나 다른 채널을 써 주세요.
tournament-cannot-start = 이 채널의 테이블이 닫혀야 시작할 수 있어요. 아니면 스레드에서 쳐야 하는데, { $why }
tournament-in-the-way = 이 채널에서는 토너먼트가 진행 중이에요. 테이블은 다른 채널에서 열어 주세요.
tournament-fee-range = 이 서버에서 등록비는 0부터 { $most }까지예요.
tournament-too-far-ahead = 하루({ $minutes }분)보다 뒤의 시작은 관리자만 예약할 수 있어요.
tournament-no-such-preset = { $game }에는 그런 룰 모음이 없어요. 고를 수 있는 것: { $presets }
tournament-no-choice-of-cards = { $game }에서는 장수를 고를 수 없어요. 그 옵션은 비워 주세요.
tournament-already-entered = 이미 참가 신청을 했어요.
tournament-in-another = { $channel }의 토너먼트에 참가 중이에요. 한 번에 하나에만 참가할 수 있어요.
tournament-cannot-afford = 등록비는 칩 { $fee }개인데 가진 칩은 { $balance }개예요. 칩은 빠져나가지 않았어요.
tournament-full = { $most }자리가 모두 찼어요.
tournament-too-late = 첫 레벨이 끝났거나 탈락자가 나와서 이제 참가할 수 없어요. 낸 칩은 없어요.
tournament-wait-for-all-in = 올인한 사람이 있어요. 그 판이 끝난 뒤 다시 눌러 주세요. 탈락자가 없으면 참가할 수 있어요.
tournament-not-entered = 이 토너먼트의 참가자가 아니에요.
tournament-you-never-played = 시작한 뒤 버튼을 한 번도 누르지 않아서 이 토너먼트에서 빠졌어요. 등록비가 있었다면 돌려드렸어요.
tournament-you-are-out = 이 토너먼트에서 이미 탈락했어요.
tournament-has-started = 토너먼트가 이미 시작됐어요. 아무것도 바뀌지 않았어요.
tournament-not-started = 토너먼트가 아직 시작되지 않았어요.
tournament-over = 이미 끝난 토너먼트예요. `/토너먼트 열기`로 새로 열 수 있어요.
tournament-too-few =
    { $computers ->
        [yes] 두 명은 있어야 시작할 수 있어요. 더 기다리거나 **컴퓨터로 채우기**를 눌러 주세요.
       *[no] 두 명은 있어야 시작할 수 있어요. 참가자를 더 기다려 주세요.
    }
tournament-enter-first = 아직 참가자가 없어요. 먼저 **참가**를 눌러 주세요.
tournament-computers-need-no-fee = 컴퓨터는 등록비가 없는 토너먼트에만 넣을 수 있어요.
tournament-organiser-only = 주최자나 관리자만 할 수 있어요.
tournament-moderator-only = 이미 시작한 토너먼트는 관리자만 취소할 수 있어요. 그만두려면 **기권**을 눌러 주세요.
tournament-cancel-own = 내가 참가한 토너먼트라 다른 관리자나 **서버 관리하기** 권한이 있는 사람만 취소할 수 있어요. 그만두려면 **기권**을 눌러 주세요.
tournament-already-paused = 이미 일시정지했어요. `/토너먼트 재개`로 이어 갈 수 있어요.
tournament-no-pauses-left = 이 토너먼트는 일시정지를 다 썼어요. 모두 합쳐 { $minutes }분, { $most }번까지예요.
tournament-not-paused = 일시정지 중이 아니에요.
tournament-all-absent = 남은 사람이 모두 자리를 비웠어요. 한 명이라도 버튼을 누르면 이어 가요.
tournament-runs-this-table = 토너먼트 테이블이라 자리 배정과 패 돌리기가 자동이에요. 그만두려면 **기권**을 눌러 주세요. 관리자는 `/토너먼트 취소`로 끝낼 수 있어요.

## Elsewhere

reason-fee = 토너먼트 등록비
reason-fee_refund = 토너먼트 등록비 돌려받음
reason-prize = 토너먼트 상금
stats-tournaments =
    { "" }**토너먼트**
    참가: { $entered }회 · 우승: { $won }회 · 입상: { $placed }회
    등록비를 뺀 상금: **{ $net }**
delete-in-tournament = 참가한 토너먼트가 아직 진행 중이라 아무것도 삭제하지 않았어요: { $channels }. 끝난 뒤에 `/개인정보 삭제`를 다시 써 주세요.
