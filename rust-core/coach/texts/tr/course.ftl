### The courses.

tab-rules = Kurallar
tab-strategy = Strateji
try-it = Dene
lesson-number = Ders { $number }/{ $total }
lesson-right = İşte bu!

course-basics = Temeller
course-basics-summary = Kurallar ve ilk fikirler, hamle hamle.
course-mastery = Ustalık
course-mastery-summary = Kuralları bilenler için tuzdık, dolu kuyu, oyun sonu ve açılışlar.
course-next-lesson = Sıradaki ders
course-finish = Bitiş
course-complete = Kurs tamamlandı
course-incomplete = Henüz bitmedi
course-onward = Sırada ne var?
course-unsolved = Çözülmeyi bekleyenler
course-to-mastery = Sıradaki kurs
course-to-game = Bir oyun oyna
course-to-game-detail = Öğrendiklerini bilgisayara karşı dene.
course-to-puzzles = Bulmaca çöz
course-to-puzzles-detail = En iyi hamleyi kendi başına bul.
chapter-tuzdyk = Tuzdık
chapter-big-pit = Dolu kuyular
chapter-tempo = Yedek hamleler
chapter-counting = Hesap
chapter-openings = Açılışlar

lesson-did-end = Bu hamle oyunu { $yours }–{ $theirs } bitiriyor.
lesson-did-give = Bu hamle rakibin sırasına { $stones } taş ekliyor.
lesson-allows-win = Şimdi rakip { $pit }. kuyuyu oynayıp kazanıyor.
lesson-allows-claim = Şimdi rakibin { $pit }. kuyusu senin { $landing }. kuyunu tuzdık yapabiliyor.
lesson-allows-capture = Şimdi rakibin { $pit }. kuyusu senin { $landing }. kuyundan { $stones } taş alabiliyor.
lesson-book-cost = Kitaba göre bu hamle yaklaşık { $stones } taş daha kötü.

lesson-rich-tuzdyk-title = Daha verimli tuzdık
lesson-rich-tuzdyk-task = Rakibin 1. ya da 6. kuyusunu tuzdık yapabilirsin, ama tek hakkın var. İyi seç.
lesson-rich-tuzdyk-success = Artık rakibin kendi hamleleri tuzdığına akıyor. 6. ve 7. kuyular en iyi yerlerdendir, 1. kuyu ise en kötüsüdür.
lesson-rich-tuzdyk-nudge = Rakibin iki kuyusunda 2 taş var. Hangi kuyuların oraya ulaşıyor?
lesson-rich-tuzdyk-trap = 1. kuyu en verimsiz tuzdıktır. Rakibin taşları oraya ancak tahtayı dolaşarak varır.

lesson-poor-tuzdyk-title = Kötü tuzdıktan vazgeç
lesson-poor-tuzdyk-task = Rakibin 1. kuyusu tuzdığın olabilir. Daha iyisi var mı?
lesson-poor-tuzdyk-success = 14 taş aldın, daha iyi bir tuzdık hakkın da duruyor. Burada bu, 1. kuyudaki tuzdıktan değerli.
lesson-poor-tuzdyk-nudge = En çok taş alan hamleyi ara.
lesson-poor-tuzdyk-trap = Tek tuzdık hakkın en kötü yere, 1. kuyuya gitti. Burada çok taş almak daha değerli.

lesson-bar-number-title = Numarayı önce sen al
lesson-bar-number-task = Rakip 4. kuyunu tuzdık yapmak üzere. Bunu kalıcı olarak engelle.
lesson-bar-number-success = Rakibin 4. kuyusu senin; artık o seninkini asla alamaz. Tek hamleyle hem saldırdın hem savundun.
lesson-bar-number-nudge = İki tuzdığın numarası aynı olamaz.

lesson-two-threats-title = Aynı anda iki tehdit
lesson-two-threats-task = Henüz tuzdık yok. Rakibin önleyemeyeceği bir tane hazırla.
lesson-two-threats-then = Rakip 2. kuyuyu kurtardı ama ötekini değil. Onu al.
lesson-two-threats-success = 2. ve 4. kuyuları birlikte tehdit ettin; hiçbir hamle ikisini de kurtaramazdı.
lesson-two-threats-nudge = Rakibin tek taşlarını ulaşabileceğin ikililere çevir.

lesson-feed-big-pit-title = Dolu kuyuyu besle
lesson-feed-big-pit-task = Dolu kuyun 6 taş alabilir ama acelesi yok. Onu besle ve 4. kuyuna gelen tehdidi karşıla.
lesson-feed-big-pit-success = Tehditteki taşlar ilerleyip dolu kuyunu besledi. İçinde 24 taş var ve rakibin hiçbir hamlesi onu alamıyor.
lesson-feed-big-pit-nudge = Rakibin hedeflediği kuyuyu oyna.
lesson-feed-big-pit-trap = Dolu kuyunu yalnızca 6 taş için harcadın, rakip de hemen 6 taş geri alabiliyor.

lesson-guard-big-pit-title = Çift tut
lesson-guard-big-pit-task = Rakip 19 taşını almak üzere. Dolu kuyunu bozmadan onları kurtar.
lesson-guard-big-pit-success = Artık 20 taş var; rakibin 5. kuyusundan gelen taş onu yalnızca tek yapar. Dolu kuyun da sende kaldı.
lesson-guard-big-pit-nudge = Dolu kuyunu çift yap.
lesson-guard-big-pit-trap = Taşlar kaçtı ama dolu kuyun taş almadan dağıldı. Onu sonraya sakla.

lesson-cash-big-pit-title = Hasat zamanı
lesson-cash-big-pit-task = 25 ve 21 taşlık iki dolu kuyun var; birinin vakti geldi. Say ve oyna.
lesson-cash-big-pit-success = 25 taş, bir tur ve 7 taş daha eder. Rakibin 2. kuyusuna her turda bir taş düştü: 10 taş 12 oldu.
lesson-cash-big-pit-nudge = Tur için 18 çıkar, kalanıyla çift bir kuyuyu hedefle.

lesson-spoil-big-pit-title = Nişanını boz
lesson-spoil-big-pit-task = Rakibin 26 taşlık kuyusu senin 22 taşını hedefliyor. Onları oynamadan savun.
lesson-spoil-big-pit-success = O kuyuda artık 27 taş var ve hedefi aşıyor: 2. değil, 3. kuyunda bitiyor.
lesson-spoil-big-pit-nudge = Rakibin dolu kuyusuna eklenen bir taş, bittiği yeri değiştirir.
lesson-spoil-big-pit-trap = { lesson-guard-big-pit-trap }

lesson-small-steps-title = Küçük adımlar
lesson-small-steps-task = Rakibin son taşı tuzdığına düşmek üzere. Onu bekle.
lesson-small-steps-then = Rakibe taş vermezsen hamlesi kalmaz.
lesson-small-steps-success = Atsırau! Sessiz hamleler 12 taşı sende tuttu ve 87–75 kazandın.
lesson-small-steps-nudge = Kendi sıranda kalan bir hamle bul.
lesson-small-steps-trap = 2 taş aldın ama rakibe oynayacak 4 taş verdin. Doğru oynarsa kaybedersin.

lesson-front-first-title = Önce öndekiler
lesson-front-first-task = Kendi sıranda kalan 3 hamle gerek. Hangisini önce oynadığın önemli.
lesson-front-first-then = Rakibin hamlesi bitene dek kendi sıranda kal.
lesson-front-first-success = Atsırau, 83–79! 8. kuyuya taş eklemeden önce orada yer açtın.
lesson-front-first-nudge = Arkadaki taşları oynamadan önce önde yer aç.
lesson-front-first-trap = Şimdi 8. kuyuda 3 taş var; sırana sığmazlar. Gereken bir hamleyi yitirdin.

lesson-take-moves-title = Hamlelerini elinden al
lesson-take-moves-task = İki hamle de 2 taş alıyor. Biri rakibin yedek hamlelerini de götürüyor.
lesson-take-moves-then = { lesson-small-steps-then }
lesson-take-moves-success = Atsırau! Aldığın taşın tuzdığına kadar 4 hamlesi vardı, bıraktığının ise yalnızca 1.
lesson-take-moves-nudge = Bir taş ne kadar gerideyse o kadar çok hamlesi vardır.
lesson-take-moves-trap = 2 taş aldın ama rakibin sırasının başında bol hamleli 4 taş kaldı.

lesson-first-pit-title = İlk kuyuna dikkat
lesson-first-pit-task = Rakibin son taşı 1. kuyuna geçmek zorunda. Buna hazır ol.
lesson-first-pit-success = Rakibin taşı boş kuyuya düşecek ve bir şey alamayacak. Sonra hamlesi kalmaz, sırandakiler senindir.
lesson-first-pit-nudge = Orada alınacak taş bırakma.

lesson-last-stone-title = Her taş önemli
lesson-last-stone-task = Rakibin 80 taşı var ve son taşını iki hamle alıyor. İkisini de sonuna kadar say.
lesson-last-stone-success = Haznendeki 70 ile sırandaki 12 taş 82 eder. 5. kuyu rakibin tuzdığını besler, oyun berabere biterdi.
lesson-last-stone-nudge = Son taşı al ve rakibin tuzdığına hiç taş bırakma.

lesson-their-count-title = Rakip için de say
lesson-their-count-task = 4 taş alabilirsin. Ama rakibin 77 taşı var: neyi tehdit ediyor?
lesson-their-count-success = Rakibin 9. kuyusu 6 taş alıp kazanacaktı. Tuzdığına taş verdin, ama doğru oynarsan oyun senin.
lesson-their-count-nudge = { lesson-feed-big-pit-nudge }

lesson-tuzdyk-counts-title = Tuzdığı da say
lesson-tuzdyk-counts-task = 4 taş daha gerek, tuzdığın yardım edecek. 2 hamlede kazan.
lesson-tuzdyk-counts-then = Tuzdığın seni 80 taşa getirdi. Oyunu bitir.
lesson-tuzdyk-counts-success = Tuzdığın 2 taş topladı, sen de 2 taş aldın: tam 82.
lesson-tuzdyk-counts-nudge = Tuzdığına kadar git ve 9. kuyuda bir taşı hazır tut.

lesson-no-escape-title = Kaçış yok
lesson-no-escape-task = 77 taşın var, 5 daha gerek. Rakibin kaçamayacağı bir tehdit kur.
lesson-no-escape-success = 1. kuyuyu hedefliyorsun. Rakip onu oynarsa 2. kuyu tek olur, ona da 8. kuyun ulaşır. Her durumda 6 taş alırsın.
lesson-no-escape-nudge = Rakibin 1. kuyusunu tek yap ve onu hedefleyen bir taş bırak.

lesson-first-move-title = İlk hamle
lesson-first-move-task = Sekiz ilk hamle 10 taş alır. Açılış kitabımız en az 6., 8. ve 9. kuyuları beğeniyor. Başka biriyle 10 taş al.
lesson-first-move-success = Kitapta küçük bir üstünlükle 4. kuyu birinci. En sık oynanan 7. kuyu ise dengeyi korur.
lesson-first-move-nudge = Yalnızca 1. kuyu taş almaz.

lesson-main-line-title = Tuzdığa karşı taş
lesson-main-line-task = Rakip 4. kuyunu tuzdık yaptı, sana taş gerek. İki hamle 12 taş alıyor. Kitap daha geridekini oynar.
lesson-main-line-then = Yine iki hamle 12 taş alıyor. Aynı şekilde seç.
lesson-main-line-success = 44–20 öndesin, rakibin ise tuzdığı var. Kitaba göre toplamda yalnızca biraz üstünsün.
lesson-main-line-nudge = Hangi kuyun rakibin 2. kuyusunda bitiyor?

lesson-mirror-reply-title = Aynısıyla karşılık ver
lesson-mirror-reply-task = İkinci oynuyorsun, rakip 7. kuyuyla açtı. Sen de 10 taş al ve ona alacak bir şey bırakma.
lesson-mirror-reply-success = Yine denge. Kitap 6., 7., 8. ve 9. kuyulara aynı kuyuyla karşılık verir.
lesson-mirror-reply-nudge = Rakibin yaptığı hamleyi dene.

lesson-ninth-reply-title = Yanıt olarak tuzdık
lesson-ninth-reply-task = Rakip 5. kuyuyla açtı ve orada 1 taş bıraktı. Taş almaya acele etme, tuzdık hazırla.
lesson-ninth-reply-then = Rakip 10 taş daha aldı ama 5. kuyusunda hâlâ 2 taş var. Onu tuzdık yap.
lesson-ninth-reply-success = Bu kadar erken bir tuzdık rakibin 20 taşını neredeyse karşılar. Kitap 2., 3., 4. ve 5. kuyulara 9. kuyuyla karşılık verir.
lesson-ninth-reply-nudge = En uzağa giden hamleyle oradaki taşı ikile.
