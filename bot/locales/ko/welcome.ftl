welcome-game = **{ $game }에 오신 걸 환영해요.** { $in_a_line }
welcome-price = 한 판의 참가비는 칩 **{ $ante }**개이고, 가장 작은 베팅은 **{ $stake }**개예요.
welcome-practice = 이 칩은 연습용이에요. { welcome-price }
welcome-cards =
    { $dms ->
        [yes] 내 패는 이 채널에 나만 보이게 나오고, 판마다 DM으로도 와요.
       *[no] 내 패는 이 채널에 나만 보이게 나와요.
    }
button-stop-dms = DM 끄기
dms-stopped = 이제 어느 서버에서도 패를 DM으로 보내지 않아요. `/설정`에서 다시 켤 수 있어요.
time-to-read = 읽을 수 있도록 이번 차례에 { $seconds }초를 더 드려요. 게임마다 한 번만이에요.
tournament-cards-by-dm = 내 패는 테이블에 나오고, `/설정`에서 끄지 않았다면 DM으로도 와요.
