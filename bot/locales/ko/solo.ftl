## A hand against computers, in one private message

solo-you = 나
solo-moved = { $name }: { $move }
solo-own-hand = 내 패: **{ $hand }** ({ $why })
solo-stack = { $name } { $chips }
solo-stacks = 남은 칩: { $stacks }
solo-you-win = **칩 { $chips }개를 땄어요!**
solo-old-click = 이미 지난 버튼이라 아무것도 바뀌지 않았어요.
