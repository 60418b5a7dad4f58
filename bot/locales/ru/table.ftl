## The lobby

lobby-title = Стол: { $game }
lobby-amounts = Ставка **{ $stake }** · взнос { $ante } · лимит { $limit } · { $seconds } с на ход
lobby-house-rules =
    { $changes ->
        [0] Правила стола: { $preset }
       *[other] Правила стола: { $preset }, но:
    }
lobby-seats = **Места** ({ $taken } из { $seats })
lobby-host = { $name } (ведущий)
lobby-computer =
    { $name } ({ $level ->
        [hard] сильный
       *[easy] слабый
    })
lobby-how =
    { $alone ->
        [yes] Дождитесь, пока друг нажмёт **Сесть**, или добавьте компьютер, а потом нажмите **Раздать**.
       *[no] Чтобы играть, нажмите **Сесть**. **Раздать** может любой за столом.
    } Ваши карты появятся здесь, и увидите их только вы.
lobby-pick-preset = Ведущему: выберите набор правил
computer-name = Компьютер { $number }

notice-practice = Тренировочный стол: ваши фишки и статистика не меняются.
notice-accept = Пропускают раздачи, пока не нажмут **Принять**: { $names }
notice-own-chips = **Тренировка окончена: теперь за этим столом играют на ваши фишки.**
notice-changed = **Изменения от ведущего:** { $settings }
notice-sitting-out = Отдыхают, пока не нажмут **Сесть**: { $names }
notice-refill = Кончились фишки: { $names }. Нажмите **Пополнить**, чтобы играть дальше.
notice-broke = Не хватает фишек на раздачу (нужно { $need }): { $names }. Где их взять, покажет `/chips balance`.
notice-locked = Ведущий закрыл стол для новых игроков.
notice-paused = **Ведущий объявил перерыв.** Он закончится { $when }.
notice-next-hand = Следующая раздача { $when }.
notice-closing = После этой раздачи стол закроется.
closed-empty = Стол закрыт: все ушли. Новый откроет `/{ $command }`.
closed-away = Стол закрыт: игроки пропустили ход и потеряли места. Новый откроет `/{ $command }`.
closed-idle = Стол закрыт: за ним давно не играли. Новый откроет `/{ $command }`.
closed-asked = Стол закрыт. Новый откроет `/{ $command }`.
closed-unreachable = Стол закрыт: я не мог писать в этот канал. Новый откроет `/{ $command }`.
void-admin = **Раздача отменена модератором.** Все получили свои фишки обратно.
void-fault = **Раздачу не удалось продолжить, она отменена.** Все получили свои фишки обратно.
void-idle = **Раздача отменена:** в ней давно никто не ходил. Все получили свои фишки обратно.
void-restored = **Раздача отменена:** бот восстановлен из резервной копии. Все получили свои фишки обратно.
void-unreachable = **Раздача отменена:** я больше не могу писать в её канал. Все получили свои фишки обратно.
table-unreadable = После перезапуска не удалось восстановить стол в этом канале. Все получили свои фишки обратно. Новый стол откроет `/seotda` или `/seka`.

## Buttons

button-deal = Раздать
button-join = Сесть
button-leave = Уйти
button-sit-out = Отдохнуть
button-accept = Принять
button-table-refill = Пополнить
button-house-rules = Правила стола
button-how-to-play = Как играть
button-add-computer =
    Добавить компьютер ({ $level ->
        [hard] сильный
       *[easy] слабый
    })
button-remove-computer = Убрать компьютер
button-my-cards = Мои карты
button-show-cards = Показать карты
button-hint = Подсказка
button-pick = Выбрать
button-auto-fold = Автопас
button-auto-call = Автоколл
button-auto-call-at = Автоколл { $price }
button-all-in-to-stay = Ва-банк { $cost } (уравнять)
button-any-amount =
    { $action ->
        [bet] Ставка…
       *[raise] Повысить…
    }

## A hand in play

hand-title = { $game } · раздача { $number }
hand-title-practice = { $game } · тренировочная раздача
ask-betting = { $who }, ваш ход.
ask-show-one = { $who }: выберите, какую карту открыть.
ask-play-two = { $who }: выберите, какими двумя картами играть.
ask-rematch = { $who }: ваша куса даёт право на переигровку. Будете переигрывать?
ask-svara = { $who }: ничья. Делить банк или варить? Для свары хватит одного голоса.
ask-buy-in = { $who }: банк разыграют заново. Войдёте в игру или откажетесь?
prompt-deadline = Время выйдет { $when }.
prompt-thinking =
    { $count ->
        [1] { $names } думает…
       *[other] { $names } думают…
    }
prompt-pot =
    { $standing ->
        [0] Банк **{ $pot }**
       *[other] Банк **{ $pot }** · текущая ставка **{ $standing }**
    }
prompt-seat = { $name } · фишки: { $stack }
prompt-away = нет на месте
prompt-left = уже не за столом
prompt-removed = больше не за столом по решению ведущего
prompt-not-dealt-in = Ждут следующей раздачи: { $names }
prompt-press-my-cards = { $names }: нажмите **Мои карты**, чтобы увидеть их.
prompt-priced-out = Вход стоит { $price }. У этих игроков столько в раздаче не осталось (лимит — { $limit }): { $names }
shown-cards = { $cards }
shown-hand = { $cards } ({ $hand })
seat-folded = Пас
seat-won-by-folds = Все спасовали
seat-not-in-replay =
    { $replay ->
        [svara] Не в сваре
       *[other] Вне переигровки
    }
replay-rematch =
    { $count ->
        [1] **Переигровка из-за кусы.** Были карты:
       *[other] **{ $count }-я переигровка, из-за кусы.** Были карты:
    }
replay-tie =
    { $count ->
        [1] **Переигровка после ничьей.** Были карты:
       *[other] **{ $count }-я переигровка, после ничьей.** Были карты:
    }
replay-svara =
    { $count ->
        [1] **Свара.** Были карты:
       *[other] **{ $count }-я свара.** Были карты:
    }
replay-hand = { $name }: { $hand }

amount-title =
    { $action ->
        [bet] Ставка
       *[raise] Повышение
    }
amount-label = Какой станет текущая ставка?
amount-hint = От { $least } до { $most }, «половина» или «ва-банк»
all-in-confirm = Идёте ва-банк? Вы поставите все свои фишки: **{ $cost }**.
all-in-made = Вы пошли ва-банк.
all-in-cancelled = Ва-банк отменён.

## The reveal

reveal-winners =
    { $count ->
        [1] **Выигрывает { $names }.**
       *[other] **Банк делят { $names }.**
    }
reveal-seat = { $name } **{ $gain }**
reveal-total = итого { $net }
reveal-main-pot = **Основной банк: { $names }.**
reveal-pot = Кому достаётся банк в { $amount }: { $names }.
reveal-returned = { $names } забирает обратно { $amount }: больше никто не мог это выиграть.
reveal-bonus-paid = Платят: { $payments }
reveal-bonus-share = { $name } { $chips }
reveal-seated = За столом на следующую раздачу: { $names }
reveal-inactive = Вернутся в игру, нажав любую кнопку: { $names }
reveal-timed-out = Пропустили ход и потеряли место (вернуться — **Сесть**): { $names }
reveal-unseated = Пропустили три раздачи и потеряли место (вернуться — **Сесть**): { $names }
reveal-unseated-broke = Три раздачи были без фишек и потеряли место: { $names }. Где взять фишки, покажет `/chips balance`, а вернуться можно кнопкой **Сесть**.
alt-seat = { $name }: { $details }
alt-face-down = карты закрыты
closing-title =
    { $game }: итоги { $practice ->
        [yes] тренировки
       *[no] игры
    } за { $hands } { $hands ->
        [one] раздачу
        [few] раздачи
       *[many] раздач
    }
closing-best-hand = Лучшая рука: { $name }, **{ $hand }** ({ $cards })

## A player's own cards

own-cards = Ваши карты: { $cards }
own-hand = **{ $hand }** ({ $why })
own-tag = { $tag }: { $card }
own-compared = Карты игрока { $name }: { $hand }
alt-own-hand = Ваши карты, { $hand }: { $cards }
alt-last-card = Ваша последняя карта
dm-back-to-table = [Вернуться к столу]({ $link })
pick-show-one = **Какую карту вы откроете всем?**
pick-play-two = **Какими двумя картами вы играете?** Старшая комбинация названа выше, её кнопка зелёная.
pick-hand = { $hand } ({ $cards })
pick-made = Ваш выбор: { $pick }.
advance-fold-chosen = В свой ход вы спасуете или, если это бесплатно, скажете «чек». Нажмите ещё раз, чтобы отменить.
advance-call-chosen =
    { $price ->
        [0] В свой ход вы скажете «чек», если до вас никто не поставит.
       *[other] В свой ход вы поставите { $price }, если цена не изменится.
    } Нажмите ещё раз, чтобы отменить.
advance-not-betting = В этом торге у вас больше нет хода, поэтому ничего не выбрано.
advance-price-changed = Цена изменилась, поэтому ничего не выбрано. Посмотрите новую цену под своими картами.
advance-gone = Отменять нечего: ход уже сделан или больше не действует.
advice-chance = Ваш шанс выиграть — около **{ $percent }%**.
advice-move = Выбор компьютера: **{ $move }**.
advice-out-of-hand = Вы уже вышли из этой раздачи, так что решать нечего.
advice-practice-only = Подсказки есть только за тренировочным столом. Откройте новый стол и добавьте компьютер.

## Private notes

table-none = Здесь нет стола. Откройте его командой `/seotda` или `/seka`.
table-gone = Этот стол уже закрыт. Откройте новый командой `/seotda` или `/seka`.
table-stale = Эта кнопка устарела, и ничего не произошло. Нажимайте кнопки в последнем сообщении стола.
table-just-posted = Стол только что показан, он чуть выше. Показать его снова можно через несколько секунд.
table-already-open = В этом канале уже есть стол, он показан выше. Ведущий может изменить его через `/table rules`.
table-beyond-means = Для раздачи здесь нужно не меньше { $need }, а у вас { $balance }. Снизьте ставку через `/table rules` или добавьте компьютер для тренировки.
table-not-here = На этом сервере столы открываются только здесь: { $channels }.
table-too-many = На сервере открыто предельное число столов: { $most }. Сядьте за один из них или закройте лишний.
table-hosting-too-many = Вы уже ведёте предельное число столов на этом сервере: { $most }. Сначала закройте один из них или уйдите из-за него.
table-not-seated = Вы не за этим столом. Сначала нажмите **Сесть**.
table-already-seated = Вы уже за столом.
table-already-accepted = Вам нечего принимать.
table-full = Все места заняты, их здесь { $seats }. Подождите или откройте стол в другом канале.
table-removed = По решению ведущего вы больше не можете сесть за этот стол.
table-locked = Ведущий закрыл стол для новых игроков. Попросите открыть его или начните игру в другом канале.
table-is-closing = После этой раздачи стол закроется. Тогда можно будет открыть новый.
table-host-only = Это может только ведущий: { $host }.
table-cannot-remove = Этого игрока уже нет за столом.
table-close-not-allowed = Закрыть стол может только ведущий или модератор. Чтобы уйти, используйте `/table leave`.
table-void-not-allowed = Отменить раздачу может только модератор. Без этого параметра стол закроется после неё.
table-between-hands-only = Это возможно только между раздачами. Повторите, когда закончится эта.
table-not-in-hand = Вы не в этой раздаче. Чтобы попасть в следующую, нужно сидеть за столом и иметь фишек больше, чем взнос.
table-no-cards = У вас здесь нет карт. Нажмите **Сесть** и получите их в следующей раздаче.
table-no-cards-yet = Сейчас у вас нет карт. Они появятся в раздаче с вашим участием.
table-no-hand = Здесь сейчас не идёт раздача.
table-no-computers = За этим столом уже играли на свои фишки, и компьютер за него не сядет. Для тренировки откройте новый.
table-has-no-computer = За столом нет компьютера.
table-left = Вы вышли из-за стола.
table-sitting-out = Со следующей раздачи вы отдыхаете, место остаётся за вами. Вернуться — **Сесть**.
table-left-in-hand = Вы вышли из-за стола и спасуете, когда дойдёт ваш ход. Если вы пошли ва-банк, то останетесь до вскрытия.
table-rejoined = Вы за столом со следующей раздачи. Из этой вы вышли, поэтому всё равно спасуете в свой ход.
table-closed = Стол закрыт.
show-winner-only = Показать карты может только победитель этой раздачи.
table-too-few-chips =
    Для раздачи здесь { $need ->
        [one] нужна { $need } фишка
        [few] нужно { $need } фишки
       *[many] нужно { $need } фишек
    }, а у вас { $balance }. { $claim }
claim-now = Получите ежедневные фишки: `/chips daily`.
claim-later = Получить фишки через `/chips daily` снова можно будет { $when }.
deal-alone =
    { $computers ->
        [yes] Для раздачи нужны двое. Дождитесь соперника или нажмите **Добавить компьютер**.
       *[no] Для раздачи нужны двое. Дождитесь соперника.
    }
deal-accept-first = Условия стола изменились. Сначала нажмите **Принять**.
deal-not-accepted = Для раздачи нужны двое, а **Принять** ещё не нажали: { $names }
deal-sitting-out = Для раздачи нужны двое, а эти игроки отдыхают: { $names }
deal-paused = Сейчас перерыв. Раздать до его конца может только ведущий.
deal-others-broke =
    Для раздачи нужны двое, у кого не меньше { $need } { $need ->
        [one] фишки
       *[other] фишек
    }. Не хватает фишек: { $names }

## The host's controls

host-pause = Объявить перерыв…
host-minutes = Перерыв на { $minutes } минут
host-resume = Закончить перерыв
host-remove = Удалить игрока…
host-auto-deal =
    { $now ->
        [on] Выключить автораздачу
       *[off] Включить автораздачу
    }
host-lock =
    { $now ->
        [on] Пускать новых игроков
       *[off] Не пускать новых
    }
host-back = Назад
