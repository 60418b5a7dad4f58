## Commands

command-tournament = Игра на выбывание: от 2 до 60 участников
command-tournament-open = Открыть запись на турнир в этом канале
command-tournament-status = Посмотреть уровень, фишки игроков и выбывших
command-tournament-pause = Пауза после текущих раздач (организатор или модератор)
command-tournament-resume = Продолжить после паузы (организатор или модератор)
command-tournament-cancel = Отменить турнир и вернуть плату за участие (после старта только модератор)
option-tournament-game = Во что играть
option-tournament-preset = Набор правил (по умолчанию правила этого канала)
option-tournament-cards = Сколько карт у каждого (для сотты)
option-tournament-fee = Плата за участие, идёт в призовой фонд (по умолчанию бесплатно)
option-tournament-pace = Как часто растёт минимум (по умолчанию быстро)
option-tournament-starts-in = Через сколько минут начать автоматически: до суток, модераторам — до недели
choice-pace-fast = Быстро: каждые 3 минуты
choice-pace-normal = Обычно: каждые 6 минут

## Buttons

button-enter = Участвовать
button-withdraw-entry = Отказаться
button-start = Начать
button-fill = Добрать компьютеров
button-here = Я здесь
button-standings = Таблица
button-give-up = Сдаться
button-keep-playing = Играть дальше

## The sign-up

tournament-title = Турнир: { $game }
tournament-organiser = Организатор: { $who }
tournament-fee =
    { $fee ->
        [0] Участие **бесплатное**.
       *[other] Плата за участие: **{ $fee }**, она идёт в призовой фонд.
    }
tournament-terms =
    У каждого { $stack } турнирных фишек, побеждает последний оставшийся. Минимум начинается со { $stake } и растёт каждые { $minutes } { $minutes ->
        [few] минуты
       *[other] минут
    }.
tournament-turn = На ход даётся { $seconds } с.
tournament-entrants = **Участники** ({ $count } из { $most })
tournament-prizes = Призы: { $prizes }
tournament-prize = ` { $place } ` **{ $chips }**
tournament-one-table = Мест только { $seats }: для других столов нужны ветки, а { $why }
no-threads =
    { $why ->
        [create] у меня здесь нет права **Создать публичные ветки**.
        [send] у меня здесь нет права **Отправлять сообщения в ветках**.
        [both] у меня здесь нет прав **Создать публичные ветки** и **Отправлять сообщения в ветках**.
       *[channel] их я могу открывать только в обычном текстовом канале.
    }
tournament-starts-on-press = Чтобы играть, нажмите **Участвовать**. Если организатор не нажмёт **Начать**, запись закроется { $when }.
tournament-starts-at = Чтобы играть, нажмите **Участвовать**. Старт { $when } ({ $at }) или раньше, если организатор нажмёт **Начать**.
tournament-waits-for-channel = **Турнир начнётся, как только закроется стол в этом канале:** ветки я здесь открывать не могу. Иначе он будет отменён { $when }.
tournament-how-to-fill = **Добрать компьютеров** сажает их на свободные места и сразу начинает турнир.
tournament-reminder = **{ $title }** — старт { $when }.

## The standings

tournament-level = Уровень **{ $level }** · минимум **{ $stake }**
tournament-next-level = вырастет до { $stake } { $when }
tournament-late-entry =
    { $fee ->
        [0] Ещё можно нажать **Участвовать**, пока не кончился уровень и никто не выбыл.
       *[other] Ещё можно нажать **Участвовать** (плата — { $fee }), пока не кончился уровень и никто не выбыл.
    }
tournament-pausing = Турнир встанет на паузу, когда закончатся текущие раздачи.
tournament-resumes-by = Игра продолжится сама { $when }.
tournament-divided-at = Если никто не вернётся, { $when } призы разделят по числу фишек.
tournament-still-in = **В игре** ({ $count } из { $entrants })
tournament-stack =
    { $absent ->
        [yes] 💤 { $name }: **{ $stack }**
       *[no] { $name }: **{ $stack }**
    }
tournament-absent-key = 💤 — нет на месте, пока не нажмёт кнопку.
tournament-table-opening =
    { $number ->
        [0] Главный стол:
       *[other] Стол { $number }:
    }
tournament-threads-wait = Discord пока не даёт открыть ветки для столов. Попробую снова { $when } и упомяну всех, когда их стол будет готов.
tournament-place = ` { $place } ` { $name }
tournament-name =
    { $gave_up ->
        [yes] { $name } (сдаётся)
       *[no] { $name }
    }
tournament-out = **Выбыли:**
tournament-no-shows =
    { $fee ->
        [0] Не играли и сняты с турнира: { $names }
       *[other] Не играли и сняты с турнира, плата возвращена: { $names }
    }

## The tables

tournament-thread-name =
    { $number ->
        [0] Главный стол · турнир: { $game }
       *[other] Стол { $number } · турнир: { $game }
    }
hand-title-tournament =
    { $table ->
        [0] Турнир: { $game } · уровень { $level } · минимум { $stake }
       *[other] Турнир: { $game } · стол { $table } · уровень { $level } · минимум { $stake }
    }
tournament-level-rose = **Уровень { $level }: минимум вырос до { $stake }.**
reveal-tournament-stack =
    { $stack ->
        [0] выбывает
       *[other] фишки: { $stack }
    }
seat-gave-up = сдаётся
seat-no-show = снятие с турнира
tournament-waits-for-players = Ждём игроков с других столов.
tournament-waits-for-resume = **Пауза**, пока организатор или модератор не введёт `/турнир продолжить` или не истекут 15 минут, отведённые на все паузы турнира.
tournament-waits-for-return = **Пауза:** никого нет на месте. Чтобы продолжить, нажмите **Я здесь**.
closed-tournament = Игра за этим столом окончена.
void-tournament = **Раздача отменена:** турнир закончился.
tournament-has-begun = **Турнир начался.** Занимайте места:
tournament-go = { $who }: теперь ваш стол — { $table }.
tournament-go-final = { $who }: вы вышли за **финальный стол**, он в { $table }.

## The end

tournament-champion =
    { $count ->
        [1] { $names } выигрывает турнир!
       *[other] Первое место делят: { $names }
    }
tournament-divided = Турнир закончился без победителя
tournament-results = **Итоговые места**
tournament-ended-at = Закончился { $when }.
tournament-won = получает **{ $chips }**
tournament-ended-early =
    { $why ->
        [computers] Остались только компьютеры, поэтому места распределены по числу фишек.
        [divided] Все оставшиеся отсутствовали час, поэтому призы разделены по числу фишек.
       *[paused] Пауза длилась час, поэтому места распределены по числу фишек.
    }
tournament-no-record = Турнир с компьютерами не идёт в статистику.
tournament-podium-subtitle =
    { $pool ->
        [0] Участников: { $entrants }
       *[other] Участников: { $entrants } · призовой фонд { $pool }
    }
tournament-podium-alt = Пьедестал:
tournament-cancelled =
    { $why ->
        [expired] **Запись закрыта:** за час никто не нажал «Начать».
        [missed] **Турнир отменён:** в момент старта я был не в сети.
        [season] **Турнир отменён:** начался новый сезон.
        [table] **Турнир отменён:** канал был занят столом, а ветки я здесь открывать не могу.
        [too-few] **Турнир отменён:** записалось меньше двух игроков.
        [unplayed] **Турнир отменён:** играло меньше двух участников.
        [unreachable] **Турнир отменён:** я больше не могу писать в его канал или ветки.
       *[asked] **Турнир отменён.**
    }
tournament-fees-back = Плата за участие всем возвращена.
tournament-unreadable = **После перезапуска я не смог восстановить турнир этого канала, он отменён.** Плата за участие всем возвращена.

## Private notes

tournament-entered =
    { $fee ->
        [0] Вы записаны.
       *[other] Вы записаны, плата за участие — **{ $fee }**. Она вернётся, если вы откажетесь до старта.
    }
tournament-entered-late =
    { $fee ->
        [0] Вы в турнире и играете со следующей раздачи за вашим столом.
       *[other] Вы в турнире, плата — **{ $fee }**. Вы играете со следующей раздачи за вашим столом.
    }
tournament-withdrawn =
    { $fee ->
        [0] Вы отказались от участия.
       *[other] Вы отказались от участия, плата (**{ $fee }**) возвращена.
    }
tournament-your-table = Вы играете в { $table }, ваши фишки: **{ $stack }**.
tournament-resumed = Турнир продолжается.
tournament-give-up-question = **Сдаться?** Вернуться будет нельзя, а плата за участие останется в призовом фонде. Если за ваше место положен приз, вы его получите.
tournament-gave-up =
    { $place ->
        [0] Вы сдались. Место пока не определено: кто-то из участников может так и не начать игру.
       *[other] Вы сдались и заняли { $place }-е место.
    }
tournament-giving-up = Вы сдались и выбываете, когда закончится эта раздача.
tournament-none = На этом сервере нет турнира. Его откроет `/турнир открыть`.
tournament-elsewhere = Здесь нет турнира. Введите команду в { $channels }.
tournament-already-here = В этом канале уже есть турнир. Его покажет `/турнир таблица`.
tournament-too-many = Турниров на сервере уже { $most }, больше одновременно нельзя. Запишитесь в один из них или дождитесь его конца.
tournament-organising-already = Вы уже проводите другой турнир на этом сервере. Сначала он должен закончиться или быть отменён.
tournament-table-in-the-way = В этом канале открыт стол, а его место нужно турниру. Закройте его командой `/стол закрыть` или выберите другой канал.
tournament-cannot-start = Начать нельзя, пока в этом канале открыт стол. Пришлось бы играть в ветках, а { $why }
tournament-in-the-way = В этом канале идёт турнир. Откройте стол в другом.
tournament-fee-range = На этом сервере плата за участие может быть от 0 до { $most }.
tournament-too-far-ahead = Назначить старт позже чем через сутки ({ $minutes } мин) может только модератор.
tournament-no-such-preset = В игре «{ $game }» нет такого набора правил. Есть: { $presets }.
tournament-no-choice-of-cards = В игре «{ $game }» число карт не выбирают. Не указывайте этот параметр.
tournament-already-entered = Вы уже записаны.
tournament-in-another = Вы участвуете в турнире в { $channel }, а играть можно только в одном.
tournament-cannot-afford = Плата за участие — { $fee }, а у вас { $balance }. Ничего не списано.
tournament-full = Все места заняты ({ $most }).
tournament-too-late = Вступать уже поздно: первый уровень кончился или кто-то выбыл. Ничего не списано.
tournament-wait-for-all-in = Кто-то пошёл ва-банк. Попробуйте после этой раздачи: вступить можно, если никто не выбудет.
tournament-not-entered = Вы не участвуете в этом турнире.
tournament-you-never-played = Вы сняты с турнира, потому что после старта не нажали ни одной кнопки. Плата за участие, если она была, возвращена.
tournament-you-are-out = Вы уже выбыли из этого турнира.
tournament-has-started = Турнир уже начался. Ничего не изменилось.
tournament-not-started = Турнир ещё не начался.
tournament-over = Этот турнир окончен. Новый откроет `/турнир открыть`.
tournament-too-few =
    { $computers ->
        [yes] Для турнира нужны двое. Дождитесь участников или нажмите **Добрать компьютеров**.
       *[no] Для турнира нужны двое. Дождитесь участников.
    }
tournament-enter-first = Пока никто не записался. Сначала нажмите **Участвовать**.
tournament-computers-need-no-fee = Компьютеры играют только в бесплатных турнирах.
tournament-organiser-only = Это может только организатор или модератор.
tournament-moderator-only = Игра уже идёт, поэтому отменить турнир может только модератор. Чтобы выйти, нажмите **Сдаться**.
tournament-cancel-own = Вы участник, поэтому отменить турнир может только другой модератор или участник с правом **Управлять сервером**. Чтобы выйти, нажмите **Сдаться**.
tournament-already-paused = Турнир уже на паузе. Его продолжит `/турнир продолжить`.
tournament-no-pauses-left = Паузы в этом турнире исчерпаны: всего разрешено { $minutes } минут и не больше { $most } раз.
tournament-not-paused = Турнир не на паузе.
tournament-all-absent = Никого из оставшихся нет на месте. Игра продолжится, как только кто-то из них нажмёт кнопку.
tournament-runs-this-table = Это турнирный стол: игроков рассаживает и карты сдаёт сам турнир. Чтобы выйти, нажмите **Сдаться**. Модератор может прервать турнир командой `/турнир отменить`.

## Elsewhere

reason-fee = Плата за турнир
reason-fee_refund = Возврат платы за турнир
reason-prize = Приз турнира
stats-tournaments =
    { "" }**Турниры**
    Сыграно: { $entered } · побед: { $won } · в призах: { $placed }
    Призы за вычетом платы за участие: **{ $net }**
delete-in-tournament = Ничего не удалено: турнир, в котором вы играли, ещё идёт: { $channels }. Введите `/данные удалить`, когда он закончится.
