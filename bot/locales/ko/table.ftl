## The lobby

lobby-title = { $game } 테이블
lobby-amounts =
    기본 베팅 **{ $stake }** · 참가비(학교) { $ante } · 한도 { $limit } · { $seconds ->
        [0] 혼자일 때는 시간 제한 없음
       *[other] 제한 시간 { $seconds }초
    }
lobby-house-rules =
    { $changes ->
        [0] 하우스 룰: { $preset }
       *[other] 하우스 룰: { $preset }, 다른 점:
    }
lobby-seats = **자리** ({ $taken }/{ $seats })
lobby-host = { $name } (방장)
lobby-computer =
    { $name } ({ $level ->
        [hard] 고수
       *[easy] 초보
    })
lobby-how =
    { $alone ->
        [yes] 친구가 **참가**를 누르길 기다리거나 컴퓨터를 추가한 뒤 **패 돌리기**를 누르세요.
       *[no] 앉은 사람은 누구나 **패 돌리기**를, 다른 사람은 **참가**를 누를 수 있어요.
    } 내 패는 이 채널에 나만 보이게 나오고 DM으로도 와요.
lobby-pick-preset = 방장: 하우스 룰 모음 고르기
computer-name = 컴퓨터 { $number }

notice-practice = 연습 테이블이에요. 내 칩은 늘지도 줄지도 않고 전적도 남지 않아요.
notice-accept = **동의**를 누를 때까지 쉬는 사람: { $names }
notice-own-chips = **연습이 끝났어요. 이제 내 칩을 걸고 쳐요.**
notice-changed = **방장이 바꾼 것:** { $settings }
notice-sitting-out = 잠시 쉬는 중(**참가**를 누르면 돌아와요): { $names }
notice-refill = 칩이 떨어진 사람: { $names }. **리필**을 누르면 계속 칠 수 있어요.
notice-broke = 한 판에 필요한 칩 { $need }개가 없는 사람: { $names }. 방장이 기본 베팅을 낮출 수 있고, 다른 방법은 `/칩 잔액`에서 볼 수 있어요.
notice-locked = 방장이 테이블을 잠가서 새로 참가할 수 없어요.
notice-removed-after-hand = 방장이 내보내서 이번 판이 끝나면 나가는 사람: { $names }
notice-removed = 방장이 내보낸 사람: { $names }
notice-new-host = 새 방장: { $name }
notice-stake-not-allowed = 이 서버의 기본 베팅이 { $least }~{ PARTICLE($most, "으로", "로") } 바뀌어서 **지금 금액으로는 더 칠 수 없어요.** 방장이 `/테이블 룰`에서 바꿀 수 있어요.
notice-paused = **쉬는 시간이에요.** { $when } 끝나요.
notice-pause-coming = 이번 판이 끝나면 쉬는 시간이에요. { $when } 끝나요.
notice-next-hand = 다음 판: { $when }
notice-closing = 이번 판이 끝나면 테이블을 닫아요.
closed-empty = 모두 나가서 테이블을 닫았어요. `/{ $command }` 명령어로 새로 열 수 있어요.
closed-away = 모두 제한 시간을 넘기고 돌아오지 않아 테이블을 닫았어요. `/{ $command }` 명령어로 새로 열 수 있어요.
closed-idle = 한동안 아무도 치지 않아 테이블을 닫았어요. `/{ $command }` 명령어로 새로 열 수 있어요.
closed-asked = 테이블을 닫았어요. `/{ $command }` 명령어로 새로 열 수 있어요.
closed-hosts = 방장이 나갔고 남은 사람은 모두 맡을 수 있는 테이블 수를 채워서 테이블을 닫았어요. `/{ $command }`로 새로 열 수 있어요.
closed-unreachable = 이 채널에 글을 쓸 수 없어 테이블을 닫았어요. `/{ $command }` 명령어로 새로 열 수 있어요.
void-admin = **관리자가 이번 판을 무효로 했어요.** 모두 칩을 돌려받았어요.
void-fault = **판을 이어 갈 수 없어 무효가 됐어요.** 모두 칩을 돌려받았어요.
void-idle = 한동안 아무도 치지 않아 **판이 무효가 됐어요.** 모두 칩을 돌려받았어요.
void-restored = 봇을 백업에서 복원해서 **판이 무효가 됐어요.** 모두 칩을 돌려받았어요.
void-unreachable = 채널에 더는 글을 쓸 수 없어 **판이 무효가 됐어요.** 모두 칩을 돌려받았어요.
table-unreadable = 다시 시작한 뒤 이 채널의 테이블을 복원하지 못했어요. 모두 칩을 돌려받았고, `/섯다`나 `/세카`로 새로 열 수 있어요.

## Buttons

button-deal = 패 돌리기
button-join = 참가
button-leave = 나가기
button-sit-out = 쉬기
button-accept = 동의
button-table-refill = 리필
button-house-rules = 하우스 룰 · 방장
button-all-rules = 모든 룰
button-how-to-play = 방법 · 족보
button-add-computer =
    컴퓨터 추가 ({ $level ->
        [hard] 고수
       *[easy] 초보
    })
button-remove-computer = 컴퓨터 빼기
button-my-cards = 내 패
button-show-cards = 패 공개
button-details = 자세히
button-hint = 힌트
button-pick = 고르기
button-auto-fold = 다이 예약
button-auto-call-up-to = { button-auto-call } ≤ { $price }
button-auto-call-check = { button-auto-call } (체크)
button-auto-call = 콜 예약
button-auto-call-at = 콜 예약 { $price }
button-all-in-to-stay = 올인 { $cost } (콜)
button-any-amount =
    { $action ->
        [bet] 베팅…
       *[raise] 레이즈…
    }

## A hand in play

hand-title = { $game } · { $number }판
hand-title-practice = { $game } · 연습 판
hand-price = 기본 베팅 { $stake } · 참가비 { $ante }
ask-betting = { $who } 님 차례예요.
ask-show-one = { $who } 님, 공개할 패 한 장을 고르세요.
ask-play-two = { $who } 님, 패 두 장을 고르세요.
ask-rematch = { $who } 님, 구사로 재경기를 할 수 있어요. 재경기할까요, 그대로 승부할까요?
ask-svara = { $who } 님, 비겼어요. 판돈을 나눌까요, 스바라를 할까요? 한 명만 원해도 스바라를 해요.
ask-buy-in = { $who } 님, 이 판돈을 걸고 재경기를 해요. 재경기에 참여할까요, 패스할까요?
prompt-deadline = 남은 시간: { $when } 끝
prompt-thinking = { $names } 생각 중…
prompt-pot =
    { $standing ->
        [0] 판돈 **{ $pot }**
       *[other] 판돈 **{ $pot }** · 현재 베팅 **{ $standing }**
    }
prompt-seat = { $name } · 칩 { $stack }
prompt-shown = { $name }{ "\u00A0" }{ $cards }
prompt-away = 자리 비움
prompt-left = 나감
prompt-not-dealt-in = 다음 판을 기다리는 사람: { $names }
prompt-press-my-cards = { $names } 님, **내 패**를 눌러 패를 확인하세요.
prompt-priced-out = 재경기 참여에는 칩 { $price }개가 필요해요. 이번 판에 남은 칩이 모자란 사람(한도 { $limit }): { $names }
shown-cards = { $cards }
shown-hand = { $cards } ({ $hand })
seat-folded = 다이
seat-timed-out = 시간 초과
seat-left = 자리를 떠남
seat-outscored = 비교에서 짐
seat-won-by-folds = 모두 다이
seat-last-left = 혼자 남음
seat-not-in-replay =
    { $replay ->
        [svara] 스바라 제외
       *[other] 재경기 제외
    }
replay-rematch =
    { $count ->
        [1] **구사로 재경기해요.**
       *[other] **구사로 { $count }번째 재경기를 해요.**
    }
replay-tie =
    { $count ->
        [1] **비겨서 재경기해요.**
       *[other] **비겨서 { $count }번째 재경기를 해요.**
    }
replay-svara =
    { $count ->
        [1] **비겨서 스바라를 해요.**
       *[other] **비겨서 { $count }번째 스바라를 해요.**
    }
replay-hand = { $name }: { $hand }
replay-hands = 앞선 패: { $hands }

amount-title =
    { $action ->
        [bet] 베팅
       *[raise] 레이즈
    }
amount-label = 현재 베팅을 얼마로 할까요?
amount-hint = { $least }부터 { $most }까지, 또는 “하프”, “올인”
all-in-confirm = 올인할까요? 남은 칩 **{ $cost }개**를 모두 걸어요.
all-in-made = 올인했어요.

## The reveal

reveal-winners =
    { $count ->
        [1] **{ $names } 님이 이겼어요.**
       *[other] **{ $names } 님이 판돈을 나눠 가져요.**
    }
reveal-seat = { $name } **{ $gain }**
reveal-total = 누적 { $net }
reveal-main-pot = **메인 팟은 { $names } 님이 가져가요.**
reveal-pot = 판돈 { PARTICLE($amount, "은", "는") } { $names } 님이 가져가요.
reveal-returned = 다른 사람이 딸 수 없는 { PARTICLE($amount, "은", "는") } { $names } 님에게 돌아가요.
reveal-bonus-paid = 땡값을 낸 사람: { $payments }
reveal-bonus-share = { $name } ({ $chips })
reveal-seated = 다음 판에 앉은 사람: { $names }
reveal-inactive = 아무 버튼이나 누르면 다시 패를 받는 사람: { $names }
reveal-timed-out = 시간이 지나 자리에서 빠진 사람(**참가**로 다시 앉을 수 있어요): { $names }
reveal-unseated = 세 판을 빠져 자리에서 일어난 사람(**참가**로 다시 앉을 수 있어요): { $names }
reveal-unseated-broke = 칩이 모자라 세 판을 빠지고 자리에서 일어난 사람: { $names }. `/칩 잔액`에서 계속 칠 방법을 보고 **참가**로 다시 앉으세요.
alt-seat = { $name }: { $details }
alt-face-down = 엎어 둔 패
closing-title =
    { $game } { $practice ->
        [yes] 연습 { $hands }판
       *[no] { $hands }판
    } 결산
closing-last-hand = 마지막 판: { $result }
closing-best-hand = 최고의 패: { $name } 님의 **{ $hand }** ({ $cards })

## A player's own cards

own-cards = 내 패: { $cards }
own-hand = **{ $hand }** ({ $why })
own-last-card = { $card } **{ $hand }**
own-hand-in-short = **{ $hand }** { $cards }
own-tag = { $tag }: { $card }
own-compared = { $name } 님의 패: { $hand }
alt-own-hand = 내 패, { $hand }: { $cards }
alt-last-card = 마지막 한 장
dm-back-to-table = [테이블로 돌아가기]({ $link })
pick-show-one = **어느 패를 모두에게 공개할까요?**
pick-play-two = **어느 두 장으로 칠까요?** 초록색이 최고예요.
pick-hand = { $hand } ({ $cards })
pick-made = 고른 패: { $pick }
advance-fold-chosen = 차례가 오면 다이해요. 체크할 수 있으면 체크해요. **{ button-auto-fold }**을 다시 누르면 취소돼요.
advance-call-chosen =
    { $price ->
        [0] 차례가 오면 체크해요. 그 전에 누가 베팅하면 예약이 풀려요.
       *[other] 차례가 오면 칩 { $price }개를 내요. 금액이 바뀌면 예약이 풀려요.
    } **{ button-auto-call }**을 다시 누르면 취소돼요.
advance-not-betting = 이번 베팅에는 더 올 차례가 없어서 예약하지 않았어요.
advance-price-changed = 금액이 바뀌어서 예약하지 않았어요. 바뀐 금액은 버튼에 적혀 있어요.
advance-gone = 취소할 예약이 없어요. 이미 실행됐거나 풀렸어요.
advance-withdrawn = 예약을 취소했어요.
advice-chance = 이길 확률은 **{ $percent }%** 정도예요.
advice-move = 컴퓨터의 선택: **{ $move }**.
advice-out-of-hand = 이번 판에서는 이미 빠져서 정할 것이 없어요.
advice-practice-only = 힌트는 연습 테이블에서만 볼 수 있어요. 새 테이블을 열고 컴퓨터를 추가해 보세요.

## Private notes

table-none = 여기에는 테이블이 없어요. `/섯다`나 `/세카`로 열어 보세요.
table-gone = 그 테이블은 닫혔어요. `/섯다`나 `/세카`로 새로 열어 보세요.
table-stale = 이미 지나간 버튼이라 아무것도 하지 않았어요. 테이블의 최신 메시지를 이용해 주세요.
table-just-posted = 테이블을 조금 전에 바로 위에 올렸어요. 몇 초 뒤에 다시 올릴 수 있어요.
table-form-is-open = 누군가 베팅 금액을 적는 중이라 테이블을 옮길 수 없어요. [테이블로 가기]({ $link })
table-already-open = 이 채널에는 이미 테이블이 있어서 새로 열지 않았어요. 자리가 없는 사람은 **참가**를 누르면 되고, 방장은 `/테이블 룰`로 바꿀 수 있어요.
table-other-game = 이 채널에는 { $playing } 테이블이 있고 채널마다 하나만 열 수 있어서 { $wanted } 테이블은 열지 않았어요. 다른 채널이나 스레드를 쓰거나, 방장에게 `/테이블 닫기`를 부탁하세요.
table-beyond-means = 여기서 패를 받으려면 칩이 { $need }개 필요한데 지금 { $balance }개 있어요. `/테이블 룰`로 기본 베팅을 낮추거나 컴퓨터를 추가해 연습해 보세요.
table-not-here = 이 서버에서 테이블을 열 수 있는 채널: { $channels }
table-too-many = 이 서버에는 테이블이 최대치인 { $most }개 열려 있어요. 그중 하나에 참가하거나 하나를 닫아 주세요.
table-hosting-too-many = 이 서버에서 이미 테이블 { $most }개의 방장이에요. 먼저 하나를 닫거나 나가 주세요.
table-not-seated = 이 테이블에 앉아 있지 않아요. 먼저 **참가**를 누르세요.
table-already-seated = 이미 앉아 있어요.
table-steep-ante = **여기서는 판마다 참가비만 { $ante }**이고, 가장 작은 베팅은 { PARTICLE($stake, "이에요", "예요") }. 지금 가진 칩은 { $balance }개예요. 그래도 치려면 **{ $button }** 버튼을 한 번 더 누르세요.
table-you-are-in = 다음 판부터 패를 받아요.
table-terms-changed = 자리에 앉았지만 그사이 방장이 조건을 바꿨어요. 테이블에서 확인하고 **{ button-accept }** 버튼을 눌러야 패를 받아요.
table-already-accepted = 동의할 변경 사항이 없어요.
table-full = { $seats }자리가 모두 찼어요. 자리가 나길 기다리거나 다른 채널에 테이블을 열어 보세요.
table-removed = 방장이 이 테이블에서 내보냈어요. 방장이 허락해야 다시 참가할 수 있어요.
table-you-are-removed =
    { $in_hand ->
        [yes] 방장이 이 테이블에서 내보냈어요. **이번 판은 평소처럼 끝까지 치세요.** 판이 끝나면 나가요.
       *[no] { table-removed }
    }
table-locked = 방장이 테이블을 잠갔어요. 풀어 달라고 하거나 다른 채널에 테이블을 열어 보세요.
table-is-closing = 이 테이블은 이번 판이 끝나면 닫혀요. 그 뒤에 새로 열 수 있어요.
table-host-only = 방장인 { $host } 님만 할 수 있어요.
table-cannot-remove = 그 사람은 이제 이 테이블에 없어요.
table-close-not-allowed = 테이블은 방장이나 관리자만 닫을 수 있어요. 나가려면 `/테이블 나가기`를 쓰세요.
table-void-not-allowed = 판은 관리자만 무효로 할 수 있어요. 그 옵션을 빼면 이번 판이 끝난 뒤에 닫혀요.
table-void-own-hand = 내 칩이 걸린 판이라 다른 관리자나 **서버 관리하기** 권한이 있는 사람만 무효로 할 수 있어요.
table-between-hands-only = 판과 판 사이에만 할 수 있어요. 이번 판이 끝나면 다시 해 보세요.
table-not-in-hand = 이번 판에 참여하고 있지 않아요. 다음 판에 패를 받으려면 자리에 앉아 있고 칩이 참가비보다 많아야 해요.
table-no-cards = 여기서 받은 패가 없어요. **참가**를 눌러 앉으면 다음 판에 받아요.
table-no-cards-yet = 지금은 받은 패가 없어요. 내가 참여하는 판이 시작되면 받아요.
table-no-hand = 여기서 진행 중인 판이 없어요.
table-no-computers = 각자의 칩을 걸고 친 테이블에는 컴퓨터를 앉힐 수 없어요. 연습하려면 새 테이블을 여세요.
table-has-no-computer = 여기에는 컴퓨터가 없어요.
table-left = 테이블에서 나왔어요.
table-or-sit-out = **{ button-sit-out }**를 누르면 자리는 그대로 두고 다음 판부터 쉬어요.
table-leave-question =
    { $still_in ->
        [yes] 테이블에서 나갈까요? 자리를 잃고, 올인한 게 아니라면 이번 판도 포기해요.
       *[no] 자리를 내놓고 테이블에서 나갈까요?
    }
table-sitting-out = 자리는 그대로 두고 다음 판부터 쉬어요. **참가**를 누르면 돌아와요.
table-left-in-hand = 테이블에서 나왔어요. 차례가 오면 다이 처리되고, 올인했다면 승부까지 남아요.
table-rejoined = 다음 판 자리에 앉았어요. 이번 판은 이미 나갔기 때문에 차례가 오면 다이 처리돼요.
table-closed = 테이블을 닫았어요.
show-winner-only = 이번 판을 이긴 사람만 패를 공개할 수 있어요.
table-too-few-chips = 여기서 패를 받으려면 칩이 { $need }개 필요한데 { $balance }개밖에 없어요. { $claim }
claim-now = `/칩 출석`으로 오늘의 칩을 받으세요.
claim-later = { $when } `/칩 출석`으로 칩을 다시 받을 수 있어요.
deal-alone =
    { $computers ->
        [yes] 두 명은 있어야 해요. 누군가 참가하길 기다리거나 **컴퓨터 추가**를 누르세요.
       *[no] 두 명은 있어야 해요. 누군가 참가하길 기다려 주세요.
    }
deal-accept-first = 테이블 조건이 바뀌었어요. 먼저 **동의**를 누르세요.
deal-not-accepted = 두 명은 있어야 해요. 아직 **동의**를 누르지 않은 사람: { $names }
deal-sitting-out = 두 명은 있어야 해요. 쉬고 있는 사람: { $names }
deal-paused = 쉬는 시간이에요. 끝나기 전에는 방장만 패를 돌릴 수 있어요.
deal-not-back = 아직 돌아오지 않은 사람: { $names }. 아무 버튼이나 누르거나 쉬는 시간이 끝나면 패를 받을 수 있어요.
deal-others-broke = 칩이 { $need }개 이상인 사람이 두 명은 있어야 해요. 칩이 모자란 사람: { $names }

## The host's controls

host-pause = 쉬는 시간 갖기…
host-minutes = { $minutes }분 쉬기
host-resume = 쉬는 시간 끝내기
host-remove = 내보낼 사람 고르기…
host-remove-or-let-back = 내보내거나 다시 받을 사람 고르기…
host-let-back = 다시 받기: { $name }
host-auto-deal =
    { $now ->
        [on] 자동 진행 끄기
       *[off] 자동 진행 켜기
    }
host-lock =
    { $now ->
        [on] 잠금 풀기
       *[off] 테이블 잠그기
    }
host-back = 뒤로
host-changed = **바꿨어요:** { $settings }
host-changed-nothing = 이미 그렇게 되어 있어요.
host-refused = **바꾸지 않았어요.** { $reason }
host-seated = **지금 앉은 사람:** { $names }
host-has-let-back = **다시 참가할 수 있어요.**
host-has-paused =
    { $now ->
        [on] **다음 판은 쉬는 시간이 끝난 뒤에 돌려요.**
       *[off] **쉬는 시간이 끝났어요.**
    }
host-has-set-auto-deal =
    { $now ->
        [on] **자동 진행을 켰어요.**
       *[off] **자동 진행을 껐어요.**
    }
host-has-locked =
    { $now ->
        [on] **테이블을 잠갔어요.**
       *[off] **잠금을 풀었어요.**
    }
