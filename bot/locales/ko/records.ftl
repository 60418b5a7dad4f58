## Commands

command-stats = 나 또는 다른 멤버의 게임별 전적과 칩 그래프를 봐요
command-hands = 최근에 친 판을 보거나, 판 하나를 처음부터 다시 봐요
option-hand-number = 판 제목에 적힌 번호

## A member's record

stats-title = 전적 · 시즌 { $season }
stats-heading = **{ $name }** · 칩 { $chips }개
stats-none = 이번 시즌에는 아직 한 판도 치지 않았어요. 연습 판은 세지 않아요.
stats-gone = 그 멤버의 데이터가 삭제돼서 공유할 것이 없어요.
stats-record =
    { "" }**{ $game }**
    { $played }판 { $won }승 (승률 { $percent }%)
    손익: **{ $net }**
stats-biggest-pot = 가장 크게 딴 판돈: { $chips }
stats-best-hand = 공개한 최고 패: { $hand }
stats-chart = 칩 변화
stats-chart-alt = { $since }부터의 칩 그래프: 처음 { $first }, 지금 { $last }, 최저 { $least }, 최고 { $most }.
stats-now = 지금
stats-date = { $year }.{ $month }.{ $day }

## Recent hands

hands-title = 최근에 친 판
hands-line = **{ $hand }** · { $outcome } · { $when }
hands-void = 무효
hands-pick = 다시 보거나 복기할 판 고르기
hands-none = 여기서는 아직 칩을 걸고 친 판이 없어요. `/섯다`나 `/세카`로 테이블을 열어 보세요.
hands-unknown = 이 서버에는 { $number }판이 없어요. `/지난판`에서 내가 친 판을 볼 수 있어요.
hands-still-playing = { $number }판은 아직 진행 중이에요. 끝나면 다시 볼 수 있어요.

## One hand, move by move

story-terms = 기본 베팅 { $stake } · 참가비 { $ante } · { $when }
story-seat = • { $name } · 칩 { $stack } · **{ $gain }**
story-void = 이 판은 무효가 되어 모두 칩을 돌려받았어요.
story-dropped = 오래된 판이라 카드와 베팅 기록은 남아 있지 않아요.
story-dealt = 내가 받은 패: { $cards }
story-move = { $name }: { $move }
story-shows = { $name }: { $cards } 공개
story-reveals = { $name }: { $cards } ({ $hand }) 공개
story-reveals-marked = { $name }: { $hand } 공개
story-ruling = **{ $why }**
story-wins = ★ { $name } 님이 칩 { $chips }개를 가져가요.
story-takes-back = { $name } 님이 칩 { $chips }개를 돌려받아요.
story-replay-rematch = **구사로 재경기해요.** 판돈 { $chips }
story-replay-tie = **비겨서 재경기해요.** 판돈 { $chips }
story-replay-svara = **비겨서 스바라를 해요.** 판돈 { $chips }
story-back = 최근에 친 판
