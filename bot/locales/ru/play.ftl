command-play = Игра в одиночку: лестница из пяти компьютеров и расклад дня
option-play-game = Какая игра
slash-play = играть

## The ladder

button-ladder-menu = Меню
button-ladder-play = Играть: { $name }
button-ladder-go-on = Продолжить: { $name }
button-next-hand = Дальше
ladder-title = { $game }: лестница
ladder-rung =
    { $state ->
        [beaten] ✅ { $number } · { $name }
        [next] 👉 **{ $number } · { $name }**
       *[later] 🔒 { $number } · { $name }
    }
ladder-how = У каждого по { $chips }, взнос растёт раз в { $hands } раздач. Заберите все фишки, чтобы подняться выше. Своими фишками вы не рискуете.
ladder-name-goose = Гусь
ladder-name-cuckoo = Кукушка
ladder-name-deer = Олень
ladder-name-boar = Кабан
ladder-name-crane = Журавль
ladder-habit-goose = Гусь слишком часто отвечает на ставки. Не блефуйте, а с сильными картами ставьте крупно.
ladder-habit-cuckoo = Кукушка слишком часто блефует. Не блефуйте в ответ и не пасуйте со средними картами.
ladder-habit-deer = Олень слишком часто пасует. Ставьте с любыми картами, а если он не сдаётся, отступайте.
ladder-habit-boar = Кабан никогда не блефует. Если он ставит, пасуйте со всем, кроме сильных карт.
ladder-habit-crane = Журавль играет по оптимальной стратегии, и слабостей у него нет.
ladder-hand = Соперник: { $name } · раздача { $number } · взнос { $ante }
ladder-ante-rises = Взнос растёт до **{ $ante }**.
ladder-won = Матч ваш! { $name } без фишек
ladder-lost = { $name } выигрывает матч
ladder-next = Следующий соперник: **{ $name }**.
ladder-at-the-top = Вы прошли всю лестницу.
ladder-stats = { $game }, лестница: ступень **{ $rung }** из { $rungs }, соперник — { $name }
ladder-stats-top = { $game }, лестница: **пройдены все { $rungs } ступеней**

## The daily deal

button-daily-deal = Расклад дня
button-daily-start = Начать
button-daily-score = Узнать счёт
daily-deal-title = { $game }: расклад дня · { $date }
daily-deal-terms = Десять ваших собственных раздач, соперник — { $name }. **Попытка одна**, подсказок нет. Очки даются за решения, а не за выигранные фишки.
daily-deal-tried = Сегодняшняя попытка уже использована. Новый расклад откроется { $when }.
daily-deal-next = Новый расклад откроется { $when }.
daily-deal-hand = Расклад дня · раздача { $number } из { $hands }
daily-deal-score = Счёт: **{ $score }** из { $most }
daily-deal-run =
    Серия: **{ $days }** { $days ->
        [one] день
        [few] дня
       *[other] дней
    }
daily-deal-ranking = **На этом сервере** (сыграло: { $players })
daily-deal-no-server = Откройте расклад дня на сервере, и этот счёт попадёт в его рейтинг.
daily-deal-pick = Разобрать раздачу
daily-deal-hand-points = Раздача { $number }: { $points } из { $most }
daily-deal-invitation = Попробуйте сами: `/играть`.

## Answers in /rules

answer-ladder = `/играть` — это лестница из пяти компьютеров в одном личном сообщении. Заберите все фишки у соперника, чтобы встретить следующего. У первых четырёх есть по слабости, о которой вы узнаете, проиграв. Ваши фишки не меняются.
answer-daily-deal = Расклад дня в `/играть` — десять раздач против компьютера с оптимальной стратегией: одна попытка в день в каждой игре, без подсказок. За решения в раздаче даётся до 10 очков, кто бы её ни выиграл. Карты у всех разные, а сложность примерно одна.
answer-outside-servers = `/уроки`, `/играть`, `/правила`, `/рассудить`, `/помощь`, `/настройки` и `/данные` работают и в личной переписке со мной, а если меня можно добавить в свой аккаунт, то везде. Для столов и фишек нужен сервер.
