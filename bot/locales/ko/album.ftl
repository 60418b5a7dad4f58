button-album = 족보 도감
album-title = 족보 도감 · { $game }
album-summary = 받은 패 **{ $deals }**번 · { $kinds }가지 중 **{ $found }**가지를 모았어요. 나만 볼 수 있어요.
album-none = 도감이 아직 비어 있어요. 칩을 걸고 치면 채워져요.
album-filling = 봇 업데이트 전에 친 판을 아직 세고 있어요. 나중에 다시 봐 주세요.
album-counted =
    이 서버에서 칩을 걸고 친 모든 시즌의 판을 세요. 죽은 패와 재경기도 들어가요. 기대 횟수는 판마다 그때의 패 구성과 규칙으로 계산해요.
    실제 횟수는 기대 횟수와 어긋나기 마련이고, 드문 족보일수록 더 그래요.
album-counted-seotda = 5장은 짓고 남은 두 장으로, 3장은 가장 높은 두 장으로 세요. 마지막 장 전에 베팅이 있으면 그 장까지 받은 판만 세고, 기대 횟수도 그 한 장의 확률로 계산해요.
album-counted-seka = 조커까지 계산한 점수로 세요.
album-dealt = 받은 횟수
album-by-chance = 기대 횟수
album-won = 이긴 횟수
album-alt = 족보마다 받은 횟수, 기대 횟수, 이긴 횟수예요.
album-alt-hand = { $hand }: { $dealt } / { $chance } / { $won }
