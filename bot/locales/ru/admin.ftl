## Commands

command-admin = Настройки и исправления; нужно право «Управлять сервером»
command-admin-settings = Посмотреть настройки сервера
command-admin-language = Выбрать язык общих сообщений
command-admin-chips = Задать стартовые и ежедневные фишки
command-admin-refills = Настроить пополнения для тех, кому не хватает на раздачу
command-admin-gifts = Разрешить, ограничить или отключить подарки
command-admin-stakes = Задать пределы ставок за столами
command-admin-channels = Выбрать каналы для столов, подарков и общих страниц
command-admin-grant = Выдать участнику фишки
command-admin-take = Списать фишки у участника
command-admin-leaderboard = Убрать участника из таблицы лидеров или вернуть его
command-admin-void = Отменить раздачу в этом канале и вернуть всем фишки
command-admin-season = Начать новый сезон: у всех снова стартовые фишки (с подтверждением)
option-language = Личные ответы всегда приходят на языке самого игрока
option-starting = Сколько фишек получает новичок
option-daily = Сколько фишек можно получить раз в сутки (0 — отключить)
option-refill-amount = Сколько фишек даёт пополнение (0 — отключить)
option-refill-times = Сколько пополнений можно получить за сутки (0 — отключить)
option-gifts-allowed = Можно ли участникам дарить друг другу фишки
option-gift-cap = Сколько один участник может получить за сутки (если не указать, без ограничений)
option-least-stake = Наименьшая ставка стола
option-most-stake = Наибольшая ставка стола
option-loser = У кого списать фишки

language-auto = Язык сервера в Discord
language-en = English
language-ko = 한국어
language-ru = Русский

## Settings

settings-title = Настройки сервера
settings-saved = Сохранено.
settings-language = Язык: **{ $language }**
settings-chips =
    Стартовые фишки: **{ $starting }**
    Ежедневные фишки: **{ $daily ->
        [0] отключены
       *[other] { $daily }
    }**
settings-refills = Пополнения: по **{ $chips }**, до **{ $times }** в сутки
settings-refills-off = Пополнения: **отключены**
settings-gifts-uncapped = Подарки: **без ограничений**
settings-gifts =
    { $cap ->
        [0] Подарки: **отключены**
       *[other] Подарки: участник может получить до **{ $cap }** в сутки
    }
settings-stakes = Ставки: от **{ $least }** до **{ $most }**
settings-channels =
    { $count ->
        [0] Где открываются столы: **в любом канале**
       *[other] Где открываются столы: { $channels }
    }
channels-how = Дарить фишки и показывать страницы всем можно только там же. Ветки считаются частью своего канала. Уже открытые столы останутся.
channels-pick = Выберите до 25 каналов
channels-anywhere = Разрешить везде

post-not-here = На этом сервере я пишу только в { $channels }. Ничего не сделано: повторите там.
channels-all-gone = Не нахожу каналов, выбранных для меня на этом сервере: похоже, их удалили. Выбрать другие может участник с правом **Управлять сервером** через `/admin channels`.
post-too-soon = Слишком много сообщений подряд, поэтому ничего не сделано. Повторите через { $seconds } с.

admin-only = Для этого нужно право «Управлять сервером».
admin-amount-range = Нужно целое число от { $least } до { $most }. Ничего не изменилось.
admin-stakes-crossed = Наименьшая ставка ({ $least }) не может быть выше наибольшей ({ $most }). Ничего не изменилось.

## Corrections

admin-granted = Игроку { $name } выдано **{ $chips }**, баланс теперь { $balance }. В истории будет ваше имя.
admin-took = У игрока { $name } списано **{ $chips }**, баланс теперь { $balance }. В истории будет ваше имя.
take-too-much =
    { $in_play ->
        [0] У игрока { $name } всего **{ $balance }**.
       *[other] У игрока { $name } можно списать не больше **{ $balance }**. Ещё { $in_play } в игре до конца раздачи.
    }
admin-voided = Раздача отменена, все получили свои фишки обратно.

## Who is on the leaderboard

ranked-how = Участник, убранный из таблицы лидеров, сохраняет фишки и может играть. В меню есть и те, кто покинул сервер.
ranked-pick-off = Убрать из таблицы лидеров
ranked-pick-on = Вернуть в таблицу лидеров
ranked-now-off = Игрока **{ $name }** больше нет в таблице лидеров.
ranked-now-on = **{ $name }** снова в таблице лидеров.

## Seasons

season-question =
    { "" }**Начать сезон { $season }?** Отменить это будет нельзя.
    - Тройка лидеров будет объявлена здесь, а итоги сохранятся.
    - Баланс каждого участника станет **{ $chips }**.
    - Статистика в `/stats` обнулится. Прошлые раздачи и история фишек останутся.
    - Идущие сейчас раздачи на фишки будут отменены.
    - Платные турниры будут отменены.
season-confirm = Начать сезон { $season }
season-chips-changed = Стартовые фишки могли измениться после вопроса, поэтому ничего не сделано. Подтвердите ещё раз.
season-ended = **Сезон { $season } завершён.**
season-podium-title = Призёры сезона { $season }
season-place =
    { $medal } { $names }{ $more ->
        [0] { "" }
       *[other] { " " }и ещё { $more }
    } · { $chips }
season-standings = Все итоги: `/chips top season:{ $season }`
season-started = **Начался сезон { $season }.** У всех снова стартовый баланс: { $chips }.
season-already-started = Сезон { $season } уже начат, поэтому ничего не сделано.
season-hands-in-play = Раздачи ещё идут, поэтому сезон не начат. Повторите чуть позже.
button-cancel = Отмена
cancelled = Отменено. Ничего не изменилось.
