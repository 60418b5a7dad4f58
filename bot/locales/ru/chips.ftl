## Commands

command-chips = Ваши игровые фишки на этом сервере
command-chips-balance = Узнать, сколько фишек у вас или у другого участника
command-chips-daily = Получить бесплатные фишки, раз в сутки
command-chips-refill = Бесплатно пополнить фишки, когда не хватает на раздачу
command-chips-give = Подарить фишки другому участнику
command-chips-top = Лидеры по фишкам или по выигрышу в этом или прошлом сезоне
command-chips-history = Посмотреть все начисления и списания ваших фишек
option-top-by = По чему считать места (если не указать, по фишкам)
option-top-season = Прошлый сезон, чтобы посмотреть его итоги
choice-top-chips = По фишкам
choice-top-winnings = По выигрышу
option-whose = Участник (если не указать, то вы)
option-receiver = Кто получит фишки
option-chips = Сколько фишек

## Balances and daily chips

balance-own =
    У вас **{ $chips }** { $chips ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }.
balance-other =
    У игрока { $name } **{ $chips }** { $chips ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }.
balance-in-play = В игре ещё **{ $chips }**, всего { $total }.
daily-paid =
    Вы получили **{ $chips }** { $chips ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }, теперь у вас **{ $balance }**. Следующие можно получить { $when }.
daily-claimed = Сегодняшние фишки вы уже получили. Следующие можно получить { $when }.
claim-off = На этом сервере нет ежедневных фишек. Их может подарить другой игрок или выдать администратор.
claim-lower-stake = На стол с минимумом пониже вам хватит: попросите ведущего снизить его или откройте свой в свободном канале: `/сотта минимум:{ $stake }`.
claim-practice = Пока можно играть без фишек: откройте стол в свободном канале и нажмите **Добавить компьютер** или запишитесь в бесплатный турнир.
claim-and-play-on =
    { $claim }
    { $way_on }

## Refills

button-refill = Пополнить на { $chips }
claim-refill = Сейчас можно пополнить фишки на **{ $chips }**: `/фишки пополнить`.
claim-refill-and-daily =
    { claim-refill }
    { $daily }
refill-paid =
    Фишки пополнены на **{ $chips }**, теперь у вас **{ $balance }**. { $left ->
        [0] На сегодня это последнее пополнение.
       *[other] Осталось пополнений на сегодня: { $left }.
    }
refill-off = На этом сервере пополнений нет.
refill-not-needed =
    На раздачу вам ещё хватает: у вас **{ $chips }**{ $in_play ->
        [0] { "" }
       *[other] , из них { $in_play } в игре
    }. Пополнение дают, когда остаётся { $most } или меньше.
refill-none-left = Все пополнения на сегодня ({ $count }) вы уже получили. Новые появятся { $when }.
refill-after-gift = В день, когда вы дарили фишки, пополнений нет. Они появятся { $when }.

## Moving chips

gift-made =
    { $giver } дарит игроку { $receiver } **{ $chips }** { $chips ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }.
gift-to-self = Себе фишки подарить нельзя. Выберите другого участника.
gift-off = На этом сервере подарки отключены.
gift-too-much =
    { $in_play ->
        [0] Столько у вас нет: подарить можно не больше **{ $balance }**.
       *[other] Подарить можно не больше **{ $balance }**. Ещё { $in_play } в игре до конца раздачи.
    }
gift-over-cap = Здесь один участник может получить в подарок не больше { $cap } в сутки. Сегодня { $name } может получить ещё **{ $left }**.
chips-at-least-one = Нужна хотя бы 1 фишка.
chips-already-moved = Это уже сделано, второй раз фишки не переводились.
chips-past-largest = Тогда баланс игрока { $name } превысит предел: { $most }. Фишки остались на месте.
chips-no-bots = { $name } — бот, а у ботов фишек нет. Выберите человека.
chips-not-a-member = Пользователя { $name } нет на этом сервере. Выберите одного из участников.
chips-no-account = У игрока { $name } здесь нет ни фишек, ни статистики.

## The leaderboard

top-title = Таблица лидеров · сезон { $season }
top-title-final = Итоги · сезон { $season }
top-title-winnings = { $title } · выигрыш
top-line =
    { $yours ->
        [yes] ` { $place } ` **{ $name } · { $chips }** ← вы
       *[no] ` { $place } ` { $name } · { $chips }
    }
top-own =
    Вы на **{ $place }-м** месте, у вас { $chips } { $chips ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }.
top-own-winnings = Ваше место: **{ $place }**, итог за столом: { $gain }.
top-own-none = Вас нет в этой таблице.
top-empty = Здесь пока никого нет.
top-empty-final = Итоги этого сезона не сохранились.
top-no-season = Сезона { $season } здесь нет. На этом сервере идёт сезон { $current }.
top-footer-winnings = Чистый итог раздач, без подарков, ежедневных фишек и пополнений
top-footer = С учётом фишек в игре

## History

history-title = История ваших фишек, от новых записей к старым
history-empty = Записей пока нет.
history-line = **{ $change }** · { $reason } · баланс { $balance } · { $when }
reason-start = Стартовые фишки
reason-daily = Ежедневные фишки
reason-refill = Пополнение
reason-deal = Вход в раздачу { $number }
reason-unbet = Возврат непоставленных фишек из раздачи { $number }
reason-settlement = Расчёт за раздачу { $number }
reason-refund = Возврат за отменённую раздачу { $number }
reason-gift =
    { $way ->
        [in] Подарок от игрока { $name }
       *[out] Подарок игроку { $name }
    }
reason-grant = Выдано администратором { $name }
reason-take = Списано администратором { $name }
reason-season = Новый сезон (администратор { $name })
reason-erasure = Возвращено серверу при удалении данных
erased-member = *{ former-player }*
former-player = Бывший игрок

page-number = Страница { $number }
page-previous = Назад
page-next = Дальше
