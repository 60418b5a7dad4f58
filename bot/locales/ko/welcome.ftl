welcome-game = **{ $game }에 오신 걸 환영해요.** 높은 패가 이겨요.
welcome-price = 한 판 참가비는 칩 **{ $ante }**개, 베팅은 **{ $stake }**개부터예요.
welcome-practice = 연습용 칩이에요. 참가비 **{ $ante }**, 최소 베팅 **{ $stake }**.
welcome-cards =
    { $dms ->
        [yes] 내 패는 여기에 나만 보이고, DM으로도 와요.
       *[no] 내 패는 여기에 나만 보이게 나와요.
    }
welcome-ranking =
    { $specials ->
        [yes] 족보, 높은 패부터. 마지막은 특수 패
       *[no] 족보, 높은 패부터
    }
welcome-alt-hand = { $hand } ({ $note })
button-stop-dms = DM 끄기
dms-stopped = 이제 어느 서버에서도 패를 DM으로 보내지 않아요. `/설정`에서 다시 켤 수 있어요.
time-to-read = 읽을 수 있도록 이번 차례에 { $seconds }초를 더 드려요. 게임마다 한 번만이에요.
tournament-cards-by-dm = 내 패는 테이블에 나오고, `/설정`에서 끄지 않았다면 DM으로도 와요.

short-ranking-brights = { $low }광 + { $high }광
short-ranking-gwangttaeng = 1광 + 8광, 1광 + 3광
short-ranking-ttaeng = 같은 월
short-ranking-months = { $low } + { $high }
short-ranking-sum = 끝자리 { $digit }
short-ranking-kkeut = 끝자리 8~1
short-ranking-hwang = 못 지음
short-ranking-ttaengjabi = 9땡까지 잡아요
short-ranking-amhaengeosa = 일삼·일팔을 잡아요
short-ranking-gusa = 4 + 9: 재경기
short-ranking-meong-gusa = 4 + 9: 재경기
short-ranking-with-joker = 조커 포함
short-topic-seka-set = 같은 숫자 세 장
short-topic-seka-suit = 같은 무늬
short-topic-seka-aces = 에이스 두 장
short-topic-seka-single = 한 장
short-topic-seka-sevens = 7끼리
