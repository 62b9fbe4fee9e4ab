### The courses.

tab-rules = Эрежелер
tab-strategy = Стратегия
try-it = Сынап көрүү
lesson-number = Сабак { $number }/{ $total }
lesson-right = Туура!

course-basics = Негиздер
course-basics-summary = Эрежелер жана алгачкы ыкмалар, бирден жүрүш менен.
course-mastery = Чеберчилик
course-mastery-summary = Эрежени билгендерге: туз, бай үй, оюндун аягы жана дебют.
course-next-lesson = Кийинки сабак
course-finish = Мара
course-complete = Курс аяктады
course-incomplete = Азырынча бүтө элек
course-onward = Андан ары эмне бар?
course-unsolved = Али чыгарыла электер
course-to-mastery = Кийинки курс
course-to-game = Оюн ойноо
course-to-game-detail = Үйрөнгөнүңүздү компьютерге каршы сынап көрүңүз.
course-to-puzzles = Маселе чыгаруу
course-to-puzzles-detail = Эң жакшы жүрүштү өз алдыңызча табыңыз.
chapter-tuzdyk = Туз
chapter-big-pit = Бай үй
chapter-tempo = Жүрүш кору
chapter-counting = Эсептөө
chapter-openings = Дебюттар

lesson-did-end = Бул жүрүш оюнду { $yours }:{ $theirs } эсеби менен бүтүрөт.
lesson-did-give = Бул жүрүш атаандаштын катарына { $stones } коргоол кошот.
lesson-allows-win = Эми атаандаш { $pit }-үйдөн жүрүп, жеңет.
lesson-allows-claim = Эми атаандаш { $pit }-үйдөн жүрүп, { $landing }-үйүңүздү туз кыла алат.
lesson-allows-capture = Эми атаандаш { $pit }-үйдөн жүрүп, { $landing }-үйүңүздөн { $stones } коргоол ала алат.
lesson-book-cost = Китеп боюнча бул жүрүш болжол менен { $stones } коргоолго начар.

lesson-rich-tuzdyk-title = Пайдалуу туз
lesson-rich-tuzdyk-task = Атаандаштын 1-үйүн же 6-үйүн туз кылса болот, бирок туз бирөө гана. Ойлонуп тандаңыз.
lesson-rich-tuzdyk-success = Эми атаандаштын өз жүрүштөрү тузуңузга карай агат. 6 жана 7-үйлөр — эң пайдалуулардан, 1-үй — эң начары.
lesson-rich-tuzdyk-nudge = Атаандаштын эки үйүндө 2 коргоолдон бар. Аларга кайсы жүрүш жетет?
lesson-rich-tuzdyk-trap = 1-үй — эң жарды туз. Атаандаштын коргоолу ага тактаны айланып гана жетет.

lesson-poor-tuzdyk-title = Начар тузду албаңыз
lesson-poor-tuzdyk-task = Атаандаштын 1-үйүн туз кылса болот. Андан жакшысы барбы?
lesson-poor-tuzdyk-success = 14 коргоол алдыңыз, туз алуу укугу да сакталды. Мында бул 1-үйдөгү туздан артык.
lesson-poor-tuzdyk-nudge = Эң чоң утушту издеңиз.
lesson-poor-tuzdyk-trap = Жалгыз тузуңуз эң начар орунга, 1-үйгө кетти. Мында чоң утуш баалуураак.

lesson-bar-number-title = Номерди мурда алыңыз
lesson-bar-number-task = Атаандаш 4-үйүңүздү туз кылганы турат. Буга биротоло жол бербеңиз.
lesson-bar-number-success = Атаандаштын 4-үйү сиздики, эми ал сиздикин эч качан ала албайт. Бир жүрүш — чабуул да, коргонуу да.
lesson-bar-number-nudge = Эки туздун номери бирдей болбойт.

lesson-two-threats-title = Кош коркунуч
lesson-two-threats-task = Азырынча туз алынбайт. Атаандаш токтото албагандай кылып даярдаңыз.
lesson-two-threats-then = Атаандаш 2-үйдү сактады, экинчиси калды. Ошону алыңыз.
lesson-two-threats-success = Сиз 2 жана 4-үйлөрдү катар мээледиңиз, экөөнү тең сактаган жүрүш жок эле.
lesson-two-threats-nudge = Атаандаштын жалгыз коргоолдорун өзүңүз жеткен жерде экөө кылыңыз.

lesson-feed-big-pit-title = Бай үйдү өстүрүңүз
lesson-feed-big-pit-task = Бай үйүңүз 6 коргоол ала алат, бирок шашпаңыз. Аны өстүрүп, 4-үйүңүздү да коркунучтан сактаңыз.
lesson-feed-big-pit-success = Коркунучтагы коргоолдор кетип, бай үйдү толуктады. Анда 24 бар, атаандаштын бир да жүрүшү аны ала албайт.
lesson-feed-big-pit-nudge = Атаандаш мээлеген үйдөн жүрүңүз.
lesson-feed-big-pit-trap = Бай үйүңүз болгону 6 коргоолго чачылды, ал эми атаандаш дароо 6 коргоол кайтара алат.

lesson-guard-big-pit-title = Жуп кармаңыз
lesson-guard-big-pit-task = Атаандаш 19 коргоолуңузду алганы турат. Аларды бай үйдү чачпай сактаңыз.
lesson-guard-big-pit-success = Эми анда 20 бар: атаандаштын 5-үйүнөн келген коргоол аны так гана кылат. Бай үй өзүңүздө калды.
lesson-guard-big-pit-nudge = Бай үйүңүздү жуп кылыңыз.
lesson-guard-big-pit-trap = Коргоолдор коркунучтан кетти, бирок бай үй утушсуз чачылды. Аны кийинкиге сактаңыз.

lesson-cash-big-pit-title = Олжону алыңыз
lesson-cash-big-pit-task = Бай үйлөрүңүздө 25 жана 21 коргоол бар, бирөөнүн кези келди. Санап, олжону алыңыз.
lesson-cash-big-pit-success = 25 коргоол — бир айлампа жана дагы 7. Атаандаштын 2-үйүнө эки жолу түштү: 10 эле, 12 болду.
lesson-cash-big-pit-nudge = Айлампага 18 кемитип, калганы менен жуп үйдү мээлеңиз.

lesson-spoil-big-pit-title = Мээлегенин бузуңуз
lesson-spoil-big-pit-task = Атаандаштын 26 коргоолдуу үйү сиздин 22 коргоолуңузду мээлеп турат. Аларды чачпай коргонуңуз.
lesson-spoil-big-pit-success = Эми ал үйдө 27 бар, жүрүш ашып кетет: 2-үйүңүздө эмес, 3-үйүңүздө бүтөт.
lesson-spoil-big-pit-nudge = Анын бай үйүнө бир коргоол кошсоңуз, жүрүшү башка жерде бүтөт.
lesson-spoil-big-pit-trap = { lesson-guard-big-pit-trap }

lesson-small-steps-title = Кыска кадамдар
lesson-small-steps-task = Атаандаштын акыркы коргоолу тузуңузга түшкөнү турат. Ошону күтүңүз.
lesson-small-steps-then = Атаандашка коргоол бербесеңиз, анын жүрүшү калбайт.
lesson-small-steps-success = Ат сыроо! Тынч жүрүштөр 12 коргоолду өзүңүздө сактады, сиз 87:75 эсеби менен уттуңуз.
lesson-small-steps-nudge = Өз катарыңыздан чыкпаган жүрүштү табыңыз.
lesson-small-steps-trap = 2 коргоол алдыңыз, бирок атаандашка жүрө турган 4 коргоол бердиңиз. Ал туура ойносо, утуласыз.

lesson-front-first-title = Адегенде алдыңкылары
lesson-front-first-task = Өз катарыңыздан чыкпаган 3 жүрүш керек. Ирети маанилүү.
lesson-front-first-then = Атаандаштын жүрүшү түгөнгөнчө өз катарыңызда калыңыз.
lesson-front-first-success = Ат сыроо, 83:79! 8-үйгө коргоол кошордон мурун, анда орун бошоттуңуз.
lesson-front-first-nudge = Арткы коргоолдорду жүрөрдөн мурун, алдынан орун бошотуңуз.
lesson-front-first-trap = Эми 8-үйдө 3 коргоол бар, алар катарыңызга батпайт. Керектүү жүрүштөн ажырадыңыз.

lesson-take-moves-title = Жүрүшүн тартып алыңыз
lesson-take-moves-task = Эки жүрүш 2 коргоолдон алат. Бирөө атаандашты жүрүш корунан да ажыратат.
lesson-take-moves-then = { lesson-small-steps-then }
lesson-take-moves-success = Ат сыроо! Сиз алган коргоолдун тузга чейин 4 жүрүшү бар эле, калганында — 1 гана.
lesson-take-moves-nudge = Коргоол канчалык артта жатса, жүрүшү ошончолук көп.
lesson-take-moves-trap = 2 коргоол алдыңыз, бирок атаандаштын катарынын башында жүрүшү көп 4 коргоол калды.

lesson-first-pit-title = Биринчи үйдү унутпаңыз
lesson-first-pit-task = Атаандаштын акыркы коргоолу аргасыз 1-үйүңүзгө түшөт. Ошого даяр болуңуз.
lesson-first-pit-success = Анын коргоолу бош үйгө түшүп, эч нерсе албайт. Андан кийин жүрүшү калбайт, катарыңыз өзүңүздүкү.
lesson-first-pit-nudge = Ал жерде утуп ала турган эч нерсе калтырбаңыз.

lesson-last-stone-title = Ар бир коргоол эсепте
lesson-last-stone-task = Атаандашта 80 бар, анын акыркы коргоолун эки жүрүш алат. Экөөнү тең аягына чейин санаңыз.
lesson-last-stone-success = Казандагы 70 менен катардагы 12 — баары 82. 5-үйдөн жүрсөңүз, тузга коргоол берип, тең чыкмаксыз.
lesson-last-stone-nudge = Акыркы коргоолун анын тузуна эч нерсе салбай алыңыз.

lesson-their-count-title = Атаандаш үчүн да санаңыз
lesson-their-count-task = 4 коргоол алса болот. Бирок атаандашта 77 бар: ал эмнени мээлеп турат?
lesson-their-count-success = Атаандаш 9-үйдөн жүрүп, 6 коргоол алып жеңмек. Тузуна коргоол бердиңиз, бирок туура ойносоңуз, утасыз.
lesson-their-count-nudge = { lesson-feed-big-pit-nudge }

lesson-tuzdyk-counts-title = Тузду да санаңыз
lesson-tuzdyk-counts-task = Дагы 4 коргоол керек, тузуңуз жардам берет. 2 жүрүштө утуңуз.
lesson-tuzdyk-counts-then = Туз сизди 80 коргоолго жеткирди. Оюнду бүтүрүңүз.
lesson-tuzdyk-counts-success = Туз 2 коргоол чогултту, өзүңүз 2 коргоол алдыңыз: дал 82.
lesson-tuzdyk-counts-nudge = Тузуңузга жеткен жүрүш жасап, 9-үйдө бир коргоол даяр кармаңыз.

lesson-no-escape-title = Кутулуу жок
lesson-no-escape-task = Сизде 77 бар, дагы 5 керек. Атаандаш кутула албаган утуш даярдаңыз.
lesson-no-escape-success = Сиз 1-үйдү мээледиңиз. Атаандаш андан жүрсө, 2-үйү так болот, ага 8-үйүңүз жетет. Кандай болсо да 6 аласыз.
lesson-no-escape-nudge = Атаандаштын 1-үйүн так кылып, аны мээлеген коргоол калтырыңыз.

lesson-first-move-title = Алгачкы жүрүш
lesson-first-move-task = Сегиз алгачкы жүрүш 10 коргоол алат. Дебют китебибизде 6, 8 жана 9-үйлөр төмөн бааланат. Башкасы менен алыңыз.
lesson-first-move-success = Китепте 4-үй бир аз артыкчылык менен биринчи турат. Эң көп жүрүлгөнү — 7-үй, ал теңдик берет.
lesson-first-move-nudge = 1-үй гана эч нерсе албайт.

lesson-main-line-title = Туздун ордуна коргоол
lesson-main-line-task = Атаандаш 4-үйүңүздү туз кылды, сизге коргоол керек. Эки жүрүш 12 коргоолдон алат. Китеп арткысын тандайт.
lesson-main-line-then = Дагы эки жүрүш 12 коргоолдон алат. Дал ошондой тандаңыз.
lesson-main-line-success = Сиз 44:20 эсеби менен алдыдасыз, атаандашта туз бар. Китеп боюнча артыкчылыгыңыз аз гана.
lesson-main-line-nudge = Кайсы жүрүшүңүз атаандаштын 2-үйүндө бүтөт?

lesson-mirror-reply-title = Күзгү жооп
lesson-mirror-reply-task = Сиз экинчи жүрөсүз, атаандаш 7-үйдөн баштады. 10 коргоол кайтарып, ага утуш калтырбаңыз.
lesson-mirror-reply-success = Эсеп тең. Китеп 6, 7, 8 жана 9-үйлөргө дал ошол үй менен жооп берет.
lesson-mirror-reply-nudge = Атаандаштын жүрүшүн кайталап көрүңүз.

lesson-ninth-reply-title = Жооп — туз
lesson-ninth-reply-task = Атаандаш 5-үйдөн баштап, анда 1 коргоол калтырды. Утууга шашпай, туз даярдаңыз.
lesson-ninth-reply-then = Атаандаш дагы 10 алды, бирок 5-үйүндө дагы эле 2 коргоол бар. Аны туз кылыңыз.
lesson-ninth-reply-success = Эрте туз анын 20 коргоолуна дээрлик тең. Китеп 2, 3, 4 жана 5-үйлөргө 9-үй менен жооп берет.
lesson-ninth-reply-nudge = Эң алыска жеткен жүрүш менен аны экөө кылыңыз.
