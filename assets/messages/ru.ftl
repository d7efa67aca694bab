# Model-translated. en.ftl has the context and the limits of each message.

language-name = Русский

board-place = { $board ->
    [top-left] слева вверху
    [top-middle] сверху
    [top-right] справа вверху
    [middle-left] слева
   *[centre] в центре
    [middle-right] справа
    [bottom-left] слева внизу
    [bottom-middle] снизу
    [bottom-right] справа внизу
}
square-place = { $square ->
    [top-left] слева вверху
    [top-middle] сверху
    [top-right] справа вверху
    [middle-left] слева
   *[centre] в центре
    [middle-right] справа
    [bottom-left] слева внизу
    [bottom-middle] снизу
    [bottom-right] справа внизу
}

percival = Персиваль
player-number = Игрок { $number }
classic = Классика
ultimate = Супер
two-players = Вдвоём
by-message = По ссылке
level-gentle = Мягко
level-steady = Твёрдо
level-sharp = Остро
level-ladder = Лесенка
rung-number = Ступень { $rung }
marker-x = X
marker-o = O
marker-star = Звезда
marker-moon = Луна
marker-leaf = Лист
marker-fish = Рыба
colour-red = Красный
colour-blue = Синий
colour-cream = Кремовый
colour-black = Чёрный
colour-green = Зелёный
colour-yellow = Жёлтый
colour-sky = Голубой
colour-pink = Розовый
rules-standard = Обычные
rules-last-mark = Последний ход
rules-most-boards = По счёту
rules-standard-summary = Начинай где хочешь. Заполненное малое поле без ряда — ничьё. Если никто не собрал три поля в ряд, будет ничья.
rules-last-mark-summary = Начинай с поля в центре. Заполненное малое поле без ряда берёт тот, кто его заполнил. Если никто не собрал три поля в ряд, будет ничья.
rules-most-boards-summary = Начинай где хочешь. Заполненное малое поле без ряда — ничьё. Если никто не собрал три поля в ряд, побеждает тот, у кого их больше.
date = { $day } { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
} { $year }
wins = { $count ->
    [one] { $count } победа
    [few] { $count } победы
   *[many] { $count } побед
}
count-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
count-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}

board-title = Доска
undo = Отмена
hint = Совет
menu = Меню
review = Разбор
play-again = Ещё раз
back-to-review = К разбору
restart = Заново
pause = Пауза
tool-help = Справка
tool-sound = Звук
tool-fullscreen = Во весь экран
plate-draws = Ничьи
plate-draws-spoken = Ничьи: { $count }
plate-spoken = { $name }, знак «{ $marker }»: { $score }

status-thinking = Персиваль думает…
status-looking = Персиваль ищет совет…
status-your-turn = Твой ход.
status-practice-turn = Тренировка: твой ход.
status-turn = Ходит { $name }.
status-you-win = Твоя победа!
status-percival-wins = Победил Персиваль.
status-wins = Побеждает { $name }!
status-draw = Ничья.
status-was-practice = Это тренировка.
status-rung-up = Вверх, на ступень { $rung }!
status-rung-down = Дальше ступень { $rung }.
status-board-count = Счёт по полям { $count }:{ $other }.
high-score-moves = { $count ->
    [one] Рекорд: { $count } ход!
    [few] Рекорд: { $count } хода!
   *[many] Рекорд: { $count } ходов!
}
high-score-unbeaten = Рекорд: серия из { $count }!
high-score-streak = Рекорд: { $count } подряд!
play-in-board = Ходи на поле { board-place }.
play-anywhere = Ходи на любое светлое поле.
refusal-wrong-board = Не сюда. Ходи на поле { board-place }.
refusal-board-closed = Это поле закрыто. Ходи на любое светлое.
refusal-square-taken = Эта клетка занята.
refusal-game-over = Партия окончена.
refusal-percivals-turn = Минутку: ходит Персиваль.

played-classic = { $who ->
    [you] Ты ходишь в клетку { square-place }.
   *[other] { $name } ходит в клетку { square-place }.
}
played-ultimate = { $who ->
    [you] Ты ходишь на поле { board-place }, в клетку { square-place }.
   *[other] { $name } ходит на поле { board-place }, в клетку { square-place }.
}
played-and-won = { $who ->
    [you] Ты ходишь в клетку { square-place } и берёшь поле { board-place }.
   *[other] { $name } ходит в клетку { square-place } и берёт поле { board-place }.
}
hint-at-classic = Совет: клетка { square-place }.
hint-at-ultimate = Совет: поле { board-place }, клетка { square-place }.
percival-says = Персиваль говорит: { $line }
undone = Отменено.
restarted = Начинаем заново. «Отмена» вернёт прежнюю партию.

new-game = Новая партия
games = Партии
puzzles = Задачи
statistics = Статистика
menu-rules = Правила
copy-game = Копировать
paste-game = Вставить
paused = Пауза
paused-text = Не спеши. Персиваль умеет стоять смирно.
resume = Продолжить
reset-score = Сбросить счёт
reset-score-title = Сбросить счёт?
reset-score-text = { $one } и { $two } начнут счёт с нуля. Статистика и рекорды останутся.
reset-all = Сбросить всё…
reset-all-title = Сбросить всё?
reset-all-text = Результаты, ступени и оконченные партии всех игроков будут стёрты. Это можно отменить, пока открыта статистика.
reset-confirm = Сбросить
reset-keep = Оставить

games-all = Все
games-everyone = Все игроки
games-none = Партий пока нет. Каждая сыгранная партия сохраняется.
games-players = { $one } и { $two }
games-unfinished = { $count ->
    [one] Не окончена, { $count } ход
    [few] Не окончена, { $count } хода
   *[many] Не окончена, { $count } ходов
}
games-won = Победа: { $name }
games-drawn = Ничья
games-practice = Тренировка
games-copy = Копировать
games-delete = Удалить
games-deleted = Удалена.
games-newer = Более новые партии
games-older = Более старые партии
previous-player = Предыдущий игрок
next-player = Следующий игрок
back-up = В файл
restore = Из файла

statistics-results = Итоги
statistics-progress = Успехи
statistics-high-scores = Рекорды
statistics-of = Итоги: { $name }.
tally = { $won ->
    [one] { $won } победа
    [few] { $won } победы
   *[many] { $won } побед
}, { $drawn ->
    [one] { $drawn } ничья
    [few] { $drawn } ничьи
   *[many] { $drawn } ничьих
}, { $lost ->
    [one] { $lost } поражение
    [few] { $lost } поражения
   *[many] { $lost } поражений
}
tally-assisted = С помощью: { tally }
streak-wins = серия { $streak }, лучшая { $best }
streak-unbeaten = без поражений { $streak }, рекорд { $best }
table-streak = Самая длинная серия побед
table-unbeaten = Серия без поражений
table-quickest = Самая быстрая победа
table-empty = Пока никого.
table-empty-assisted = Пока никого. Партии с советом или отменой хода не считаются.
progress-rung = Лесенка: ступень { $rung } из { $top }
progress-no-rungs = Выбери уровень «Лесенка». Победы ведут вверх.
progress-accuracy = Точность
progress-accuracy-latest = Точность: { $accuracy }% в прошлый раз
progress-no-accuracy = Открой разбор партии и узнай, как она сыграна.
progress-chart-spoken = { $count ->
    [1] График из одной точки: { $last }.
    [one] График из { $count } точки, от { $first } до { $last }.
   *[other] График из { $count } точек, от { $first } до { $last }.
}

game-copied = Партия скопирована, её можно отправить.
nothing-to-copy = Копировать пока нечего.
copy-failed = Не удалось скопировать партию.
paste-failed = Не удалось прочитать буфер обмена.
pasted-over = Партия вставлена. «Отмена» вернёт прежнюю.
practice-side = На этот раз твой знак — «{ $marker }».
game-forked = В другом окне сделан другой ход. Обе партии есть в разделе «Партии».
backup-made = Резервная копия готова.
backup-made-at = Резервная копия сохранена как { $path }.
file-failed = Не получилось: { $cause }
restore-done = { $count ->
    [0] Копия восстановлена.
    [one] Копия восстановлена: добавилась { $count } партия.
    [few] Копия восстановлена: добавились { $count } партии.
   *[many] Копия восстановлена: добавилось { $count } партий.
}
restore-nothing-new = Всё из этой копии уже здесь.
restore-newer = Эта копия сделана в более новой версии игры. Ничего не изменилось.
restore-refused = Ничего не изменилось.
storage-nearly-full = В браузере почти нет места. Нажми «В файл» в разделе «Партии», а потом удали часть партий.

saving-again = Сохранение снова работает. Ничего не пропало.
fault-disk-full = Игра не сохраняется: диск заполнен. Играть можно.
fault-read-only = Игра не сохраняется: папка данных только для чтения. Играть можно.
fault-not-a-folder = Игра не сохраняется: вместо папки данных файл. Играть можно.
fault-not-a-file = Игра не сохраняется: { $file } — не файл. Играть можно.
fault-unreadable = Игра не сохраняется: нет права читать { $file }. Играть можно.
fault-locked = Игра не сохраняется: данные заняты другим окном. Играть можно.
fault-storage-blocked = Игра не сохраняется: браузер закрыл хранилище. Играть можно.
fault-storage-full = Игра не сохраняется: в браузере нет места. Нажми «В файл» в разделе «Партии» и удали часть партий.
fault-newer-version = Игра не сохраняется: данные из более новой версии. Играть можно.
fault-other = Игра не сохраняется: { $cause }. Играть можно.
damage-empty = Сохранение повреждено: оно пустое.
damage-cut-short = Сохранение повреждено: оно обрывается.
damage-not-text = Сохранение повреждено: это не текст в UTF-8.
damage-not-a-save = Файл повреждён или не относится к этой игре.
damage-too-deep = Сохранение повреждено: слишком глубокая вложенность.
damage-too-large = Сохранение повреждено: оно больше { $limit } МБ.
damage-not-json = Сохранение повреждено: ошибка JSON в строке { $line }.
damage-wrong-value = Сохранение повреждено: в «{ $key }» неверное значение.
damage-bad-move = Сохранение повреждено: ход { $number }, «{ $text }», не по правилам.
save-mended = Всё, что читается, восстановлено, а исходник сохранён как { $file }.

subtitle = Крестики-нолики
play = Играть
continue = Дальше
your-name = Твоё имя
friends-name = Имя друга
player-name = Имя игрока { $number }
learn-ultimate-button = Уроки «Супер»
rule-set-button = Правила: { $rules }

settings = Настройки
settings-game = Игра
settings-comfort = Вид
start-now = Новая партия
settings-game-label = Следующая партия
settings-opponent = С кем играть
rung-of = Ступень { $rung } из { $top }
rung-down = Ступенью ниже
rung-up = Ступенью выше
ladder-explained = Победа — вверх, поражение — вниз.
settings-starter = Кто начинает
starter-you = Ты
starter-percival = Персиваль
starter-turns = По очереди
settings-rules = Правила «Супер»
settings-name = Имя
settings-marker = Знак
settings-colour = Цвет
settings-swap = Выберешь то же, что другой игрок, — вы поменяетесь.
settings-percivals-look = Этот знак и цвет берёт и Персиваль.
settings-look = Картинка
look-porch = Веранда
large-and-clear = Крупно и чётко
sound-off = Без звука
sound-on = Со звуком
settings-motion = Движение
motion-full = Обычное
motion-reduced = Поменьше
motion-by-system = Устройство просит меньше движения, поэтому всё плавно появляется и не движется.
motion-explained = Когда движения меньше, всё плавно появляется и не движется.
settings-language = Язык
language-of-device = Как на устройстве

card-close = Закрыть
card-previous-page = Предыдущая страница
card-next-page = Следующая страница
card-page = Страница { $number } из { $pages }

square-name = { $board ->
    [none] клетка { square-place }
   *[other] клетка { square-place } на поле { board-place }
}
    .into = { $board ->
        [none] клетку { square-place }
       *[other] клетку { square-place } на поле { board-place }
    }
square-label = { square-name }, { $mark ->
    [empty] пусто
   *[other] { $mark }
}
square-label-won = { square-label }, поле взято знаком «{ $owner }»
square-label-tied = { square-label }, поле ничьё
square-prompt = Теперь нажми номер клетки.
board-tag-free-move = Любое поле

hint-wins-classic = Ходи сюда: три в ряд — и победа.
hint-wins-line = Так ты соберёшь три поля в ряд и победишь.
hint-wins-count = Так закроется последнее поле, и у тебя их будет больше.
hint-fork = Вилка: два пути к победе, а закрыть можно только один.
hint-forced-win = { $count ->
    [one] Начни здесь, и победишь за { $count } ход.
    [few] Начни здесь, и победишь самое большее за { $count } хода. Я посчитал.
   *[many] Начни здесь, и победишь самое большее за { $count } ходов. Я посчитал.
}
hint-last-stand = При точной игре всё проигрывает. Попробуй так и надейся на промах.
hint-last-stand-block = При точной игре всё проигрывает. Закрой здесь и надейся на промах.
hint-last-stand-only = При точной игре всё проигрывает, и остался только этот ход.
hint-wins-board-then-game = Возьми поле { board-place }; потом поле { square-place } принесёт победу.
hint-wins-board = Три в ряд: поле { board-place } твоё.
hint-wins-board-last-mark = Последний ход отдаёт тебе поле { board-place }.
hint-blocks-classic = Закрой здесь, иначе эти два станут тремя в ряд.
hint-blocks-game = Так ты закроешь на поле { board-place } ряд, который стоил бы партии.
hint-blocks-board = Так ты закроешь ряд соперника на поле { board-place }.
hint-only-move = Это твой единственный ход.
hint-only-defence = Только так: после любого другого хода соперник сразу победит.
hint-holds-draw = Начни здесь, играй внимательно — и не проиграешь.
hint-holds-draw-lines = Через эту клетку идут { $count } свободных ряда. Играй внимательно — не проиграешь.
hint-earns-board = После любого ответа на поле { board-place } ты возьмёшь поле.
hint-sacrifice-board = Предложи поле { board-place }: взамен сможешь взять другое.
hint-sacrifice-free-move = Предложи поле { board-place }: взамен получишь свободный ход.
hint-double-threat = Так у тебя не один способ взять поле { board-place }.
hint-threat-classic = Два в ряд: сопернику придётся закрывать.
hint-threat = Два в ряд: ты грозишь взять поле { board-place }.
hint-harmless-board = Отправь соперника на поле { board-place }: ряда оно ему не даст.
hint-safe-send = Так соперник не сможет сразу взять поле { board-place }.
hint-limits-replies = { $count ->
    [one] На поле { board-place } { $count } ответ позволит тебе взять поле.
    [few] На поле { board-place } { $count } ответа позволят тебе взять поле.
   *[many] На поле { board-place } { $count } ответов позволят тебе взять поле.
}
hint-spoils-lines = { $count ->
    [one] Это портит { $count } ряд соперника на поле { board-place }.
    [few] Это портит { $count } ряда соперника на поле { board-place }.
   *[many] Это портит { $count } рядов соперника на поле { board-place }.
}
hint-open-lines = Через эту клетку идут { $count } ряда, которые могут дать тебе поле { board-place }.
hint-side-board = Отправь соперника на поле { board-place }: через него идут лишь два больших ряда.
hint-no-pair = На поле { board-place } соперник не поставит два в ряд. На другом смог бы.
hint-fresh-board = На поле { board-place } у соперника пусто, и двух в ряд не будет.
hint-best-found = Простой причины нет. Лучшего хода я не нахожу.

review-title = Разбор
review-working = Я разбираю партию. Полистай её, пока я думаю.
review-tidy-heading = Чистая партия
review-tidy = Перелома я не нахожу. Полистай и проверь.
review-start-heading = Пустая доска
review-start = Пока никто не ошибся.
review-move = Ход { $number }: { review-verdict }
review-move-unseen = Ход { $number }
review-verdict = { $verdict ->
    [turning-point] перелом
    [missed-win] мимо победы
    [slower-win] победа позже
    [already-lost] уже поздно
    [forced] вынужден
    [best] лучший
   *[sound] без вреда
    [slip] неточность
    [mistake] ошибка
    [blunder] зевок
}
review-unseen = До этого хода я ещё не дошёл.
review-played = { $mover ->
    [you] Твой ход — { square-name }.
    [me] Мой ход — { square-name }.
   *[friend] { $marker } ходит в { square-name.into }.
}
review-better = Ход получше: { square-name }.
review-reply = Лучший ответ — { square-name }.
review-missed-win = { $count ->
    [one] Была победа в { $count } ход.
    [few] Была победа в { $count } хода.
   *[many] Была победа в { $count } ходов.
}
review-slower-win = { $count ->
    [one] Это тоже побеждает, но была победа в { $count } ход.
    [few] Это тоже побеждает, но была победа в { $count } хода.
   *[many] Это тоже побеждает, но была победа в { $count } ходов.
}
review-already-lost = Партия была проиграна ещё на ходу { $number }.
review-forced = Другого хода не было.
review-best = Ничего лучше я не нахожу.
review-sound = Я бы сыграл иначе, но разница мала.
review-won = { $mover ->
    [you] Победа за тобой.
    [me] Победа за мной.
   *[friend] Побеждает { $marker }.
}
review-drawn = Этот ход закончил партию вничью.
review-allowed-most-boards = { $mover ->
    [you] После этого хода у меня больше полей.
    [me] После этого хода у тебя больше полей.
   *[friend] После этого хода больше полей имеет { $rival }.
}
review-allowed-win-at-once = { $mover ->
    [you] Этот ход позволил мне сразу победить.
    [me] Этот ход позволил тебе сразу победить.
   *[friend] Теперь { $rival } может сразу победить.
}
review-allowed-win = { $mover ->
    [you] Этот ход дал мне победу в { review-moves }.
    [me] Этот ход дал тебе победу в { review-moves }.
   *[friend] Теперь { $rival } может победить в { review-moves }.
}
review-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
review-allowed-draw = { $mover ->
    [you] Этот ход позволил мне добиться ничьей.
    [me] Этот ход позволил тебе добиться ничьей.
   *[friend] Теперь { $rival } может добиться ничьей.
}
review-allowed-board = { $mover ->
    [you] Этот ход позволил мне взять поле { board-place }.
    [me] Этот ход позволил тебе взять поле { board-place }.
   *[friend] Теперь { $rival } может взять поле { board-place }.
}
review-allowed-free-move = { $mover ->
    [you] Этот ход позволил мне выбрать любое поле.
    [me] Этот ход позволил тебе выбрать любое поле.
   *[friend] Теперь { $rival } может выбрать любое поле.
}
review-allowed-reply = { $mover ->
    [you] Этот ход дал мне хороший ответ.
    [me] Этот ход дал тебе хороший ответ.
   *[friend] Теперь { $rival } может хорошо ответить.
}
review-show-better = Звёздочкой отмечен ход получше.
review-show-win = Она отмечена звёздочкой.
review-show-first-choice = Мой выбор отмечен звёздочкой: { square-name }.
review-show-reply = Венком отмечен лучший ответ.
review-chance-fell = { $mover ->
    [you] Твои шансы упали с { $before }% до { $after }%.
    [me] Мои шансы упали с { $before }% до { $after }%.
   *[friend] Шансы знака «{ $marker }» упали с { $before }% до { $after }%.
}
review-chance = { $mover ->
    [you] Твои шансы были { $after }%.
    [me] Мои шансы были { $after }%.
   *[friend] Шансы знака «{ $marker }» были { $after }%.
}
review-graph = График, ход { $number }: { review-verdict }, { $name } — { $percent }%
review-graph-unseen = График, ход { $number }: ещё не разобран
caption-spoken = { $heading }. { $sentences }

percival-greets-plain = { $line ->
    [1] Привет! Давай играть.
    [2] Рад тебя видеть.
    [3] Не спеши.
    [4] Весёлой игры!
   *[5] Начнём?
}
percival-greets-dry = { $line ->
    [1] Добрый вечер.
    [2] Славный вечер для игры.
    [3] Рыба подождёт.
    [4] Будь как дома.
   *[5] Приступим?
}
percival-greets-friends = { $line ->
    [1] Я просто посмотрю.
    [2] Удачи вам!
    [3] Я буду тихо-тихо.
    [4] Весёлой игры!
   *[5] Можно посмотреть?
}
percival-wins-plain = { $line ->
    [1] Хорошая попытка! Ещё?
    [2] Спасибо за игру.
    [3] Может, в другой раз.
    [4] Было весело. Ещё?
   *[5] Пробуй дальше!
}
percival-wins-dry = { $line ->
    [1] Едва-едва. Ещё одну?
    [2] Мне сверху виднее.
    [3] Повезло. В основном.
    [4] Благодарю за партию.
   *[5] Терпение — моё ремесло.
}
percival-loses-plain = { $line ->
    [1] Победа! Молодец!
    [2] Твоя взяла!
    [3] Здорово!
    [4] Какая партия!
   *[5] У тебя получилось!
}
percival-loses-dry = { $line ->
    [1] Отлично. Правда.
    [2] Я засмотрелся на лягушку.
    [3] Перья отрастут.
    [4] Чистая работа.
   *[5] Цапле — ни слова.
}
percival-draws-plain = { $line ->
    [1] Никто не победил. Ещё?
    [2] Ничья!
    [3] Никто не проиграл.
    [4] Ничья. Хорошая игра!
   *[5] Поровну. Ещё одну?
}
percival-draws-dry = { $line ->
    [1] Поделим пополам.
    [2] Ровно, как озеро.
    [3] Никто не моргнул.
    [4] Учтивый исход.
   *[5] Тишь да гладь.
}
percival-applauds = { $line ->
    [1] Молодцы!
    [2] Какая партия!
    [3] Приятно было смотреть.
    [4] Хорошо сыграли.
   *[5] Ура!
}
percival-takes-board-plain = { $line ->
    [1] Это поле моё.
    [2] Одно есть!
    [3] Одно поле мне.
    [4] Я взял это поле.
   *[5] Это беру я.
}
percival-takes-board-dry = { $line ->
    [1] С твоего позволения.
    [2] Я за ним присмотрю.
    [3] Скромный улов.
    [4] Прости мой клюв.
   *[5] Только одно.
}
percival-loses-board-plain = { $line ->
    [1] У тебя есть поле!
    [2] Хороший ход!
    [3] Это поле твоё.
    [4] Отлично!
   *[5] Одно поле тебе.
}
percival-loses-board-dry = { $line ->
    [1] Ах.
    [2] Оно мне нравилось.
    [3] Учту.
    [4] Справедливо.
   *[5] А я строил планы.
}

lesson-task = { $lesson ->
    [1] Я сходил в клетку справа вверху, и тебе надо на поле справа вверху. Попробуй.
    [2] Твоя клетка выбирает моё поле. Отправь меня на поле слева внизу.
    [3] Три в ряд берут малое поле. Возьми поле в центре.
    [4] Я отправил тебя на закрытое поле: ходи на любое светлое. Возьми второе поле.
   *[5] Три поля в ряд — это победа. Возьми поле справа посередине.
}
lesson-nudge = { $lesson ->
    [2] Так я попаду на другое поле. Попробуй клетку слева внизу.
    [3] Почти. У тебя два знака в верхнем ряду поля в центре.
    [4] Почти. У тебя два знака в нижнем ряду поля слева посередине.
   *[5] Почти. У тебя два знака в верхнем ряду поля справа посередине.
}
lesson-praise = { $lesson ->
    [1] Верно! Лампа всегда освещает поле, где надо ходить.
    [2] Иду! Каждый твой ход выбирает моё следующее поле.
    [3] Оно твоё! Теперь это поле закрыто. Там больше не ходят.
    [4] Молодец! Свободный ход — подарок. Старайся мне его не дарить.
   *[5] Победа! Вот и вся наука.
}

help-title = Справка
help-tab-rules = Правила
help-tab-strategy = Советы
help-tab-controls = Кнопки
help-tab-credits = Об игре
help-learn = Уроки «Супер»
help-classic-heading = Классика
help-classic-line = По очереди занимайте пустые клетки. Побеждают три в ряд: поперёк, сверху вниз или из угла в угол.
help-classic-draw = Если поле заполнено, а трёх в ряд ни у кого нет, это ничья.
help-ultimate-heading = Супер
help-ultimate-aim = Девять малых полей образуют одно большое. Возьми три малых поля в ряд, чтобы победить.
help-ultimate-sending = Твоя клетка выбирает следующее поле. Ход в клетку справа вверху ведёт на поле справа вверху.
help-ultimate-closing = Три в ряд берут малое поле, и на нём встаёт твой большой знак. Взятое или заполненное поле закрыто.
help-ultimate-free-move = Отправили на закрытое поле? Это свободный ход: выбирай любое светлое.
help-rule-set = Твои правила: { $name }
help-next-rule-set = Со следующей партии: { $name }
help-build-heading = Побеждай, закрывай, строй
help-build = Закончи ряд, если можешь. Если нет, закрой чужой. Или займи центр либо угол: через них идёт больше рядов.
help-fork = Вилка: сразу два пути к победе. В классике закрыть можно только один.
help-big-line-heading = Строй большой ряд
help-big-line = Поле ценнее, если через него идёт много рядов. Есть два поля в ряд — бери третье.
help-sending-heading = Ты решаешь, где ходит соперник
help-sending = Каждый ход делает два дела: занимает клетку и выбирает поле сопернику. Сначала посмотри на это поле.
help-free-move-heading = Свободный ход — подарок
help-free-move = Отправишь соперника на закрытое поле — он пойдёт куда захочет. Старайся так не делать.
help-reply-heading = Думай об ответе
help-reply = Прикинь, куда тебя могут отправить. Иногда стоит отдать поле ради хода там, где нужно.
help-threats-heading = Вилка не всегда побеждает
help-threats = В игре «Супер» два пути взять поле бесполезны, пока ты туда не попадёшь. Осторожный соперник тебя туда не пустит.
help-practise-heading = Тренируйся с Персивалем
help-practise = На уровне «Мягко» он многое упускает, на «Твёрдо» видит твои промахи, на «Остро» — почти всё. Совет объяснит, чем хорош ход.
help-tap-term = Касание, щелчок
help-tap = Ставит знак, когда отпустишь. Чтобы передумать, сдвинь палец в сторону.
help-hover-term = Навести, держать
help-hover = Показывает, куда эта клетка отправит соперника.
help-arrows-term = Стрелки
help-arrows = Ходят по клеткам или по кнопкам.
help-enter-term = Enter, пробел
help-enter = Ставят знак или нажимают кнопку.
help-digits-term = От 1 до 9
help-digits = Клетка с этим номером, считая слева сверху. При свободном ходе: поле, потом клетка.
help-letters-term = U, H, P
help-letters = Отмена, совет, пауза.
help-escape-term = Esc, «Назад»
help-escape = Закрывают карточку, убирают совет или открывают меню.
help-tab-term = Tab
help-tab = К следующей кнопке, а с Shift — к предыдущей.
help-clipboard-term = Ctrl+C, Ctrl+V
help-clipboard = Копируют партию как текст или вставляют её.
help-restart-term = Заново
help-restart = Сразу начинает сначала. «Отмена» вернёт партию.
help-review-keys-term = В разборе
help-review-keys = Влево и вправо — на один ход. Вверх и вниз — по ошибкам. Коснись знака или графика, чтобы перейти туда, или пустой клетки, чтобы её испытать.
help-assisted = Партия с советом, анализом или отменой хода считается отдельно и не даёт рекорда.
help-about-heading = Cattail Landing { $version }
help-about = Код, рисунки, звуки и ум Персиваля созданы для этой игры. Это свободная программа под лицензией MIT или Apache 2.0.
help-type-heading = Шрифт
help-type = Libertinus Serif от авторов проекта Libertinus, под лицензией SIL Open Font License 1.1.
help-built-heading = Сделано с помощью
help-built = Rust, macroquad, tiny-skia, serde, Project Fluent и других свободных программ.
help-privacy-heading = Личные данные
help-privacy = Имена, партии и результаты остаются на этом устройстве, если ты их не отправишь. Игра не выходит в сеть.

review-complete = Разбор окончен.
previous-move = Предыдущий ход
next-move = Следующий ход
review-retry = Переиграть
analyse = Анализ
summary = Итог
summary-accuracy = Точность: { $percent }%
summary-errors = { $slips ->
    [one] { $slips } неточность
    [few] { $slips } неточности
   *[many] { $slips } неточностей
}, { $mistakes ->
    [one] { $mistakes } ошибка
    [few] { $mistakes } ошибки
   *[many] { $mistakes } ошибок
}, { $blunders ->
    [one] { $blunders } зевок
    [few] { $blunders } зевка
   *[many] { $blunders } зевков
}
summary-key = Неточность отнимает немного шансов на победу, ошибка — больше, зевок — много. Точность 100%, если ни один ход ничего не отнял.
summary-key-graph = Тёмная точка на графике — ошибка или упущенная победа, красная — зевок. Большая точка — перелом.

analysis-title = Анализ
analyse-game = Анализ этой партии
analysis-turn = Ходит { $marker }
analysis-won = Побеждает { $marker }
analysis-drawn = Ничья
analysis-over = Вернись и попробуй другой ход.
analysis-looking = Сейчас посмотрю…
analysis-best = Лучше всего: { square-name }, { $percent }%.
analysis-best-wins = Ход в { square-name.into } побеждает в { review-moves }.
analysis-best-draws = Лучше всего: { square-name }. Это ничья.
analysis-best-loses = Всё проигрывает. Попробуй { square-name.into }.
analysis-line = Я жду { $moves }.
analysis-key-numbers = Число — шансы этого хода на победу, из 100.
analysis-key-signs = Корона — победа, флаг — поражение, две черты — ничья.
analysis-in-game = Ход { $number } из { $count }
analysis-what-if = А если: ход { $number }
analysis-return = Назад к партии
analysis-clear = Очистить доску
square-label-prospect = { square-name }, пусто, { $result ->
    [win] победа
    [draw] ничья
    [loss] поражение
   *[chance] шансы { $percent }%
}{ $rank ->
    [best] , лучший ход
   *[other] { "" }
}
play-on = Играть
play-on-title = Играть отсюда
play-on-text = Следующий ход твой, партия тренировочная. Как играть Персивалю?

puzzles-daily = Задача дня
puzzles-daily-solved = Задача дня: решена
puzzles-collection = Сборник: решено { $solved } из { $count }
puzzles-length = { $moves ->
    [one] Победа в { $moves } ход
    [few] Победа в { $moves } хода
   *[many] Победа в { $moves } ходов
}: решено { $solved } из { $count }
puzzles-length-short =
    В { $moves }
    { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}
puzzles-own = Из твоих партий
puzzles-own-count = Из твоих партий: ещё { $count }
puzzles-own-searching = Персиваль смотрит твои партии…
puzzles-own-none = Упущенные победы будут ждать здесь.
puzzles-own-done = Все упущенные победы найдены.
puzzles-own-waiting = Победы, которые были у тебя в руках.
puzzle-title = Задача
puzzle-number = Задача { $number } из { $count }
puzzle-own-number = Шанс { $number } из { $count }
puzzle-received = Задача от друга
puzzle-game-solved = { $game } · решена
puzzle-task = Победа в { review-moves }
puzzle-begin = Твой знак — «{ $marker }», и ход твой.
puzzle-begin-own = В этой партии играет { $name }. Твой знак — «{ $marker }».
puzzle-good = Хорошо. Это мой лучший ответ.
puzzle-slower = Это тоже побеждает, но медленнее.
puzzle-played = Я сходил в { square-name.into }.
puzzle-thinking = Посмотрим…
puzzle-hint-spoken = Совет: { square-name }.
puzzle-wrong = Не этот ход
puzzle-ends-drawn = Так партия кончится вничью.
puzzle-ends-lost = Так партия кончится, и полей больше у меня.
puzzle-answer-wins = Я хожу в { square-name.into } и побеждаю.
puzzle-answer-wins-later = { $count ->
    [one] Я хожу в { square-name.into } и побеждаю через { $count } ход.
    [few] Я хожу в { square-name.into } и побеждаю через { $count } хода.
   *[many] Я хожу в { square-name.into } и побеждаю через { $count } ходов.
}
puzzle-answer-draws = Я хожу в { square-name.into } и держу ничью.
puzzle-answer-escapes = Я хожу в { square-name.into } и не вижу у тебя верной победы.
puzzle-solved = Решено
puzzle-praise = { $line ->
    [1] Молодец! Я не смог помешать.
    [2] Нашлось!
    [3] Я бы не сыграл лучше.
    [4] Верно. А я надеялся, что не заметишь.
   *[5] У тебя журавлиный глаз.
}
puzzle-previous = Предыдущая задача
puzzle-skip = Пропустить задачу
puzzle-try-again = Ещё раз
puzzle-next = Дальше
puzzle-hint = Совет
coach-done = Готово

lesson-number = Урок { $number } из { $count }
lesson-back = Назад
lesson-next = Дальше

help-tab-more = Ещё
help-games-heading = Партии сохраняются
help-games = В меню «Партии» есть все твои партии. Коснись любой, чтобы продолжить её или открыть разбор.
help-backup-heading = Резервная копия
help-backup = «В файл» в разделе «Партии» сохраняет всё в один файл. «Из файла» читает его здесь или на другом устройстве и ничего не стирает.
help-ladder-heading = Лесенка
help-ladder = Выбери уровень «Лесенка». Победишь — поднимешься, и Персиваль заиграет сильнее. Проиграешь — станет мягче. Фонарики показывают твою высоту.
help-review-heading = Разбор
help-review = После партии разбор покажет её перелом. Звёздочка отмечает ход получше, венок — лучший ответ. Упущенная победа становится задачей.
help-analysis-heading = Анализ
help-analysis = Открой его из разбора, партии или меню и ходи за обе стороны. Число — шансы на победу. Корона — верная победа, флаг — верное поражение, две черты — ничья. Ход 53 значит поле 5, клетка 3, считая слева сверху.
help-message-heading = Игра по ссылке
help-message = Выбери «По ссылке», сделай ход и нажми «Послать». Друг откроет ссылку, сходит и пришлёт свою.
help-analysis-keys-term = В анализе
help-analysis-keys = Запятая — шаг назад, точка — вперёд. Home и End — к первому и последнему ходу.

paste-empty = В буфере обмена нет партии.
paste-no-game = В этом тексте нет партии.
paste-too-long = Текст слишком длинный. Скопируй только партию или ссылку.
paste-cut-short = Вставить нельзя: текст обрывается. Попроси прислать его снова.
paste-two-games = В этом тексте две партии. Скопируй только одну.
paste-position = Это позиция без ходов, её нельзя вставить.
paste-needs-rules = Что это за игра? Напиши правила прямо перед ходами: classic, standard, last-mark или most-boards.
paste-unknown-rules = «{ $text }» — не название правил. Партия начинается с classic, standard, last-mark или most-boards.
paste-maybe-a-move = Вставить нельзя: неясно, ход ли «{ $text }». Скопируй только партию.
paste-misnumbered = Вставить нельзя: номера ходов идут не по порядку.
paste-wrong-result = Вставить нельзя: результат не сходится с ходами.
paste-unreadable = Вставить нельзя: ход { $number }, «{ $text }», не читается.
paste-game-over = Вставить нельзя: ход { $number }, «{ $text }», не по правилам. Партия уже окончена.
paste-wrong-game = Вставить нельзя: ход { $number }, «{ $text }», не по правилам. В классике ход — одна цифра, в игре «Супер» — две.
paste-wrong-board = Вставить нельзя: ход { $number }, «{ $text }», не по правилам. Он должен быть на поле { board-place }.
paste-board-closed = Вставить нельзя: ход { $number }, «{ $text }», не по правилам. Это поле закрыто.
paste-square-taken = Вставить нельзя: ход { $number }, «{ $text }», не по правилам. Эта клетка занята.
link-damaged = Ссылка по дороге оборвалась или изменилась. Попроси прислать её снова.
link-newer = Для этой ссылки нужна более новая версия игры.

send = Послать
paste-reply = Вставить
link-copied = Ссылка скопирована. Вставь её в сообщение.
sent-your-move = Твой ход! Открой или вставь это в Cattail Landing.
sent-so-far = Наша партия. Открой или вставь её в Cattail Landing.
sent-finished = Оконченная партия. Открой или вставь её в Cattail Landing.
sent-puzzle = { $count ->
    [one] Победишь в { $count } ход? Открой или вставь это в Cattail Landing.
    [few] Победишь в { $count } хода? Открой или вставь это в Cattail Landing.
   *[many] Победишь в { $count } ходов? Открой или вставь это в Cattail Landing.
}
link-own = Это твоя же ссылка. Пошли её другу.
link-older = Эта ссылка старее твоей партии. Ни один ход не отменён.
link-differs = Ход { $number } в ссылке — { $sent }, а в твоей партии — { $kept }. Обе партии есть в разделе «Партии».
status-send = Теперь пошли свой ход.
status-waiting = Ждём: ходит { $name }.
refusal-friends-turn = Сейчас ход друга. Дождись ссылки.
games-your-move = Твой ход
games-waiting = Ждём ответа
games-unsent = Ход не послан

export = Экспорт
export-text = Скопируй партию для другой программы.
export-utn = Копировать как UTN
export-uttt-ai = Ссылка на uttt.ai

backup-dialog-save = Сохранить резервную копию
backup-dialog-open = Выбрать резервную копию
backup-file-full = диск заполнен
backup-file-refused = у игры нет доступа к этому файлу
backup-file-missing = такого файла нет
backup-file-large = файл слишком велик для резервной копии
backup-file-none = сначала положи копию в { $folder }

page-title = Крестики-нолики Cattail Landing
page-short-title = Крестики
page-subtitle = Крестики-нолики
page-description = Крестики-нолики, классические и «Супер», на веранде у озера.
page-board = Доска
page-needs-javascript = Игре нужен JavaScript. Разреши его для этой страницы и обнови её.
page-needs-wasm = Игре нужен WebAssembly, а в этом браузере его нет или он выключен.
page-needs-simd = Игре нужен WebAssembly SIMD, а в этом браузере или устройстве его нет.
page-browsers = Подойдут Chrome 98, Firefox 113, Safari 16.4 и всё, что новее.
page-needs-webgl = Игре нужен WebGL, а в этом браузере его нет или он выключен. Включи в настройках аппаратное ускорение или попробуй другой браузер.
page-lost-graphics = Браузер отключил графику игры.
page-crashed = Игра остановилась.
page-reload-advice = Обнови страницу, чтобы продолжить.
page-reload-warning = Последние ходы не удалось сохранить. Если обновить страницу, они пропадут.
page-reload = Обновить
page-copy-by-hand = Браузер не дал скопировать. Скопируй отсюда:
page-paste-by-hand = Вставь партию сюда:
page-done = Готово

web-file-too-large = файл слишком велик
web-file-unreadable = браузер не смог прочитать файл

launcher-name = Крестики-нолики
android-file-unreadable = не удалось открыть файл
android-file-unwritable = не удалось создать файл. Возможно, в телефоне нет места
android-no-file-app = на этом устройстве нет приложения для файлов
