## The simulated server

demo-language = 한국어
demo-server = 카드 모임
demo-channel-cards = 카드
demo-channel-lounge = 수다방
demo-visitor = 손님
demo-friend = 친구

## Around the messages

demo-title = 섯다와 세카: 데모
demo-simulation = 시뮬레이션
demo-notice = 디스코드 시뮬레이션에서 실제 봇이 돌아가고 있어요. 이 컴퓨터 밖으로는 아무것도 나가지 않아요.
demo-welcome = #{ $name } 채널에 오신 걸 환영해요
demo-how-to-start = 처음이라면 배우기를 누르세요. 패 돌리기로 바로 시작하거나, /를 입력해 명령어를 써도 돼요.
demo-learn = 배우기
demo-new-game = 새 게임
demo-new-game-note = #{ $name } 채널의 게임을 끝내고 컴퓨터와 새로 시작해요.
demo-usual-rules = 기본 규칙
demo-tournament = 토너먼트
demo-channels = 채널
demo-direct-messages = 다이렉트 메시지
demo-play-as = 새 탭에서 { $name } 계정으로 열기
demo-jump = 최신 메시지로 이동

## Messages, menus and forms

demo-app = 앱
demo-used = { $name } 님이 사용함:
demo-a-command = 명령어
demo-original-deleted = 원본 메시지가 삭제되었어요
demo-edited = (수정됨)
demo-thinking = { $name } 생각 중…
demo-only-you = 나에게만 보여요
demo-dismiss = 닫기
demo-spoiler = 스포일러
demo-unknown = 알 수 없음
demo-choose = 선택하세요
demo-done = 완료
demo-cancel = 취소
demo-submit = 제출

## The command box

demo-placeholder = 메시지 또는 / 명령어
demo-send = 보내기
demo-enter-sends = Enter로 보내기
demo-yes = 예
demo-no = 아니요
demo-no-such-command = { $text } 명령어는 없어요. /를 입력하면 모두 볼 수 있어요.
demo-option-missing = 이 명령어에는 { $option } 값이 필요해요.
demo-option-choices = { $option } 값은 다음 중에서 골라 주세요: { $choices }.
demo-option-number = { $option } 값은 정수여야 해요. 입력한 값: ‘{ $text }’
demo-option-unclear = ‘{ $text }’: 숫자 하나인가요, 둘인가요? 하나라면 붙여 쓰고, 둘이라면 { $option }부터 각각 이름을 앞에 적어 주세요.
demo-option-least = { $option } 값은 { $least } 이상이어야 해요.
demo-option-most = { $option } 값은 { $most } 이하여야 해요.
demo-option-long = { $option } 값은 { $most }자까지 쓸 수 있어요.
demo-option-extra = 이 명령어에는 ‘{ $text }’에 맞는 옵션이 없어요.

## When something fails

demo-gone = 너무 늦었어요. 이제 고를 수 없어서 아무것도 하지 않았어요.
demo-command-not-here = 여기서는 그 명령어를 쓸 수 없어요.
demo-no-answer = 봇이 응답하지 않았어요.
demo-refused = 디스코드 시뮬레이션이 요청을 거부했어요: { $text }
demo-reconnecting = 연결이 끊겼어요. 다시 연결하는 중…
demo-slow = 데모의 응답이 늦어요. 계속 기다리는 중…
demo-not-sent = 데모가 응답하지 않아서 보내지 않았어요. 한 번 더 해 보세요.
demo-stopped = 데모가 종료된 것 같아요. 계속하려면 seotda-bot demo를 실행하고, 출력된 주소를 열어 주세요.
