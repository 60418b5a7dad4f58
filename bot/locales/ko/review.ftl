## The review of a hand

button-review-go-to = { $number }번째 선택으로
button-review = 복기
button-review-practice = 마지막 연습 판 복기
button-review-tournament = 마지막 토너먼트 판 복기
review-title = 복기 · { $hand }
review-tournament-hand = { $game } · 토너먼트 판
review-well-played = **이번 판은 잘 쳤어요.**
review-well-played-estimate = 컴퓨터가 보기에는 **이번 판은 잘 쳤어요.**
review-nothing-to-judge = **이번 판에는 평가할 선택이 없어요.** 시간이 지났거나 자리를 떠나서 자동으로 처리된 차례는 세지 않아요.
review-mistake = **{ $doing } 선택은 { $cost }쯤 손해였어요.**
review-doubtful = **{ $doing } 선택은 { $cost }쯤 손해였을 수 있어요.** 확실하지는 않아요.
review-doing = ‘{ $move }’
review-doing-with = { $hand } 패에서 { $doing }
review-stakes = 기본 베팅의 { $stakes }배
review-decision = **{ $number }번째 선택** · { $cards }
review-no-cards-yet = 패를 보기 전
review-pot = 판돈 { $pot }
review-price = 낼 칩 { $price }
review-chance = 승률 { $chance }
review-percent = { $percent }%
review-your-move = 나: **{ $move }** · { $judgement }
review-no-cost = ✓ 손해 없음
review-tiny-cost = ✓ 손해 거의 없음
review-no-cost-estimate = ✓ 손해 없어 보임
review-cost = { $cost } 손해
review-cost-mistake = ✗ **실수**, { $cost } 손해
review-not-judged = 평가 안 함
review-solved = 컴퓨터(최적 전략): { $moves }
review-computer = 컴퓨터: { $moves }
review-frequency = { $move } ({ $percent }%)
review-compare = 비교 { $cost }
advice-frequencies = 이 상황에서 고르는 비율: { $moves }
review-key =
    기본 베팅은 칩 { $stake }개예요. 손해는 내가 볼 수 없었던 모든 패의 평균이라 운과는 상관없어요.
    ≈ 표시는 어림값이고, 나머지는 최적 전략을 상대로 한 정확한 값이에요.

## Reviews that are refused

review-in-play = 아직 진행 중인 판이에요. 끝나면 복기할 수 있어요.
review-only-the-last = 이 판의 기록은 남아 있지 않아요. 연습 판과 토너먼트 판은 마지막 한 판만 보관하고, `/지난판`에서 볼 수 있어요.
review-not-dealt-in = 복기는 내 선택을 돌아보는 것이라, 내가 치지 않은 판은 볼 수 없어요.
review-one-at-a-time = 먼저 요청한 복기를 아직 계산하고 있어요. 결과가 나온 뒤에 다시 눌러 주세요.
review-busy = 지금은 복기 요청이 많아요. 1분 뒤에 다시 해 보세요.
