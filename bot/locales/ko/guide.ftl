## How to play, from a table's button

guide-seotda =
    { $variant ->
        [seotda-one-at-a-time] 두 장을 한 장씩 받아요.
        [seotda-three-cards] 세 장을 받아 한 장을 공개하고, 두 장으로 승부해요.
        [seotda-five-cards] 다섯 장을 받아 세 장으로 10, 20, 30을 짓고, 남은 두 장으로 승부해요.
       *[seotda] 두 장을 받아요.
    } 내 차례에 **콜**하거나, 올리거나, **다이**하세요. 낼 칩은 버튼에 적혀 있어요. 남은 사람 중 가장 높은 패가 판돈을 가져가요.

    { "" }**족보, 높은 순서**
    { $variant ->
        [seotda-five-cards] { guide-five-card-hands }
       *[seotda] { guide-two-card-hands }
    }
    -# 패의 숫자는 월이고, 光이 적힌 패가 광이에요.
guide-two-card-hands =
    1. 광땡: 광 두 장, 최고는 3·8
    2. 땡: 같은 월 두 장
    3. 1·2, 1·4, 1·9, 1·10, 4·10, 4·6
    4. 끗: 합의 끝자리, 7 + 8은 5끗
    -# 낮아도 특별한 힘이 있는 패는 내 패에 설명이 나와요.
guide-five-card-hands =
    1. 땡: 같은 월 두 장
    2. 끗: 합의 끝자리, 7 + 8은 5끗
    3. 황: 짓지 못한 패
guide-seka =
    세 장을 받아요. 내 차례에 **콜**, **레이즈**, **다이** 중에서 고르세요. 차례마다 현재 베팅 전부를 다시 내요. 둘이 남으면 **오픈**할 수 있고, 점수가 높은 쪽이 판돈을 가져가요.

    { "" }**점수**
    - 같은 무늬끼리 더해요. `A♠︎` `9♠︎` `K♥︎`는 20점이에요.
    - 에이스는 11, 그림 카드는 10이에요.
    - 같은 숫자 세 장도 더하고, 에이스 두 장은 22점이에요.
button-guide-ranking = 족보
button-guide-betting = 베팅
button-guide-rules = 전체 규칙
