command-settings = Посмотреть или изменить, как приходят карты и напоминания о ходе
option-dms = Присылать ли карты ещё и в личные сообщения
option-ping = Когда упоминать вас в ваш ход
option-squeeze = Прятать последнюю карту и комбинацию под спойлер, чтобы открывать не спеша
choice-ping-now = Сразу
choice-ping-soon = Чуть позже (через 10 секунд)
choice-ping-never = Никогда

my-settings-title = Ваши настройки на всех серверах:
my-settings-dms =
    - Карты в личные сообщения (`dms`): **{ $state ->
        [on] Да
       *[off] Нет
    }**
my-settings-ping = - Упоминание в ваш ход (`ping`): **{ $when }**
my-settings-squeeze =
    - Последняя карта под спойлером (`squeeze`): **{ $state ->
        [on] Да
       *[off] Нет
    }**
