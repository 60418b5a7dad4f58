## Commands

command-tournament-schedule = 이 채널에서 토너먼트를 매주 열어요 (서버 관리하기 권한)
command-tournament-nights = 이 서버의 주간 토너먼트를 보거나 중단해요
option-night-weekday = 무슨 요일에 열지
option-night-time = 이 서버의 시간대 기준 시작 시각 (예: 20:00, 저녁 8시)
option-night-prize = 네 명 이상 치면 우승자에게 서버가 주는 칩 (비우면 없음)
choice-weekday-0 = 월요일
choice-weekday-1 = 화요일
choice-weekday-2 = 수요일
choice-weekday-3 = 목요일
choice-weekday-4 = 금요일
choice-weekday-5 = 토요일
choice-weekday-6 = 일요일

## The schedule

night-name = { $weekday } { $time } · { $game }
night-line = **{ $name }** { $channel } · 등록비 { $fee } · 상금 { $prize } · 다음 모집: { $at } 경기
night-skipped =
    { $why ->
        [busy] 채널에 다른 토너먼트가 있어서 지난번은 건너뛰었어요.
        [channel] `/관리 채널`에 없는 채널이라 지난번은 건너뛰었어요.
       *[offline] 제때 모집을 열지 못해서 지난번은 건너뛰었어요.
    }
nights-zone = 모집은 하루 전에 열려요. 시간대는 { $zone }이고, `/관리 시간대`로 바꿔요.
nights-none = 이 서버에는 주간 토너먼트가 없어요. 서버 관리하기 권한이 있으면 `/토너먼트 예약`으로 만들 수 있어요.
nights-pick-to-stop = 주간 토너먼트 중단
night-scheduled = 예약했어요. 첫 경기: { $at }
night-stopped = 중단했어요: **{ $name }**. 이미 열린 모집은 `/토너먼트 취소`를 쓰지 않으면 그대로 진행돼요.
night-gone = 이미 중단된 주간 토너먼트예요.
night-too-many = 주간 토너먼트는 { $most }개까지예요. `/토너먼트 일정`에서 하나를 중단해 주세요.
night-not-in-a-thread = 스레드는 조용하면 닫혀서 주간 토너먼트를 열 수 없어요. 채널에서 써 주세요.
night-time-unknown = 시각을 읽지 못했어요. 시간대 없이 20:00이나 저녁 8시 반처럼 입력해 주세요.
night-time-which = 오전인가요, 오후인가요? { $morning } 또는 { $evening } 형식으로 입력해 주세요.
night-needs-channel = 그 전에 이 채널에서 주간 토너먼트 모집이 열려요. `시작까지`로 더 일찍 시작하거나 다른 채널을 써 주세요.
night-starts-by-itself = 주간 토너먼트는 정해진 시각에만 시작해요.

## A night’s own messages

night-title = 주간 { $game } 토너먼트
night-last-champion = 지난주 우승자: **{ $name }**
night-starts-at = 함께 치려면 **참가**를 누르세요. { $at }({ $when })에 시작하고, 10분 전에 참가자를 멘션해요.
night-prize = { $fewest }명 이상 치면 서버가 우승자에게 칩 **{ $chips }**개를 줘요.
night-prize-paid = { $name } 님이 서버 상금으로 칩 **{ $chips }**개를 받아요.
night-prize-unpaid = 서버 상금은 없어요. { $fewest }명 이상이 직접 치고 우승자가 한 명이어야 해요.
reason-server_prize = 주간 토너먼트 서버 상금
