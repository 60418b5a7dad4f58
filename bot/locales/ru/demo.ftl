## The simulated server

demo-language = Русский
demo-server = Карточный вечер
demo-channel-cards = карты
demo-channel-lounge = болталка
demo-visitor = Гость
demo-friend = Друг

## Around the messages

demo-title = Сотта и сека: демо
demo-simulation = Симуляция
demo-notice = Это настоящий бот в симуляции Discord. Ничто не покидает этот компьютер.
demo-welcome = Добро пожаловать в #{ $name }
demo-how-to-start = Впервые играете? Нажмите «Уроки». Или нажмите «Раздать», или введите / для списка команд.
demo-learn = Уроки
demo-new-game = Новая игра
demo-new-game-note = Завершает игру в #{ $name } и сажает вас за стол с компьютерами.
demo-usual-rules = Обычные правила
demo-tournament = Турнир
demo-channels = Каналы
demo-direct-messages = Личные сообщения
demo-play-as = Открыть вкладку: { $name }
demo-jump = К новым сообщениям

## Messages, menus and forms

demo-app = БОТ
demo-used = { $name } использует
demo-a-command = команду
demo-original-deleted = Исходное сообщение удалено
demo-edited = (изменено)
demo-thinking = { $name } думает…
demo-only-you = Это видите только вы
demo-dismiss = Убрать
demo-spoiler = Спойлер
demo-unknown = неизвестно
demo-choose = Выберите
demo-done = Готово
demo-cancel = Отмена
demo-submit = Отправить

## The command box

demo-placeholder = Сообщение или / для команд
demo-send = Отправить
demo-enter-sends = Enter — отправить
demo-yes = Да
demo-no = Нет
demo-no-such-command = Команды { $text } нет. Введите /, чтобы увидеть все.
demo-option-missing = Этой команде нужен параметр { $option }.
demo-option-choices = Для параметра { $option } выберите одно из: { $choices }.
demo-option-number = Параметр { $option }: «{ $text }» — не целое число.
demo-option-unclear = «{ $text }» — это одно число или два? Одно пишите без пробелов, а перед каждым из двух укажите параметр, начиная с { $option }.
demo-option-least = Параметр { $option } должен быть не меньше { $least }.
demo-option-most = Параметр { $option } должен быть не больше { $most }.
demo-option-long = Наибольшая длина параметра { $option }: { $most }.
demo-option-extra = У этой команды нет параметра, к которому подходит «{ $text }».

## When something fails

demo-gone = Слишком поздно: этого варианта уже нет, и ничего не изменилось.
demo-command-not-here = Здесь эта команда вам недоступна.
demo-no-answer = Бот не ответил.
demo-refused = Симуляция Discord отклонила запрос: { $text }
demo-reconnecting = Связь потеряна. Пробуем снова…
demo-slow = Демо отвечает медленно. Ждём…
demo-not-sent = Действие не отправлено: демо не отвечало. Повторите его.
demo-stopped = Похоже, демо остановлено. Чтобы продолжить, запустите seotda-bot demo и откройте адрес, который выведет команда.
