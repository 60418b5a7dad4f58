## The games

game-seotda = Сотта
game-seka = Сека
game-seotda-in-a-line = Корейская игра с цветочными картами: банк берёт тот, чьи две карты старше.
game-seka-in-a-line = Игра в три карты: банк берёт тот, у кого больше очков.

## Cards

card-hwatu = { $code }
card-hwatu-in-full =
    { $code } ({ $month ->
        [1] сосна
        [2] слива
        [3] вишня
        [4] глициния
        [5] ирис
        [6] пион
        [7] леспедеца
        [8] мискант
        [9] хризантема
       *[10] клён
    }, { $kind ->
        [G] светлая
        [A] животное
        [R] лента
       *[P] простая
    })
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
card-french-in-full = { card-french }
card-ambiguous = Какая именно карта месяца { $month }? Добавьте её букву: { $cards }.
card-count = В руке должно быть { $size } карты, а не { $count }: { $cards }
card-needs-suit = У карты «{ $text }» нет масти. Добавьте П, Ч, Б или Т либо значок: КП или К♠.
card-not-in-month = Карты «{ $text }» нет. В этом месяце есть { $cards }.
card-repeated = Карта { $card } указана дважды, а в колоде она одна.
card-ten-or-ace = «{ $text }» может быть и десяткой, и тузом. Пишите 10 или A: 10S, AS.
card-unknown-french = «{ $text }» — не карта для секи. Укажите достоинство от шестёрки до туза и масть: 7Т, 10Ч или К♠.
card-unknown-hwatu = «{ $text }» — не карта для сотты. Укажите месяц от 1 до 10 и вид (G, A, R, P или Q): 3G или 10R.
tag-shown = Открыта
tag-joker = Шаха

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
hand-score =
    { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }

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
power-ttaengjabi = Ттэнджаби ловит любой ттэн от 1 до 9. В остальных случаях это мантхон, младшая комбинация.
power-amhaengeosa = Амхэноса ловит кванттэн 13 и 18. В остальных случаях это 1-ккыт.
power-gusa = Куса даёт право на переигровку, если ни у кого нет комбинации старше алли. В остальных случаях это 3-ккыт.
power-meong-gusa =
    Монтхонгури-куса даёт право на переигровку, если ни у кого нет комбинации старше, чем { $ceiling ->
        [nine] 9-ттэн
        [gwang] кванттэн 13 или 18
       *[jang] чанттэн
    }. В остальных случаях это 3-ккыт.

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
stage-before-third-card = до третьей карты
stage-after-third-card = третья карта сдана
stage-round = раунд { $round } из { $rounds }

## Moves, for buttons and for each seat's last action

action-check = Чек
action-pping = Ппин (минимум) { $cost }
action-call = Уравнять { $cost }
action-ttadang = Ттадан (вдвое) { $cost }
action-quarter = Четверть { $cost }
action-half = Полбанка { $cost }
action-full = Полный банк { $cost }
action-all-in = Ва-банк { $cost }
action-die = Пас
action-bet = Ставка { $cost }
action-match = Уравнять { $cost }
action-raise = Повысить { $cost }
action-reveal = Вскрыться { $cost }
action-fold = Пас
action-rematch = Переиграть
action-stand = Не переигрывать
action-split = Поделить
action-svara = Свара
action-buy-in = Докупиться { $cost }
action-pass = Отказаться

move-not-your-turn = Сейчас не ваш ход. Чей он, видно в сообщении стола.
move-not-offered = Сейчас такой ход недоступен. Нажимайте кнопки в последнем сообщении стола.
move-amount-range = Введите целое число от { $least } до { $most }. Чтобы поставить всё, нажмите **Ва-банк**.
