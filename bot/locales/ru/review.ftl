## The review of a hand

button-review-go-to = К решению { $number }
button-review = Разбор
button-review-practice = Разбор последней тренировочной
button-review-tournament = Разбор последней турнирной
review-title = Разбор · { $hand }
review-tournament-hand = { $game } · турнирная раздача
review-well-played = **Эту раздачу вы сыграли хорошо.**
review-well-played-estimate = **Эту раздачу вы сыграли хорошо**, насколько может судить компьютер.
review-nothing-to-judge = **В этой раздаче у вас не было решений, которые можно оценить.** Ходы, сделанные за вас, когда вышло время или вы ушли, не считаются.
review-mistake = **{ $doing } — это потеря: примерно { $cost }.**
review-doubtful = **{ $doing } — возможно, потеря: примерно { $cost }**, но компьютер не уверен.
review-doing = Ход «{ $move }»
review-doing-with = { $doing } (на руках { $hand })
review-stakes =
    { $stakes } { $stakes ->
        [one] минимум
        [many] минимумов
       *[other] минимума
    }
review-decision = **Решение { $number }** · { $cards }
review-no-cards-yet = до получения карт
review-pot = Банк { $pot }
review-price = цена { $price }
review-chance = ваш шанс { $chance }
review-percent = { $percent }%
review-your-move = Вы: **{ $move }** · { $judgement }
review-no-cost = ✓ без потерь
review-tiny-cost = ✓ почти без потерь
review-no-cost-estimate = ✓ потерь не видно
review-cost = потеря: { $cost }
review-cost-mistake = ✗ **ошибка**, потеря: { $cost }
review-not-judged = без оценки
review-solved = Компьютер (точное решение): { $moves }
review-computer = Компьютер: { $moves }
review-frequency = { $move } ({ $percent }%)
review-compare = Вскрыться с соседом { $cost }
advice-frequencies = Как часто он делает здесь каждый ход: { $moves }
review-key =
    Один минимум — это { $stake }. Потеря считается в среднем по картам, которых вы не видели, так что везение ни при чём.
    Знаком ≈ отмечены оценки. Остальные числа точны для игры против точного решения.

## Reviews that are refused

review-in-play = Эта раздача ещё идёт. Разбор будет доступен, когда она закончится.
review-only-the-last = Ходы этой раздачи уже не хранятся. Из тренировочных и турнирных я храню только вашу последнюю: её покажет `/раздачи`.
review-not-dealt-in = Разбираются только ваши решения, а в этой раздаче вы не участвовали.
review-one-at-a-time = Ваш прошлый разбор ещё считается. Попробуйте снова, когда он придёт.
review-busy = Сейчас считается много разборов. Попробуйте через минуту.
