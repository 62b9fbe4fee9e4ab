### The courses.

tab-rules = Правила
tab-strategy = Стратегия
try-it = Попробовать
lesson-number = Урок { $number } из { $total }
lesson-right = Верно!

course-basics = Основы
course-basics-summary = Правила и первые приёмы, ход за ходом.
course-mastery = Мастерство
course-mastery-summary = Туздыки, большие кучи, окончания и дебюты — для тех, кто знает правила.
course-next-lesson = Следующий урок
course-finish = Финиш
course-complete = Курс пройден
course-incomplete = Пройдено ещё не всё
course-onward = Что дальше?
course-unsolved = Осталось решить
course-to-mastery = Следующий курс
course-to-game = Сыграть партию
course-to-game-detail = Испытайте новые знания против компьютера.
course-to-puzzles = Решать задачи
course-to-puzzles-detail = Найдите лучший ход самостоятельно.
chapter-tuzdyk = Туздыки
chapter-big-pit = Большие кучи
chapter-tempo = Запас ходов
chapter-counting = Подсчёт
chapter-openings = Дебюты

lesson-did-end = Этот ход заканчивает партию со счётом { $yours }:{ $theirs }.
lesson-did-give = После этого хода кумалаков в ряду соперника на { $stones } больше.
lesson-allows-win = Теперь соперник выигрывает ходом из лунки { $pit }.
lesson-allows-claim = Теперь ход соперника из лунки { $pit } делает вашу лунку { $landing } туздыком.
lesson-allows-capture = Теперь ход соперника из лунки { $pit } берёт { $stones } в вашей лунке { $landing }.
lesson-book-cost =
    { $stones ->
        [one] По книге этот ход хуже примерно на { $stones } кумалак.
        [few] По книге этот ход хуже примерно на { $stones } кумалака.
       *[many] По книге этот ход хуже примерно на { $stones } кумалаков.
    }

lesson-rich-tuzdyk-title = Какой туздык богаче
lesson-rich-tuzdyk-task = Можно забрать лунку 1 или лунку 6 соперника, но туздык бывает лишь один. Выбирайте.
lesson-rich-tuzdyk-success = Теперь ходы самого соперника текут к вашему туздыку. Лунки 6 и 7 — из лучших мест, а лунка 1 — худшее.
lesson-rich-tuzdyk-nudge = В двух лунках соперника по 2. Какие ходы до них достают?
lesson-rich-tuzdyk-trap = Лунка 1 — самый бедный туздык: кумалаки соперника попадут туда, лишь обойдя доску.

lesson-poor-tuzdyk-title = Не всякий туздык хорош
lesson-poor-tuzdyk-task = Лунку 1 соперника можно сделать туздыком. Нет ли чего-то получше?
lesson-poor-tuzdyk-success = Вы взяли 14 и сохранили право на туздык получше. Здесь это дороже туздыка в лунке 1.
lesson-poor-tuzdyk-nudge = Поищите самое крупное взятие.
lesson-poor-tuzdyk-trap = Единственный туздык ушёл на худшее место — лунку 1. Здесь крупное взятие дороже.

lesson-bar-number-title = Займите номер первым
lesson-bar-number-task = Соперник грозит забрать вашу лунку 4. Помешайте этому раз и навсегда.
lesson-bar-number-success = Лунка 4 соперника ваша, и вашу ему уже не забрать. Один ход — и атака, и защита.
lesson-bar-number-nudge = У двух туздыков не бывает одного номера.

lesson-two-threats-title = Две угрозы сразу
lesson-two-threats-task = Туздыка пока нет. Подготовьте его так, чтобы соперник не смог помешать.
lesson-two-threats-then = Лунку 2 соперник спас, а другую — нет. Заберите её.
lesson-two-threats-success = Вы напали на лунки 2 и 4, и ни один ход не спасал обе.
lesson-two-threats-nudge = Превратите одиночные кумалаки соперника в двойки, до которых достаёте.

lesson-feed-big-pit-title = Растите большую кучу
lesson-feed-big-pit-task = Большая куча может взять 6, но это подождёт. Пополните её и отразите угрозу своей лунке 4.
lesson-feed-big-pit-success = Кучка ушла из-под удара и пополнила большую. В ней 24, и ни один ход соперника её не берёт.
lesson-feed-big-pit-nudge = Пойдите из лунки, в которую целится соперник.
lesson-feed-big-pit-trap = Большая куча потрачена всего на 6, и соперник может сразу взять 6 в ответ.

lesson-guard-big-pit-title = Держите чёт
lesson-guard-big-pit-task = Соперник грозит взять ваши 19 кумалаков. Спасите их, сохранив большую кучу.
lesson-guard-big-pit-success = Теперь в ней 20, и кумалак из лунки 5 соперника лишь сделает её нечётной. А куча осталась при вас.
lesson-guard-big-pit-nudge = Сделайте большую кучу чётной.
lesson-guard-big-pit-trap = Кумалаки ушли из-под удара, но большая куча потрачена без взятия. Приберегите её.

lesson-cash-big-pit-title = Пора собирать урожай
lesson-cash-big-pit-task = У вас две большие кучи, 25 и 21, и одна из них созрела. Сосчитайте и пустите её в ход.
lesson-cash-big-pit-success = 25 кумалаков — это круг и ещё 7. Лунка 2 соперника получила по кумалаку за круг: было 10, стало 12.
lesson-cash-big-pit-nudge = Отнимите 18 на круг, а остатком цельтесь в чётную кучку.

lesson-spoil-big-pit-title = Сбейте прицел
lesson-spoil-big-pit-task = Куча соперника из 26 кумалаков нацелена на ваши 22. Защититесь, не трогая их.
lesson-spoil-big-pit-success = Теперь в куче 27, и выходит перелёт: ход кончается в вашей лунке 3, а не 2.
lesson-spoil-big-pit-nudge = Лишний кумалак в куче соперника сдвинет конец её хода.
lesson-spoil-big-pit-trap = { lesson-guard-big-pit-trap }

lesson-small-steps-title = Мелкие шаги
lesson-small-steps-task = Последний кумалак соперника вот-вот упадёт в ваш туздык. Переждите его.
lesson-small-steps-then = Не давайте сопернику кумалаков, и ходить ему будет нечем.
lesson-small-steps-success = Атсырау! Тихие ходы сберегли дома 12 кумалаков, и вы победили 87:75.
lesson-small-steps-nudge = Найдите ход внутри своего ряда.
lesson-small-steps-trap = Вы взяли 2, но дали сопернику 4 кумалака для ходов. При точной игре это проигрыш.

lesson-front-first-title = Сначала передние
lesson-front-first-task = Нужны 3 хода внутри своего ряда. Порядок важен.
lesson-front-first-then = Оставайтесь в своём ряду, пока у соперника не кончатся ходы.
lesson-front-first-success = Атсырау, 83:79! Вы разгрузили лунку 8, прежде чем добавлять в неё.
lesson-front-first-nudge = Освободите место впереди, прежде чем двигать задние кумалаки.
lesson-front-first-trap = Теперь в лунке 8 лежат 3 кумалака, и в ваш ряд они не уместятся. Нужный ход потерян.

lesson-take-moves-title = Отнимите ходы
lesson-take-moves-task = Два хода берут по 2. Один из них ещё и лишает соперника запаса ходов.
lesson-take-moves-then = { lesson-small-steps-then }
lesson-take-moves-success = Атсырау! У взятого кумалака было 4 хода до вашего туздыка, а у оставшегося — только 1.
lesson-take-moves-nudge = Чем дальше от конца ряда кумалак, тем больше у него ходов.
lesson-take-moves-trap = Вы взяли 2, но в начале ряда соперника осталось 4 кумалака с большим запасом ходов.

lesson-first-pit-title = Помните о первой лунке
lesson-first-pit-task = Последнему кумалаку соперника придётся шагнуть в вашу лунку 1. Подготовьтесь.
lesson-first-pit-success = Кумалак попадёт в пустую лунку и ничего не возьмёт. Ходов у соперника не останется, и весь ряд достанется вам.
lesson-first-pit-nudge = Не оставляйте там добычи.

lesson-last-stone-title = Каждый кумалак на счету
lesson-last-stone-task = У соперника 80, и два хода берут его последний кумалак. Досчитайте оба до конца.
lesson-last-stone-success = 70 в казане и 12 в ряду — это 82. Ход из лунки 5 подарил бы кумалак туздыку и дал лишь ничью.
lesson-last-stone-nudge = Возьмите последний кумалак, ничего не уронив в туздык соперника.

lesson-their-count-title = Считайте и за соперника
lesson-their-count-task = Можно взять 4. Но у соперника 77: чем он грозит?
lesson-their-count-success = Ход соперника из лунки 9 брал 6 и выигрывал. Вы отдали кумалак туздыку, зато при точной игре победа ваша.
lesson-their-count-nudge = { lesson-feed-big-pit-nudge }

lesson-tuzdyk-counts-title = Туздык тоже в счёт
lesson-tuzdyk-counts-task = Нужно ещё 4, и туздык вам поможет. Выиграйте в 2 хода.
lesson-tuzdyk-counts-then = Туздык довёл ваш счёт до 80. Заканчивайте.
lesson-tuzdyk-counts-success = Туздык собрал 2, и 2 вы взяли сами: ровно 82.
lesson-tuzdyk-counts-nudge = Дойдите до своего туздыка и оставьте кумалак наготове в лунке 9.

lesson-no-escape-title = Спасения нет
lesson-no-escape-task = У вас 77, нужно ещё 5. Подготовьте взятие, от которого не уйти.
lesson-no-escape-success = Вы целитесь в лунку 1. Если соперник пойдёт из неё, нечётной станет лунка 2, а до неё достаёт ваша лунка 8. Так или иначе вы берёте 6.
lesson-no-escape-nudge = Сделайте лунку 1 соперника нечётной и держите её под прицелом.

lesson-first-move-title = Первый ход
lesson-first-move-task = Восемь первых ходов берут 10. Меньше всего нашей дебютной книге нравятся лунки 6, 8 и 9. Возьмите 10 другим ходом.
lesson-first-move-success = Первой в книге идёт лунка 4, с небольшим перевесом. Чаще всего играют лункой 7: она даёт равенство.
lesson-first-move-nudge = Ничего не берёт только лунка 1.

lesson-main-line-title = Кумалаки за туздык
lesson-main-line-task = Соперник забрал вашу лунку 4, и вам нужны кумалаки. Два хода берут по 12. Книга выбирает тот, что ближе к началу ряда.
lesson-main-line-then = Снова два хода берут по 12. Выберите так же.
lesson-main-line-success = Вы ведёте 44:20, а у соперника туздык. В итоге книга даёт вам лишь небольшой перевес.
lesson-main-line-nudge = Какой ход кончается в лунке 2 соперника?

lesson-mirror-reply-title = Зеркальный ответ
lesson-mirror-reply-task = Вы ходите вторым, соперник начал с лунки 7. Отыграйте 10 и не оставьте ему взятий.
lesson-mirror-reply-success = Снова равенство. На лунки 6, 7, 8 и 9 книга отвечает той же лункой.
lesson-mirror-reply-nudge = Попробуйте повторить ход соперника.

lesson-ninth-reply-title = Туздык в ответ
lesson-ninth-reply-task = Соперник начал с лунки 5 и оставил там 1 кумалак. Не спешите со взятием: готовьте туздык.
lesson-ninth-reply-then = Соперник взял ещё 10, но в его лунке 5 по-прежнему 2. Заберите её.
lesson-ninth-reply-success = Такой ранний туздык почти окупает 20 кумалаков соперника. На лунки 2, 3, 4 и 5 книга отвечает лункой 9.
lesson-ninth-reply-nudge = Сделайте там двойку самым дальним ходом.
