## The games

game-seotda = Сотта
game-seka = Сека
game-seotda-in-a-line = Корейская игра с цветочными картами: банк берёт тот, чьи две карты старше.
game-seka-in-a-line = Игра в три карты: банк берёт тот, у кого больше очков.

## Cards

card-hwatu = { $code }
card-french =
    { $rank ->
        [J] В
        [Q] Д
        [K] К
        [A] Т
       *[other] { $rank }
    }{ $suit ->
        [S] ♠
        [H] ♥
        [D] ♦
       *[C] ♣
    }
card-ambiguous =
    Какая именно карта месяца { $month }? Добавьте её букву: { $month ->
        [1] { $month }G (светлая) или { $month }R (лента)
        [3] { $month }G (светлая) или { $month }R (лента)
        [8] 8G (светлая) или 8A (животное)
       *[other] { $month }A (животное) или { $month }R (лента)
    }. Простые карты — P и Q.
card-count = Карт в руке должно быть { $size }, а не { $count }: { $cards }
card-needs-suit = У карты «{ $text }» нет масти. Добавьте П, Ч, Б или Т либо значок: КП или К♠.
card-not-in-month = Карты «{ $text }» нет. В месяцах 1 и 3 есть G и R, в месяце 8 — G и A, в остальных — A и R.
card-repeated = Карта { $card } указана дважды, а в колоде она одна.
card-ten-or-ace = «{ $text }» может быть и десяткой, и тузом. Пишите 10 или A: 10S, AS.
card-unknown-french = «{ $text }» — не карта для секи. Укажите достоинство от шестёрки до туза и масть: 7Т, 10Ч или К♠.
card-unknown-hwatu = «{ $text }» — не карта для сотты. Укажите месяц от 1 до 10 и вид (G, A, R, P или Q): 3G или 10R.
tag-shown = Открыта
tag-joker = Шаха
tag-builds = { $build } { $total }

## Hands

hand-sampal = Кванттэн 38
hand-gwangttaeng =
    { $months ->
        [0] Кванттэн
       *[other] Кванттэн { $months }
    }
hand-ttaeng =
    { $month ->
        [10] Чанттэн
       *[other] { $month }-ттэн
    }
hand-ali = Алли
hand-doksa = Токса
hand-gupping = Куппин
hand-jangpping = Чанппин
hand-jangsa = Чанса
hand-seryuk = Серюк
hand-gabo = Кабо
hand-kkeut = { $points }-ккыт
hand-mangtong = Мантхон
hand-ttaengjabi = Ттэнджаби
hand-amhaengeosa = Амхэноса
hand-meong-gusa = Монтхонгури-куса
hand-gusa = Куса
hand-hwang = Хван
hand-one-card = Месяц { $month }
hand-score =
    { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
build-name =
    { $months ->
        [118] Кхонкхонпхаль
        [127] Ппиричхиль
        [136] Мульсамъюк
        [145] Ппэксэо
        [1910] Ппингуджан
        [226] Ниниюк
        [235] Исамо
        [244] Сальсари
        [2810] Ипханджан
        [299] Кугури
        [334] Симсимсэ
        [3710] Самчхильджан
        [389] Самппакку
        [4610] Сарюкчан
        [479] Сачхильгу
        [488] Пхакпхаксса
        [5510] Ккоккоджан
        [569] Орюкку
        [578] Орибаль
        [668] Ччукччукпхаль
        [677] Чхольчхоллюк
       *[101010] Чанджанджан
    }

made-of-sum = { $terms }
made-of-total = { $terms } = { $total }
made-of-last-digit = { $terms } = { $total }, последняя цифра { $digit }
made-of-brights = { $terms }, обе светлые
made-of-build = основа { $terms } = { $total }, остаётся { $rest }
made-of-named-build = { $build }: { made-of-build }
made-of-no-build = никакие три месяца не дают в сумме 10, 20 или 30
made-of-first-card = пока одна карта
made-of-one-card = одна старшая карта
made-of-sixes = три шестёрки
made-of-sevens =
    { $count ->
        [3] три семёрки
       *[2] две семёрки
    }

summary-plain = { $cards } ({ $hand })
summary-jokers =
    { $cards } ({ $hand }, { $count ->
        [1] шаха
       *[other] шахи
    } { $jokers })
summary-built = основа { $building }, затем { $cards } ({ $hand })
summary-named-build = { $build }, { summary-built }

strength-beats =
    { $percent ->
        [0] Младше почти ничего нет.
       *[other] Старше, чем { $percent }% всех комбинаций.
    }
strength-scored-by =
    { $count ->
        [one] Очки даёт одна карта: { $cards }.
       *[other] Очки дают карты { $cards }.
    }
strength-best = Старше ничего нет.
strength-can-make = Ещё можно собрать: { $hands }.
strength-at-best = В лучшем случае: { $hand }.
can-make = { $hand } с картой `{ $card }`
power-ttaengjabi = Ттэнджаби ловит любой ттэн от 1 до 9. В остальных случаях это мантхон, младшая комбинация.
power-amhaengeosa = Амхэноса ловит кванттэн 13 и 18. В остальных случаях это 1-ккыт.
power-gusa = Куса даёт право на переигровку, если ни у кого нет комбинации старше алли. В остальных случаях это 3-ккыт.
power-meong-gusa =
    Монтхонгури-куса даёт право на переигровку, если ни у кого нет комбинации старше, чем { $ceiling ->
        [nine] 9-ттэн
        [gwang] кванттэн 13 или 18
       *[jang] чанттэн
    }. В остальных случаях это 3-ккыт.
power-in-short-ttaengjabi = Младшая рука, но ловит ттэн от 1 до 9.
power-in-short-amhaengeosa = 1-ккыт, но ловит кванттэн 13 и 18.
power-in-short-gusa = 3-ккыт, но может дать переигровку.
power-in-short-meong-gusa = { power-in-short-gusa }

# Hands' names stay in the nominative, so these avoid the accusative.
why-beats = { $winner } старше, чем { $loser }.
why-catches = { $winner } ловит комбинацию «{ $loser }».
why-counts-as = { $hand } (идёт как { $rank })
why-outscores =
    { $winner } { $winner ->
        [one] очко
        [few] очка
       *[many] очков
    } против { $loser }.
why-tie = Ничья: { $hand }.
why-last-left = Все остальные спасовали.
why-nobody-else = Больше в раздаче никого не осталось.
why-bonus = Премия за ттэн ({ $hand }): каждый проигравший без ттэна доплачивает { $percent }% того, что поставил против победителя, насколько хватает фишек.
stage-before-second-card = до второй карты
stage-after-second-card = вторая карта сдана
stage-before-third-card = до третьей карты
stage-after-third-card = третья карта сдана
stage-round = раунд { $round } из { $rounds }

## Banners

occasion-gwangttaeng = { $hand }!
occasion-catch = { $hand } ловит!
occasion-rematch = Переигровка!
occasion-tie = Ничья: переигровка!
occasion-svara = Свара!
occasion-three-aces = Три туза!
occasion-three-sixes = Три шестёрки!
occasion-three-sevens = Три семёрки!

## What happens between two players

event-sees = { $other } показывает вам свои карты: { $cards }.
event-outscored = После вскрытия { $name } выбывает, а { $other } остаётся.
event-bonus = { $name } платит премию за ттэн: { $chips }. Её получает { $other }.

## Moves on offer

action-check = Чек
action-pping = Ппин (минимум) { $cost }
action-call = Уравнять { $cost }
action-ttadang = Ттадан (вдвое) { $cost }
action-quarter = Четверть { $cost }
action-half = Полбанка { $cost }
action-full = Полный банк { $cost }
action-all-in = Ва-банк { $cost }
action-die = Пас
action-bet = Поставить { $cost }
action-match = Уравнять { $cost }
action-raise = Повысить { $cost }
action-reveal = Вскрыться { $cost }
action-fold = Пас
action-rematch = Переиграть
action-stand = Не переигрывать
action-split = Поделить
action-svara = Свара
action-buy-in = Войти в переигровку { $cost }
action-pass = Отказаться
action-raise-to = { action-raise }
action-join-svara = Ввариться { $cost }
action-blind = Втёмную { $cost }
action-look = Смотреть карты
action-compare = Вскрыться с соседом { $cost }
ask-blind = { $who }: ставите втёмную или смотрите карты? После тёмной остальные платят вдвое.

## Moves that have been made

moved-check = говорит «чек»
moved-pping = ставит минимум, { $cost }
moved-call = уравнивает { $cost }
moved-ttadang = удваивает, { $cost }
moved-quarter = ставит четверть, { $cost }
moved-half = ставит полбанка, { $cost }
moved-full = ставит полный банк, { $cost }
moved-all-in = идёт ва-банк, { $cost }
moved-die = пасует
moved-bet = ставит { $cost }
moved-match = уравнивает { $cost }
moved-raise = повышает, { $cost }
moved-raise-to = повышает до { $cost }
moved-reveal = вскрывается за { $cost }
moved-fold = пасует
moved-rematch = требует переигровки
moved-stand = не переигрывает
moved-split = предлагает поделить
moved-svara = объявляет свару
moved-buy-in = входит в переигровку за { $cost }
moved-join-svara = вваривается за { $cost }
moved-pass = отказывается
moved-blind = ставит втёмную { $cost }
moved-look = смотрит карты
moved-compare = вскрывается с соседом ({ $other }) за { $cost }
forced-time = Время вышло · { $move }
forced-left = Уже не за столом · { $move }

## Moves that are refused

move-not-your-turn = Сейчас не ваш ход. Чей он, видно в сообщении стола.
move-not-offered = Сейчас такой ход недоступен. Нажимайте кнопки в последнем сообщении стола.
move-amount-range = Введите целое число от { $least } до { $most }. Чтобы поставить всё, нажмите **Ва-банк**.

## Why a move is not offered

missing-check = В секе нет чека: ставьте или пасуйте.
missing-second-check = Чек бывает один раз: ставьте или пасуйте.
missing-raise-laps = Ваши ходы для повышения кончились.
missing-raise-all-in = Повысить нельзя: остальные пошли ва-банк.
missing-reveal =
    { $turn ->
        [0] Вскрыться можно, когда останутся двое.
       *[other] Вскрыться можно вдвоём или с { $turn }-го хода.
    }
missing-reveal-unpaid = Вскрыться можно, когда все уравняют.
