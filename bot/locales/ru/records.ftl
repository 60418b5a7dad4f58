## Commands

command-stats = Своя или чужая статистика по каждой игре и график баланса
command-hands = Посмотреть свои последние раздачи или любую раздачу ход за ходом
option-hand-number = Номер из заголовка раздачи

## A member's record

stats-title = Статистика · сезон { $season }
stats-heading =
    { "" }**{ $name }** · { $chips } { $chips ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }
stats-none = В этом сезоне раздач ещё не было. Тренировочные не считаются.
stats-gone = Данные этого участника удалены, показывать нечего.
stats-record =
    { "" }**{ $game }**
    Сыграно раздач: { $played } · выиграно: { $won } ({ $percent }%)
    Итог: **{ $net }**
stats-biggest-pot = Самый крупный банк: { $chips }
stats-best-hand = Лучшие вскрытые карты: { $hand }
stats-chart = История баланса
stats-chart-alt = График баланса с { $since }: было { $first }, стало { $last }, минимум { $least }, максимум { $most }.
stats-now = Сейчас
stats-date = { $day }.{ $month }.{ $year }

## Recent hands

hands-title = Ваши последние раздачи
hands-line = **{ $hand }** · { $outcome } · { $when }
hands-void = отменена
hands-pick = Посмотреть или разобрать раздачу
hands-none = Вы здесь ещё не играли на фишки. Откройте стол: `/сотта` или `/сека`.
hands-unknown = На этом сервере нет раздачи { $number }. Ваши раздачи покажет `/раздачи`.
hands-still-playing = Раздача { $number } ещё идёт. Посмотреть её можно, когда она закончится.

## One hand, move by move

story-terms = Минимум { $stake } · взнос { $ante } · { $when }
story-seat = • { $name } · фишки: { $stack } · **{ $gain }**
story-void = Эта раздача отменена, все получили свои фишки обратно.
story-dropped = Карты и ходы таких давних раздач уже не хранятся.
story-dealt = Вам сдают { $cards }.
story-move = { $name }: { $move }
story-shows = { $name } показывает { $cards }.
story-reveals = { $name } вскрывает { $cards } ({ $hand }).
story-reveals-marked = { $name } вскрывает: { $hand }.
story-ruling = **{ $why }**
story-wins = ★ { $name } выигрывает { $chips }.
story-takes-back = { $name } забирает обратно { $chips }.
story-replay-rematch = **Переигровка из-за кусы**, в банке { $chips }.
story-replay-tie = **Переигровка после ничьей**, в банке { $chips }.
story-replay-svara = **Свара**, в банке { $chips }.
story-back = Последние раздачи
