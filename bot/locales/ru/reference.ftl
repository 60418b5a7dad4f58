## Commands

command-rules = Научиться играть, задать вопрос или найти комбинацию, ход или правило
command-judge = Узнать, чьи карты выигрывают и почему
command-help = С чего начать и какие команды вам доступны
option-topic = Вопрос или название: сколько длится ход, свара, шаха, 9 ттэн
option-hands = Карты или комбинации: туз король 10 пик против 3 шестёрки, или 3G 7A против 9-ттэн

## /help

help-title = Сека и сотта на игровые фишки
help-start =
    1. Откройте стол: `/сека` (три карты) или `/сотта` (корейские цветочные карты).
    2. Друзья нажимают **Сесть**. Если вы одни, потренируйтесь: **Добавить компьютер** или `/играть`.
    3. Нажмите **Раздать**. Ваши карты появятся под сообщением стола, и видите их только вы.
    4. В свой ход нажмите кнопку: цена написана на ней. Банк берёт тот, чьи карты старше.

    Дальше стол сдаёт сам. Фишки для начала у вас есть, а `/фишки получить` каждый день даёт ещё. Если они кончатся, выручит `/фишки пополнить`.
help-commands = **Команды**
help-outside = Эти команды работают везде. Для стола с друзьями нужен сервер, на котором я есть: [пригласите меня](<{ $link }>).
help-command = - { $usage }: { $description }
help-play-money = Фишки нельзя ни купить, ни обменять на деньги.

## Around a page

reference-label = { $title } · { $game }
reference-names = **Названия:** { $names }
reference-item = - { $item }
reference-item-in-force = - **{ $item }** ← действует
reference-house-rule = **Правило стола «{ $rule }»**
reference-chart-line = - **{ $name }** ({ $cards }): { $note }
reference-alt-hand = { $hand }: { $cards }
reference-table-rules = По правилам стола в этом канале
reference-default-rules = По стандартным правилам
reference-at-this-table = **За этим столом:**
reference-more = Другие темы…
reference-share = Показать всем
reference-shared-by = Показывает { $name }
reference-already-shared = Вы это уже показали.
reference-table-changed = После этого ответа стол в канале изменился, и ответ мог стать другим. Ничего не опубликовано: спросите заново и поделитесь новым.
reference-not-found = На «{ $text }» у меня нет хорошего ответа. Спросите другими словами или начните отсюда:
reference-rule-by-default = **По умолчанию:** { $rules }
reference-rule-here = **За этим столом:** { $rules }
reference-in-game = **{ $game }:** { $answer }
reference-question = **{ $question }**
reference-unsure = Не уверен, что понял вопрос. Вот самые близкие ответы:
reference-topic-gone = Эта страница переехала. Найдите её через `/правила`.

## Odds

odds-percent = { $percent }%
odds-dealt = **Вероятность:** { $count } из { $total }, то есть { $share }.
odds-in-three = Из трёх карт собирается в { $share } случаев.
odds-heads-up = **Против одной случайной руки:** { $outcomes }.
odds-outcome =
    { $outcome ->
        [win] победа
        [tie] ничья
        [loss] поражение
       *[rematch] переигровка
    } { $share }
# Hands' names stay in the nominative, so these are headings and ranges, not sentences.
odds-against = **{ $outcome ->
        [win] Кого бьёт
        [tie] С кем ничья
        [loss] Кому проигрывает
       *[rematch] С кем возможна переигровка
    }:** { $hands }
odds-run = { $first } … { $last }
odds-never-met = { $hand } (но на обе не хватит карт)
odds-made-of = **Карты:** { $ways }
odds-made-by = **Как набрать:** { $ways }
odds-months =
    { $count ->
        [0] любые { $low } + { $high }
       *[other] любые { $low } + { $high } (кроме { $but })
    }
odds-scores = **Даёт:** { $scores }
odds-not-played = **По этим правилам такой комбинации нет.** Её карты — просто { $rank }.
odds-no-such-score = **По этим правилам столько очков набрать нельзя.**
odds-card = { $month } { ranking-kind }
odds-cards = { $first } + { $second }
odds-builds = **Основы:** { $ways }
odds-build = { $build } ({ $terms })
odds-bonus = - { $hands }: { $percent }%
odds-if-played = Сейчас это правило выключено. Если его включить:
odds-not-with-five-cards = **В игре в пять карт этого нет.** В ней только ттэн, ккыт и хван.

## Charts. A note stands beside the cards in a picture, so keep it short.

ranking-brights = Светлые { $low } + { $high }
ranking-gwangttaeng = Две светлые: 1 + 8 или 1 + 3
ranking-ttaeng = Пара, от 10 до 1
ranking-months = Месяцы { $low } + { $high }
ranking-sum = Сумма кончается на { $digit }
ranking-kkeut = Сумма кончается на 8…1
ranking-hwang = Основы нет
ranking-ttaengjabi = Особая: ловит ттэн от 1 до 9
ranking-amhaengeosa = Особая: ловит кванттэн 13 и 18
ranking-gusa = Переигровка: алли и ниже
ranking-meong-gusa =
    Переигровка: { $ceiling ->
        [nine] 9-ттэн
        [gwang] кванттэн 13, 18
       *[jang] чанттэн
    } и ниже
ranking-month =
    { $month } { $month ->
        [1] Сосна
        [2] Слива
        [3] Вишня
        [4] Глициния
        [5] Ирис
        [6] Пион
        [7] Леспедеца
        [8] Мискант
        [9] Хризантема
       *[10] Клён
    }
ranking-kind =
    { $kind ->
        [G] светлая
        [A] животное
        [R] лента
       *[P] простые
    }
ranking-kinds = { $kinds }
ranking-with-joker = { $hand }, с шахой
ranking-ranks =
    { $points ->
        [11] Туз
        [10] Король, дама, валет, десятка
       *[other] По номиналу
    }

## /judge

judge-hand = Рука { $number }
judge-hand-line = { judge-hand }: { $hand }
judge-winners =
    { $count ->
        [0] Переигровка
        [1] Выигрывает рука { $numbers }
       *[other] Ничья: руки { $numbers }
    }
judge-unless-rematch = { $verdict }, если не будет переигровки
judge-rematch =
    { $rule ->
        [auto] Куса (рука { $numbers }) ведёт к переигровке: все, кто не спасовал, получают новые карты и играют за тот же банк.
       *[ask] Куса (рука { $numbers }) даёт право на переигровку. Тогда все, кто не спасовал, получат новые карты и сыграют за тот же банк.
    }
judge-svara = Банк делят поровну, если никто из сыгравших вничью не объявит свару.
judge-guessed = Где указан только месяц или название комбинации, я подобрал подходящие карты.
judge-which-card = Какая карта месяца { $month } в руке { $number }? От этого зависит комбинация: { $hands }.
judge-build-alone = { $build } — это основа { $months } в сотте в пять карт, а играют две оставшиеся. Допишите их.
judge-skipped = Не считал картами: { $words }.
judge-as-shown = С картами ниже: **{ $verdict }**
judge-others-as-shown = В каждой строке остальные руки такие, как ниже.
judge-if-it-plays = - **{ $verdict }**, если рука { $number } играет { $hands }
judge-if-it-is = - **{ $verdict }**, если рука { $number } — { $hands }
judge-depends = Зависит от карт
judge-which-game = О какой игре речь? Такие руки есть в обеих.
judge-type-again = Введите руки ещё раз и уточните: { $choices }.
judge-nothing = Введите карты или названия комбинаций, а между руками — `против`: `Т♠ К♠ 10♠ против 3 шестёрки` или `3G 7A против 9-ттэн`.
judge-too-long = Слишком длинно: знаков { $length }, а можно не больше { $most }. Введите только карты, а между руками — `против`.
judge-card-count = В игре «{ $game }» сравнивают по { $size } карты, а в руке { $number } их { $count }. Между руками пишите `против`.
judge-too-many-hands = За столом не больше { $most } игроков, а рук указано { $count }.
judge-mixed-games = { $card } и { $other } — карты из разных игр. Укажите карты только для секи или только для сотты.
judge-not-in-deck = За этим столом колода из { $deck } карт, и карты { $card } в ней нет.
judge-month-used-up = Карт месяца { $month } указано слишком много: в колоде их всего { $count }.
judge-repeats-a-card = Этим рукам нужна одна и та же карта, поэтому я взял её дважды.
judge-seotda-card-count = В сотте в руке 2, 3 или 5 карт, а в руке { $number } их { $count }. Между руками пишите `против`.
judge-not-five-cards = Руки { $number } не бывает в игре в пять карт, поэтому сравнить её не с чем.
judge-no-such-hand = По этим правилам «{ $text }» не собрать.

## A typed bet

bet-unreadable = Не могу прочитать ставку «{ $text }». Введите число (`500`, `5 тысяч`), долю банка (`полбанка`, `75%`) или `ва-банк`.
bet-nothing-to-multiply = Ставок ещё не было, поэтому удваивать нечего. Введите число (`500`) или долю банка (`полбанка`).
