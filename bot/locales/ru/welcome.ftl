welcome-game = **{ $game }: добро пожаловать.**
welcome-price = Взнос за раздачу — **{ $ante }**, минимум — **{ $stake }**.
welcome-practice = Тренировка: взнос **{ $ante }**, минимум **{ $stake }**.
welcome-cards =
    { $dms ->
        [yes] Карты видны только вам: здесь и в личке.
       *[no] Ваши карты видны здесь только вам.
    }
welcome-ranking =
    { $specials ->
        [yes] Комбинации, от старшей к младшей, а затем особые
       *[no] Комбинации, от старшей к младшей
    }
welcome-alt-hand = { $hand } ({ $note })
button-stop-dms = Не писать в личку
dms-stopped = Карты больше не будут приходить в личные сообщения ни с одного сервера. Включить снова — `/настройки`.
time-to-read = На этот ход у вас ещё { $seconds } с, чтобы прочитать. Так бывает один раз в каждой игре.
tournament-cards-by-dm = Карты появляются за вашим столом и приходят в личные сообщения, если не отключить это в `/настройки`.

short-ranking-brights = светлые { $low } + { $high }
short-ranking-gwangttaeng = светлые 1+8, 1+3
short-ranking-ttaeng = пара
short-ranking-months = { $low } + { $high }
short-ranking-sum = сумма на { $digit }
short-ranking-kkeut = сумма на 8…1
short-ranking-hwang = основы нет
short-ranking-ttaengjabi = ловит ттэн 1–9
short-ranking-amhaengeosa = ловит 13 и 18
short-ranking-gusa = 4 + 9: заново
short-ranking-meong-gusa = 4 + 9: заново
short-ranking-with-joker = с шахой
short-topic-seka-set = три равных
short-topic-seka-suit = одна масть
short-topic-seka-aces = два туза
short-topic-seka-single = одна карта
short-topic-seka-sevens = семёрки
