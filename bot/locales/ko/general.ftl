## Commands. A description has at most 100 characters.

command-seotda = 이 채널에 섯다 테이블을 열어요
command-seka = 이 채널에 세카 테이블을 열어요
command-table = 이 채널의 테이블
command-table-show = 테이블을 채널 맨 아래에 다시 올려요
command-table-leave = 테이블에서 나가요
command-table-close = 이번 판이 끝나면 테이블을 닫아요 (방장 또는 관리자)
command-table-rules = 하우스 룰을 봐요. 방장은 룰 변경, 쉬는 시간, 잠금, 내보내기를 할 수 있어요
command-cards = 내 패를 나만 보이게 확인해요
option-cards = 두 장 섯다, 세 장 섯다 또는 도리짓고땡(다섯 장)
option-stake = 기본 베팅 (이 채널에서 마지막으로 쓴 값, 처음에는 100)
option-preset = 하우스 룰 모음
option-jokers = 조커로 쓸 카드 한두 장(예: 7C 6C) 또는 “없음”
option-void = 관리자 전용: 진행 중인 판을 무효로 하고 바로 닫아요
choice-cards-2 = 두 장
choice-cards-3 = 세 장
choice-cards-5 = 다섯 장 (도리짓고땡)

## Answers that any command may give

number = { $number }
done = 완료했어요.
failed = 봇에 문제가 생겼어요. 칩은 안전해요. 다시 시도해 주세요.
discord-failed = 디스코드가 응답을 받지 않았어요. 요청은 처리됐을 수 있으니 확인한 뒤에 다시 시도해 주세요.
not-saved = 저장하지 못해서 아무것도 바뀌지 않았어요. 잠시 뒤 다시 시도해 주세요. 계속되면 봇이 과부하 상태이거나 디스크가 가득 찼거나 잠겼을 수 있으니 봇 운영자에게 알려 주세요.
too-slow = 입력 창을 제때 열지 못했어요. 버튼을 다시 눌러 주세요.
slow-down = 너무 빨라요. 몇 초 기다렸다가 다시 해 주세요.
stopping = 봇이 종료 중이라 아무것도 하지 않았어요. 진행 중인 판은 다시 켜지면 이어져요.
servers-only = 서버에서만 쓸 수 있어요. 서버의 채널에서 써 주세요.
not-your-button = 다른 사람의 버튼이에요. 명령어를 직접 쓰면 내 버튼이 나와요.
not-an-amount = “{ $text }”: 정수가 아니에요. `250`, `1,000`, `1만`처럼 적어 주세요.
command-outdated = 명령어가 바뀌었어요. 잠시 기다리거나 디스코드를 다시 시작한 뒤 시도해 주세요.
unknown-button = 알 수 없는 버튼이라 아무것도 하지 않았어요. 최신 메시지를 이용하거나 명령어를 다시 입력해 주세요.
permissions-missing = 여기서 테이블을 열려면 다음 권한이 필요해요: **{ $permissions }**. 채널 관리자가 채널 설정에서 허용할 수 있어요.
permission-view-channel = 채널 보기
permission-send-messages = 메시지 보내기
permission-send-messages-in-threads = 스레드에서 메시지 보내기
permission-attach-files = 파일 첨부
