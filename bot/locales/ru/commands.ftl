## The names of the commands: `slash-` and the English name. A name has no spaces or capitals, and differs from
## the others in its group.

slash-seotda = сотта
slash-seka = сека
slash-cards = карты
slash-rules = правила
slash-judge = рассудить
slash-help = помощь
slash-stats = статистика
slash-hands = раздачи
slash-settings = настройки
slash-table = стол
slash-table-show = показать
slash-table-leave = уйти
slash-table-close = закрыть
slash-table-rules = правила
slash-table-list = список
slash-table-remove = удалить
slash-chips = фишки
slash-chips-balance = баланс
slash-chips-daily = получить
slash-chips-refill = пополнить
slash-chips-give = подарить
slash-chips-top = лидеры
slash-chips-history = история
slash-tournament = турнир
slash-tournament-open = открыть
slash-tournament-status = таблица
slash-tournament-pause = пауза
slash-tournament-resume = продолжить
slash-tournament-cancel = отменить
slash-tournament-schedule = назначить
slash-tournament-nights = расписание
slash-admin = админ
slash-admin-settings = настройки
slash-admin-language = язык
slash-admin-timezone = пояс
slash-admin-chips = фишки
slash-admin-refills = пополнения
slash-admin-gifts = подарки
slash-admin-stakes = минимумы
slash-admin-channels = каналы
slash-admin-grant = выдать
slash-admin-take = забрать
slash-admin-leaderboard = лидеры
slash-admin-void = аннулировать
slash-admin-season = сезон
slash-admin-ban = бан
slash-admin-unban = разбан
slash-admin-inspect = проверить
slash-admin-log = журнал
slash-privacy = данные
slash-privacy-export = выгрузить
slash-privacy-delete = удалить

## The names of options, each the same in every command that has it

slash-option-allowed = разрешены
slash-option-amount = сумма
slash-option-by = по
slash-option-cap = предел
slash-option-cards = карты
slash-option-daily = ежедневные
slash-option-dms = личка
slash-option-fee = плата
slash-option-game = игра
slash-option-hands = руки
slash-option-jokers = шаха
slash-option-language = язык
slash-option-least = минимум
slash-option-member = участник
slash-option-most = максимум
slash-option-number = номер
slash-option-pace = темп
slash-option-ping = упоминание
slash-option-preset = набор
slash-option-prize = приз
slash-option-season = сезон
slash-option-squeeze = спойлер
slash-option-stake = минимум
slash-option-time = время
slash-option-starting = начальные
slash-option-starts-in = начало_через
slash-option-times = раз
slash-option-topic = вопрос
slash-option-void = аннулировать
slash-option-weekday = день
slash-option-zone = пояс

## Where the bot cannot run a table

bot-user-missing = На этот сервер добавили мои команды, но не меня самого, поэтому играть здесь я не могу. Тот, у кого есть право «Управлять сервером», может [пригласить меня](<{ $link }>). Фишки и настройки сохранятся.
thread-locked = Эта ветка заблокирована, и вести в ней стол я не могу. Разблокируйте её или перейдите в другой канал.
thread-private = Меня нет в этой приватной ветке, и вести в ней стол я не могу. Сначала упомяните меня здесь ({ $bot }), затем повторите команду.

## The menus for picking cards in the house rules

card-menu = { $setting }: { $suits }
card-menu-option = { $card } ({ $suit })
suit-french =
    { $suit ->
        [S] пики
        [H] червы
        [D] бубны
       *[C] трефы
    }
