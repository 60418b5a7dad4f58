## The names of the commands: `slash-` and the English name. A name has no spaces or capitals, and differs from
## the others in its group.

slash-seotda = 섯다
slash-seka = 세카
slash-cards = 내패
slash-rules = 족보
slash-judge = 판정
slash-help = 도움말
slash-stats = 전적
slash-hands = 지난판
slash-settings = 설정
slash-table = 테이블
slash-table-show = 보기
slash-table-leave = 나가기
slash-table-close = 닫기
slash-table-rules = 룰
slash-table-list = 목록
slash-table-remove = 내보내기
slash-chips = 칩
slash-chips-balance = 잔액
slash-chips-daily = 출석
slash-chips-refill = 리필
slash-chips-give = 선물
slash-chips-top = 순위
slash-chips-history = 내역
slash-tournament = 토너먼트
slash-tournament-open = 열기
slash-tournament-status = 현황
slash-tournament-pause = 일시정지
slash-tournament-resume = 재개
slash-tournament-cancel = 취소
slash-tournament-schedule = 예약
slash-tournament-nights = 일정
slash-admin = 관리
slash-admin-settings = 설정
slash-admin-language = 언어
slash-admin-timezone = 시간대
slash-admin-chips = 칩
slash-admin-refills = 리필
slash-admin-gifts = 선물
slash-admin-stakes = 베팅범위
slash-admin-channels = 채널
slash-admin-grant = 지급
slash-admin-take = 회수
slash-admin-leaderboard = 순위
slash-admin-void = 무효
slash-admin-season = 시즌
slash-admin-ban = 차단
slash-admin-unban = 차단해제
slash-admin-inspect = 조사
slash-admin-log = 기록
slash-privacy = 개인정보
slash-privacy-export = 내보내기
slash-privacy-delete = 삭제

## The names of options, each the same in every command that has it

slash-option-allowed = 허용
slash-option-amount = 수량
slash-option-by = 기준
slash-option-cap = 한도
slash-option-cards = 장수
slash-option-daily = 출석칩
slash-option-dms = 디엠
slash-option-fee = 등록비
slash-option-game = 게임
slash-option-hands = 패
slash-option-jokers = 조커
slash-option-language = 언어
slash-option-least = 최소
slash-option-member = 멤버
slash-option-most = 최대
slash-option-number = 번호
slash-option-pace = 속도
slash-option-ping = 멘션
slash-option-preset = 방식
slash-option-prize = 상금
slash-option-season = 시즌
slash-option-squeeze = 쪼기
slash-option-stake = 기본베팅
slash-option-time = 시각
slash-option-starting = 시작칩
slash-option-starts-in = 시작까지
slash-option-times = 횟수
slash-option-topic = 질문
slash-option-void = 무효
slash-option-weekday = 요일
slash-option-zone = 시간대

## Where the bot cannot run a table

bot-user-missing = 이 서버에는 봇 없이 명령어만 추가돼 있어서 게임을 할 수 없어요. 서버 관리하기 권한이 있는 분이 [봇을 초대](<{ $link }>)해 주세요. 칩과 설정은 그대로 남아요.
thread-locked = 잠긴 스레드에서는 테이블을 열 수 없어요. 잠금을 풀거나 다른 채널을 써 주세요.
thread-private = 봇이 이 비공개 스레드에 없어서 테이블을 열 수 없어요. 여기서 봇({ $bot })을 먼저 멘션한 뒤 명령어를 다시 써 주세요.

## The menus for picking cards in the house rules

card-menu = { $setting }: { $suits }
card-menu-option = { $card } ({ $suit })
suit-french =
    { $suit ->
        [S] 스페이드
        [H] 하트
        [D] 다이아몬드
       *[C] 클로버
    }
