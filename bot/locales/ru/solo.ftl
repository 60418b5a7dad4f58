## A hand against computers, in one private message

solo-you = Вы
solo-moved = { $name }: { $move }
solo-own-hand = У вас: **{ $hand }** ({ $why })
solo-stack = { $name } { $chips }
solo-stacks = Стеки: { $stacks }
solo-you-win = **Вы выигрываете { $chips }.**
solo-old-click = Эта кнопка устарела, поэтому ничего не изменилось.
