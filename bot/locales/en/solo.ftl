## A hand against computers, in one private message

solo-you = You
solo-moved = { $name }: { $move }
solo-own-hand = Your hand: **{ $hand }** ({ $why })
solo-stack = { $name } { $chips }
solo-stacks = Stacks: { $stacks }
solo-you-win = **You win { $chips }.**
solo-old-click = That button was out of date, so it changed nothing.
