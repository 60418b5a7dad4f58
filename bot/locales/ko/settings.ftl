command-settings = 패를 받는 방법과 차례 알림을 보거나 바꿔요
option-dms = 패를 DM으로도 받을지
option-ping = 내 차례에 언제 멘션할지
option-squeeze = 쪼기: 마지막 패와 족보를 스포일러로 가려요
choice-ping-now = 바로
choice-ping-soon = 잠시 뒤 (10초 후)
choice-ping-never = 안 함

my-settings-title = 내 설정 (모든 서버에 적용):
my-settings-dms =
    - DM으로 패 받기 (`디엠`): **{ $state ->
        [on] 켜짐
       *[off] 꺼짐
    }**
my-settings-ping = - 내 차례 멘션 (`멘션`): **{ $when }**
my-settings-squeeze =
    - 쪼기 (`쪼기`): **{ $state ->
        [on] 켜짐
       *[off] 꺼짐
    }**
