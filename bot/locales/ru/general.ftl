## Commands. A description has at most 100 characters.

command-seotda = Открыть в этом канале стол для сотты
command-seka = Открыть в этом канале стол для секи
command-table = Стол в этом канале
command-table-show = Показать стол заново внизу канала
command-table-leave = Выйти из-за стола
command-table-close = Закрыть стол после этой раздачи (ведущий или модератор)
command-table-rules = Посмотреть правила стола; ведущий может их изменить
command-cards = Посмотреть свои карты, видно только вам
option-cards = По две карты или по три
option-stake = Минимальная ставка (100, если в канале не играли с другой)
option-preset = Набор правил стола
option-jokers = Одна или две шахи, например 7Т 6Т, или «нет»
choice-cards-2 = 2 карты
choice-cards-3 = 3 карты

## Answers that any command may give

number = { $number }
done = Готово.
failed = У меня что-то пошло не так. Ваши фишки целы. Попробуйте ещё раз.
discord-failed = Discord не принял мой ответ. Ваш запрос мог выполниться, так что проверьте, прежде чем повторять.
not-saved = Не удалось сохранить, поэтому ничего не изменилось. Повторите чуть позже. Если не поможет, сообщите владельцу бота: возможно, диск заполнен или занят.
too-slow = Я не успел открыть форму. Нажмите кнопку ещё раз.
slow-down = Слишком быстро. Подождите несколько секунд и повторите.
servers-only = Я играю только на серверах. Используйте это в канале сервера.
not-your-button = Это чужая кнопка. Вызовите команду сами, и у вас будет своя.
not-an-amount = «{ $text }» — не целое число. Введите, например, 250, 1 000 или 1к.
command-outdated = Эта команда изменилась. Подождите минуту или перезапустите Discord и повторите.
permissions-missing =
    Чтобы вести здесь стол, мне { $count ->
        [1] нужно право
       *[other] нужны права
    }: **{ $permissions }**. Управляющий каналом может выдать { $count ->
        [1] его
       *[other] их
    } в настройках канала.
permission-view-channel = Просматривать канал
permission-send-messages = Отправлять сообщения
permission-send-messages-in-threads = Отправлять сообщения в ветках
permission-embed-links = Встраивать ссылки
permission-attach-files = Прикреплять файлы
