# Model-translated. en.ftl has the context and the limits of each message.

language-name = Deutsch

board-place = { $board ->
    [top-left] oben links
    [top-middle] oben mittig
    [top-right] oben rechts
    [middle-left] links mittig
   *[centre] in der Mitte
    [middle-right] rechts mittig
    [bottom-left] unten links
    [bottom-middle] unten mittig
    [bottom-right] unten rechts
}
square-place = { $square ->
    [top-left] oben links
    [top-middle] oben mittig
    [top-right] oben rechts
    [middle-left] links mittig
   *[centre] in der Mitte
    [middle-right] rechts mittig
    [bottom-left] unten links
    [bottom-middle] unten mittig
    [bottom-right] unten rechts
}

percival = Percival
player-number = Spieler { $number }
classic = Klassisch
ultimate = Ultimate
two-players = Zu zweit
by-message = Per Nachricht
level-gentle = Sanft
level-steady = Solide
level-sharp = Scharf
level-ladder = Leiter
rung-number = Sprosse { $rung }
marker-x = X
marker-o = O
marker-star = Stern
marker-moon = Mond
marker-leaf = Blatt
marker-fish = Fisch
colour-red = Rot
colour-blue = Blau
colour-cream = Creme
colour-black = Schwarz
colour-green = Grün
colour-yellow = Gelb
colour-sky = Hellblau
colour-pink = Rosa
rules-standard = Standard
rules-last-mark = Letzter Zug
rules-most-boards = Mehrheit
rules-standard-summary = Beginne, wo du willst. Ein volles kleines Brett ohne Reihe gehört niemandem. Hat niemand drei Bretter in einer Reihe, ist es unentschieden.
rules-last-mark-summary = Beginne im Brett in der Mitte. Ein volles kleines Brett ohne Reihe gehört dem, der es gefüllt hat. Hat niemand drei Bretter in einer Reihe, ist es unentschieden.
rules-most-boards-summary = Beginne, wo du willst. Ein volles kleines Brett ohne Reihe gehört niemandem. Hat niemand drei Bretter in einer Reihe, gewinnt, wer mehr hat.
date = { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
} { $year }
wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
count-games = { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
count-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}

board-title = Spielbrett
undo = Zurück
hint = Tipp
menu = Menü
review = Rückblick
play-again = Noch mal
back-to-review = Zum Rückblick
restart = Neustart
pause = Pause
tool-help = Hilfe
tool-sound = Ton
tool-fullscreen = Vollbild
plate-draws = Remis
plate-draws-spoken = Unentschieden: { $count }
plate-spoken = { $name }, mit { $marker }: { $score }

status-thinking = Percival denkt nach…
status-looking = Percival sucht einen Tipp…
status-your-turn = Du bist dran.
status-practice-turn = Übung: Du bist dran.
status-turn = { $name } ist dran.
status-you-win = Du gewinnst!
status-percival-wins = Percival gewinnt.
status-wins = { $name } gewinnt!
status-draw = Unentschieden.
status-was-practice = Das war eine Übung.
status-rung-up = Hinauf auf Sprosse { $rung }!
status-rung-down = Weiter auf Sprosse { $rung }.
status-board-count = { $count ->
    [one] { $count } Brett zu { $other }.
   *[other] { $count } Bretter zu { $other }.
}
high-score-moves = { $count ->
    [one] Rekord: { $count } Zug!
   *[other] Rekord: { $count } Züge!
}
high-score-unbeaten = Rekord: { $count }-mal unbesiegt!
high-score-streak = Rekord: { $count } in Folge!
play-in-board = Spiele im Brett { board-place }.
play-anywhere = Spiele in einem hellen Brett.
refusal-wrong-board = Nicht da. Spiele im Brett { board-place }.
refusal-board-closed = Dieses Brett ist zu. Spiele in einem hellen Brett.
refusal-square-taken = Dieses Feld ist besetzt.
refusal-game-over = Diese Partie ist vorbei.
refusal-percivals-turn = Moment: Percival ist dran.

played-classic = { $who ->
    [you] Du hast das Feld { square-place } gewählt.
   *[other] { $name } hat das Feld { square-place } gewählt.
}
played-ultimate = { $who ->
    [you] Du hast im Brett { board-place } das Feld { square-place } gewählt.
   *[other] { $name } hat im Brett { board-place } das Feld { square-place } gewählt.
}
played-and-won = { $who ->
    [you] Du hast mit dem Feld { square-place } das Brett { board-place } gewonnen.
   *[other] { $name } hat mit dem Feld { square-place } das Brett { board-place } gewonnen.
}
hint-at-classic = Tipp: Feld { square-place }.
hint-at-ultimate = Tipp: Brett { board-place }, Feld { square-place }.
percival-says = Percival sagt: { $line }
undone = Zurückgenommen.
restarted = Neu gestartet. „Zurück“ holt die alte Partie wieder.

new-game = Neue Partie
games = Partien
puzzles = Rätsel
statistics = Statistik
menu-rules = Regeln
copy-game = Partie kopieren
paste-game = Partie einfügen
paused = Pause
paused-text = Lass dir Zeit. Percival kann gut still stehen.
resume = Weiter
reset-score = Stand löschen
reset-score-title = Stand löschen?
reset-score-text = Der Stand zwischen { $one } und { $two } geht auf null. Statistik und Rekorde bleiben.
reset-all = Alles löschen…
reset-all-title = Alles löschen?
reset-all-text = Das löscht die Ergebnisse, Sprossen und beendeten Partien von allen. Du kannst es zurücknehmen, bis du die Statistik schließt.
reset-confirm = Löschen
reset-keep = Behalten

games-all = Alle
games-everyone = Alle Spieler
games-none = Hier gibt es noch keine Partien. Jede, die du spielst, wird aufbewahrt.
games-players = { $one } und { $two }
games-unfinished = { $count ->
    [one] Offen, { $count } Zug
   *[other] Offen, { $count } Züge
}
games-won = Sieg für { $name }
games-drawn = Unentschieden
games-practice = Übung
games-copy = Kopieren
games-delete = Löschen
games-deleted = Gelöscht.
games-newer = Neuere Partien
games-older = Ältere Partien
previous-player = Voriger Spieler
next-player = Nächster Spieler
back-up = Sichern
restore = Einlesen

statistics-results = Ergebnisse
statistics-progress = Verlauf
statistics-high-scores = Rekorde
statistics-of = Ergebnisse von { $name }.
tally = { $won } gewonnen, { $drawn } remis, { $lost } verloren
tally-assisted = Mit Hilfe: { $won } gewonnen, { $drawn } remis, { $lost } verloren
streak-wins = Serie { $streak }, beste { $best }
streak-unbeaten = unbesiegt { $streak }, beste Serie { $best }
table-streak = Längste Siegesserie
table-unbeaten = Längste Serie ohne Niederlage
table-quickest = Schnellster Sieg
table-empty = Noch niemand.
table-empty-assisted = Noch niemand. Partien mit Tipp oder zurückgenommenem Zug zählen nicht.
progress-rung = Leiter: Sprosse { $rung } von { $top }
progress-no-rungs = Wähle „Leiter“ als Percivals Stufe. Siege bringen dich nach oben.
progress-accuracy = Genauigkeit
progress-accuracy-latest = Genauigkeit: zuletzt { $accuracy } %
progress-no-accuracy = Der Rückblick auf eine Partie zeigt, wie gut du gespielt hast.
progress-chart-spoken = { $count ->
    [one] Ein Diagramm mit einem Punkt, bei { $last }.
   *[other] Ein Diagramm mit { $count } Punkten, von { $first } bis { $last }.
}

game-copied = Die Partie ist in der Zwischenablage, bereit zum Senden.
nothing-to-copy = Es gibt noch keine Partie zum Kopieren.
copy-failed = Die Partie ließ sich nicht kopieren.
paste-failed = Die Zwischenablage ließ sich nicht lesen.
pasted-over = Eingefügt. „Zurück“ holt deine alte Partie wieder.
practice-side = Diesmal spielst du mit { $marker }.
game-forked = Ein anderes Fenster hat anders gezogen. Beide Partien stehen unter „Partien“.
backup-made = Die Sicherung ist fertig.
backup-made-at = Die Sicherung liegt unter { $path }.
file-failed = Das hat nicht geklappt: { $cause }
restore-done = { $count ->
    [0] Sicherung eingelesen.
    [one] Sicherung eingelesen, mit { $count } weiteren Partie.
   *[other] Sicherung eingelesen, mit { $count } weiteren Partien.
}
restore-nothing-new = Alles aus dieser Sicherung ist schon da.
restore-newer = Diese Sicherung stammt aus einer neueren Version des Spiels. Nichts wurde geändert.
restore-refused = Nichts wurde geändert.
storage-nearly-full = Dieser Browser hat kaum noch Platz. Wähle „Sichern“ unter „Partien“ und lösche dann einige.

saving-again = Das Speichern geht wieder. Nichts ist verloren.
fault-disk-full = Speichern geht nicht: Der Datenträger ist voll. Du kannst weiterspielen.
fault-read-only = Speichern geht nicht: Der Datenordner ist schreibgeschützt. Du kannst weiterspielen.
fault-not-a-folder = Speichern geht nicht: Der Datenordner ist eine Datei. Du kannst weiterspielen.
fault-not-a-file = Speichern geht nicht: { $file } ist keine Datei. Du kannst weiterspielen.
fault-unreadable = Speichern geht nicht: { $file } darf nicht gelesen werden. Du kannst weiterspielen.
fault-locked = Speichern geht nicht: Ein anderes Fenster sperrt die Daten. Du kannst weiterspielen.
fault-storage-blocked = Speichern geht nicht: Der Browser sperrt den Speicher. Du kannst weiterspielen.
fault-storage-full = Speichern geht nicht: Der Browser ist voll. Wähle „Sichern“ unter „Partien“ und lösche dann einige.
fault-newer-version = Speichern geht nicht: Die Daten stammen aus einer neueren Version. Du kannst weiterspielen.
fault-other = Speichern geht nicht: { $cause }. Du kannst weiterspielen.
damage-empty = Der Spielstand ist beschädigt: Er ist leer.
damage-cut-short = Der Spielstand ist beschädigt: Er ist unvollständig.
damage-not-text = Der Spielstand ist beschädigt: Er ist kein UTF-8-Text.
damage-not-a-save = Die Datei ist beschädigt oder gehört nicht zu diesem Spiel.
damage-too-deep = Der Spielstand ist beschädigt: Er ist zu tief verschachtelt.
damage-too-large = Der Spielstand ist beschädigt: Er ist größer als { $limit } MB.
damage-not-json = Der Spielstand ist beschädigt: Zeile { $line } ist kein gültiges JSON.
damage-wrong-value = Der Spielstand ist beschädigt: „{ $key }“ hat einen falschen Wert.
damage-bad-move = Der Spielstand ist beschädigt: Zug { $number }, „{ $text }“, ist nicht erlaubt.
save-mended = Was lesbar war, ist wieder da. Das Original bleibt als { $file } erhalten.

subtitle = Tic-Tac-Toe
play = Spielen
continue = Weiter
your-name = Dein Name
friends-name = Name des Gegners
player-name = Name von Spieler { $number }
learn-ultimate-button = Ultimate lernen
rule-set-button = Regeln: { $rules }

settings = Optionen
settings-game = Spiel
settings-comfort = Komfort
start-now = Neue Partie
settings-game-label = Deine nächste Partie
settings-opponent = Gegen wen
rung-of = Sprosse { $rung } von { $top }
rung-down = Vorige Sprosse
rung-up = Nächste Sprosse
ladder-explained = Gewinnst du, steigst du auf. Verlierst du, steigst du ab.
settings-starter = Wer beginnt
starter-you = Du
starter-percival = Percival
starter-turns = Im Wechsel
settings-rules = Regeln für Ultimate
settings-name = Name
settings-marker = Zeichen
settings-colour = Farbe
settings-swap = Wählst du dasselbe wie der andere, tauscht ihr.
settings-percivals-look = Auch Percival nimmt dieses Zeichen und diese Farbe.
settings-look = Bild
look-porch = Die Veranda
large-and-clear = Groß und klar
sound-off = Ton aus
sound-on = Ton an
settings-motion = Bewegung
motion-full = Normal
motion-reduced = Weniger
motion-by-system = Dein Gerät wünscht weniger Bewegung, also wird nur ein- und ausgeblendet.
motion-explained = Mit weniger Bewegung wird nur ein- und ausgeblendet.
settings-language = Sprache
language-of-device = Wie dieses Gerät

card-close = Schließen
card-previous-page = Vorige Seite
card-next-page = Nächste Seite
card-page = Seite { $number } von { $pages }

square-name = { $board ->
    [none] Feld { square-place }
   *[other] Feld { square-place } im Brett { board-place }
}
square-label = { square-name }, { $mark ->
    [empty] leer
   *[other] { $mark }
}
square-label-won = { square-label }, Brett gewonnen von { $owner }
square-label-tied = { square-label }, Brett unentschieden
square-prompt = Drücke jetzt die Zahl für das Feld.
board-tag-free-move = Freie Wahl

hint-wins-classic = Spiele hier: Drei in einer Reihe gewinnen.
hint-wins-line = Das macht drei Bretter in einer Reihe und gewinnt die Partie.
hint-wins-count = Das schließt das letzte Brett, und du hast die meisten.
hint-fork = Eine Zwickmühle: zwei Wege zum Sieg, und nur einer lässt sich sperren.
hint-forced-win = { $count ->
    [one] Beginne hier, und du kannst in { $count } Zug sicher gewinnen.
   *[other] Beginne hier, und du kannst in höchstens { $count } Zügen gewinnen. Ich habe gezählt.
}
hint-last-stand = Gegen bestes Spiel verliert alles. Versuch das und hoffe auf einen Fehler.
hint-last-stand-block = Gegen bestes Spiel verliert alles. Sperre hier und hoffe auf einen Fehler.
hint-last-stand-only = Gegen bestes Spiel verliert alles, und nur dieser Zug bleibt.
hint-wins-board-then-game = Nimm das Brett { board-place }; dann bringt das { square-place } den Sieg.
hint-wins-board = Drei in einer Reihe: Das Brett { board-place } gehört dir.
hint-wins-board-last-mark = Mit dem letzten Zug gehört dir das Brett { board-place }.
hint-blocks-classic = Sperre hier, sonst werden aus diesen zwei drei in einer Reihe.
hint-blocks-game = Das sperrt im Brett { board-place } eine Reihe, die die Partie kosten würde.
hint-blocks-board = Das sperrt die Reihe des Gegners im Brett { board-place }.
hint-only-move = Das ist dein einziger Zug.
hint-only-defence = Nur dieser hilft: Nach jedem anderen Zug gewinnt der Gegner sofort.
hint-holds-draw = Beginne hier, pass gut auf, und du kannst nicht verlieren.
hint-holds-draw-lines = Dieses Feld liegt auf { $count } freien Reihen. Pass auf, dann verlierst du nicht.
hint-earns-board = Jede Antwort im Brett { board-place } lässt dich ein Brett gewinnen.
hint-sacrifice-board = Biete das Brett { board-place } an: Dafür kannst du ein anderes gewinnen.
hint-sacrifice-free-move = Biete das Brett { board-place } an: Dafür bekommst du freie Wahl.
hint-double-threat = So hast du mehr als einen Weg, das Brett { board-place } zu gewinnen.
hint-threat-classic = Zwei in einer Reihe: Der Gegner muss sperren.
hint-threat = Zwei in einer Reihe: Du drohst, das Brett { board-place } zu gewinnen.
hint-harmless-board = Schicke den Gegner ins Brett { board-place }, das ihm keine Reihe bringt.
hint-safe-send = So kann der Gegner das Brett { board-place } nicht gleich gewinnen.
hint-limits-replies = { $count ->
    [one] Im Brett { board-place } ließe dich { $count } Antwort ein Brett gewinnen.
   *[other] Im Brett { board-place } ließen dich { $count } Antworten ein Brett gewinnen.
}
hint-spoils-lines = { $count ->
    [one] Das stört { $count } Reihe des Gegners im Brett { board-place }.
   *[other] Das stört { $count } Reihen des Gegners im Brett { board-place }.
}
hint-open-lines = Dieses Feld liegt auf { $count } Reihen, die dir das Brett { board-place } bringen können.
hint-side-board = Schicke den Gegner ins Brett { board-place }: Es liegt auf nur zwei großen Reihen.
hint-no-pair = Im Brett { board-place } schafft der Gegner keine zwei in einer Reihe. Anderswo schon.
hint-fresh-board = Im Brett { board-place } hat der Gegner nichts, also auch keine zwei in einer Reihe.
hint-best-found = Ich habe keinen einfachen Grund. Einen besseren Zug finde ich nicht.

review-title = Rückblick
review-working = Ich gehe die Partie durch. Blättere darin, während ich nachdenke.
review-tidy-heading = Eine saubere Partie
review-tidy = Ich finde keinen Wendepunkt. Sieh selbst nach.
review-start-heading = Das leere Brett
review-start = Noch hat niemand einen Fehler gemacht.
review-move = Zug { $number }: { review-verdict }
review-move-unseen = Zug { $number }
review-verdict = { $verdict ->
    [turning-point] Wendepunkt
    [missed-win] Sieg verpasst
    [slower-win] späterer Sieg
    [already-lost] schon verloren
    [forced] erzwungen
    [best] der beste
   *[sound] in Ordnung
    [slip] ungenau
    [mistake] ein Fehler
    [blunder] ein Patzer
}
review-unseen = So weit bin ich noch nicht.
review-played = { $mover ->
    [you] Du hast das { square-name } gewählt.
    [me] Ich habe das { square-name } gewählt.
   *[friend] { $marker } hat das { square-name } gewählt.
}
review-better = Besser war das { square-name }.
review-reply = Die beste Antwort ist das { square-name }.
review-missed-win = { $count ->
    [one] Es gab einen Sieg in { $count } Zug.
   *[other] Es gab einen Sieg in { $count } Zügen.
}
review-slower-win = { $count ->
    [one] Das gewinnt auch, aber es gab einen Sieg in { $count } Zug.
   *[other] Das gewinnt auch, aber es gab einen Sieg in { $count } Zügen.
}
review-already-lost = Die Partie war schon seit Zug { $number } verloren.
review-forced = Es gab keinen anderen Zug.
review-best = Ich finde nichts Besseres.
review-sound = Nicht meine erste Wahl, aber fast so gut.
review-won = { $mover ->
    [you] Du hast die Partie gewonnen.
    [me] Ich habe die Partie gewonnen.
   *[friend] { $marker } hat die Partie gewonnen.
}
review-drawn = Mit diesem Zug endete die Partie unentschieden.
review-allowed-most-boards = { $mover ->
    [you] Danach hatte ich die meisten Bretter.
    [me] Danach hattest du die meisten Bretter.
   *[friend] Danach hatte { $rival } die meisten Bretter.
}
review-allowed-win-at-once = { $mover ->
    [you] Danach konnte ich sofort gewinnen.
    [me] Danach konntest du sofort gewinnen.
   *[friend] Danach konnte { $rival } sofort gewinnen.
}
review-allowed-win = { $mover ->
    [you] Danach konnte ich in { review-moves } sicher gewinnen.
    [me] Danach konntest du in { review-moves } sicher gewinnen.
   *[friend] Danach konnte { $rival } in { review-moves } sicher gewinnen.
}
review-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Zügen
}
review-allowed-draw = { $mover ->
    [you] Danach konnte ich ein Remis erzwingen.
    [me] Danach konntest du ein Remis erzwingen.
   *[friend] Danach konnte { $rival } ein Remis erzwingen.
}
review-allowed-board = { $mover ->
    [you] Danach konnte ich das Brett { board-place } nehmen.
    [me] Danach konntest du das Brett { board-place } nehmen.
   *[friend] Danach konnte { $rival } das Brett { board-place } nehmen.
}
review-allowed-free-move = { $mover ->
    [you] Danach hatte ich freie Wahl.
    [me] Danach hattest du freie Wahl.
   *[friend] Danach hatte { $rival } freie Wahl.
}
review-allowed-reply = { $mover ->
    [you] Darauf hatte ich eine gute Antwort.
    [me] Darauf hattest du eine gute Antwort.
   *[friend] Darauf hatte { $rival } eine gute Antwort.
}
review-show-better = Der Stern zeigt einen besseren Zug.
review-show-win = Der Stern zeigt ihn.
review-show-first-choice = Der Stern zeigt meine: das { square-name }.
review-show-reply = Der Blätterkranz zeigt die beste Antwort.
review-chance-fell = { $mover ->
    [you] Deine Chancen fielen von { $before } % auf { $after } %.
    [me] Meine Chancen fielen von { $before } % auf { $after } %.
   *[friend] Die Chancen für { $marker } fielen von { $before } % auf { $after } %.
}
review-chance = { $mover ->
    [you] Deine Chancen lagen bei { $after } %.
    [me] Meine Chancen lagen bei { $after } %.
   *[friend] Die Chancen für { $marker } lagen bei { $after } %.
}
review-graph = Kurve, Zug { $number }: { review-verdict }, { $name } bei { $percent } %
review-graph-unseen = Kurve, Zug { $number }: noch nicht angesehen
caption-spoken = { $heading }. { $sentences }

percival-greets-plain = { $line ->
    [1] Hallo! Lass uns spielen.
    [2] Schön, dass du da bist.
    [3] Lass dir Zeit.
    [4] Viel Spaß!
   *[5] Bereit? Ich auch.
}
percival-greets-dry = { $line ->
    [1] Guten Abend.
    [2] Ein feiner Abend dafür.
    [3] Die Fische können warten.
    [4] Fühl dich wie zu Hause.
   *[5] Wollen wir?
}
percival-greets-friends = { $line ->
    [1] Ich schaue nur zu.
    [2] Viel Glück euch beiden!
    [3] Ich bin ganz leise.
    [4] Viel Spaß, ihr zwei!
   *[5] Darf ich zuschauen?
}
percival-wins-plain = { $line ->
    [1] Guter Versuch! Noch mal?
    [2] Danke fürs Spielen.
    [3] Vielleicht nächstes Mal.
    [4] Das war schön. Noch mal?
   *[5] Bleib dran!
}
percival-wins-dry = { $line ->
    [1] Knapp. Noch eine?
    [2] Von hier sieht man weiter.
    [3] Meist Glück. Meist.
    [4] Danke für die Partie.
   *[5] Geduld ist mein Beruf.
}
percival-loses-plain = { $line ->
    [1] Gewonnen! Gut gemacht!
    [2] Du hast mich besiegt!
    [3] Prima!
    [4] Was für eine Partie!
   *[5] Du hast es geschafft!
}
percival-loses-dry = { $line ->
    [1] Gut gespielt. Wirklich.
    [2] Da war ein Frosch.
    [3] Ich lasse Federn.
    [4] Sauber gemacht.
   *[5] Kein Wort zum Reiher.
}
percival-draws-plain = { $line ->
    [1] Keiner gewinnt. Noch mal?
    [2] Unentschieden!
    [3] Diesmal verliert keiner.
    [4] Gleichstand. Gut gespielt!
   *[5] Kein Sieger. Noch eine?
}
percival-draws-dry = { $line ->
    [1] Dann teilen wir.
    [2] Eben wie der See.
    [3] Keiner hat geblinzelt.
    [4] Ein höfliches Ergebnis.
   *[5] Keine Welle Unterschied.
}
percival-applauds = { $line ->
    [1] Gut gemacht!
    [2] Was für eine Partie!
    [3] Ich habe gern zugesehen.
    [4] Gut gespielt, ihr beide.
   *[5] Hurra!
}
percival-takes-board-plain = { $line ->
    [1] Das Brett gehört mir.
    [2] Ich habe eins!
    [3] Ein Brett für mich.
    [4] Das habe ich gewonnen.
   *[5] Das ist meins.
}
percival-takes-board-dry = { $line ->
    [1] Wenn ich darf.
    [2] Ich gebe gut darauf acht.
    [3] Ein kleiner Fang.
    [4] Verzeih den Schnabel.
   *[5] Nur das eine.
}
percival-loses-board-plain = { $line ->
    [1] Du hast ein Brett!
    [2] Guter Zug!
    [3] Das Brett gehört dir.
    [4] Klasse!
   *[5] Ein Brett für dich.
}
percival-loses-board-dry = { $line ->
    [1] Ach.
    [2] Das hatte ich gern.
    [3] Ist vermerkt.
    [4] Ganz recht.
   *[5] Damit hatte ich Pläne.
}

lesson-task = { $lesson ->
    [1] Ich habe oben rechts gesetzt, also spielst du im Brett oben rechts. Probier es.
    [2] Dein Feld wählt mein Brett. Schicke mich ins Brett unten links.
    [3] Drei in einer Reihe gewinnen ein kleines Brett. Gewinne das in der Mitte.
    [4] Dein Brett ist zu, also darfst du in jedes helle Brett. Gewinne ein zweites.
   *[5] Drei Bretter in einer Reihe gewinnen. Hol dir das Brett rechts in der Mitte.
}
lesson-nudge = { $lesson ->
    [2] Das schickt mich woanders hin. Versuch das Feld unten links.
    [3] Fast. Im Brett in der Mitte hast du zwei in der oberen Reihe.
    [4] Fast. Im Brett links in der Mitte hast du zwei in der unteren Reihe.
   *[5] Fast. Im Brett rechts in der Mitte hast du zwei in der oberen Reihe.
}
lesson-praise = { $lesson ->
    [1] Genau! Die Lampe zeigt immer, in welchem Brett du spielst.
    [2] Schon unterwegs! Jeder deiner Züge wählt mein nächstes Brett.
    [3] Es gehört dir! Jetzt ist das Brett zu. Dort spielt niemand mehr.
    [4] Gut gemacht! Freie Wahl ist ein Geschenk. Schenk sie mir lieber nicht.
   *[5] Du hast gewonnen! Das ist schon alles.
}

help-title = Hilfe
help-tab-rules = Regeln
help-tab-strategy = Tricks
help-tab-controls = Tasten
help-tab-credits = Über
help-learn = Ultimate lernen
help-classic-heading = Klassisch
help-classic-line = Setzt abwechselnd auf ein leeres Feld. Drei in einer Reihe gewinnen: quer, längs oder von Ecke zu Ecke.
help-classic-draw = Ist das Brett voll und niemand hat drei in einer Reihe, ist es unentschieden.
help-ultimate-heading = Ultimate
help-ultimate-aim = Neun kleine Bretter bilden ein großes. Wer drei kleine Bretter in einer Reihe hat, gewinnt.
help-ultimate-sending = Dein Feld wählt das nächste Brett. Setzt du oben rechts, geht es im Brett oben rechts weiter.
help-ultimate-closing = Drei in einer Reihe gewinnen ein kleines Brett, und es bekommt dein großes Zeichen. Ein gewonnenes oder volles Brett ist zu.
help-ultimate-free-move = Dein Brett ist zu? Dann hast du freie Wahl: Spiele in irgendeinem hellen Brett.
help-rule-set = Deine Regeln: { $name }
help-next-rule-set = Ab der nächsten Partie: { $name }
help-build-heading = Gewinnen, sperren, bauen
help-build = Vollende eine Reihe, wenn du kannst. Sonst sperre die des Gegners. Oder nimm die Mitte oder eine Ecke: Sie liegen auf den meisten Reihen.
help-fork = Eine Zwickmühle: zwei Wege zum Sieg auf einmal. Im klassischen Spiel lässt sich nur einer sperren.
help-big-line-heading = Spiele auf die große Reihe
help-big-line = Ein Brett auf vielen Reihen ist mehr wert. Hast du zwei in einer Reihe, hol dir das dritte.
help-sending-heading = Du wählst, wo der Gegner spielt
help-sending = Jeder Zug tut zweierlei: Er besetzt ein Feld und wählt das Brett des Gegners. Sieh dir das Brett vorher an.
help-free-move-heading = Freie Wahl ist ein Geschenk
help-free-move = Schickst du den Gegner in ein Brett, das zu ist, darf er überall spielen. Vermeide das.
help-reply-heading = Denk an die Antwort
help-reply = Frag dich, wohin man dich schicken kann. Manchmal lohnt es, ein Brett herzugeben, um ins richtige zu kommen.
help-threats-heading = Nicht jede Zwickmühle gewinnt
help-threats = Bei Ultimate nützen zwei Wege erst, wenn du in dem Brett spielen darfst. Ein wachsamer Gegner schickt dich nie dorthin.
help-practise-heading = Übe mit Percival
help-practise = Sanft übersieht manches. Solide sieht deine Fehler. Scharf sieht fast alles. Ein Tipp erklärt, warum ein Zug gut ist.
help-tap-term = Tippen, Klicken
help-tap = Setzt beim Loslassen. Wisch zur Seite, wenn du es dir anders überlegst.
help-hover-term = Zeigen, Halten
help-hover = Zeigt, wohin dieses Feld den Gegner schicken würde.
help-arrows-term = Pfeile
help-arrows = Gehen über die Felder oder von Knopf zu Knopf.
help-enter-term = Eingabe, Leertaste
help-enter = Setzen auf das Feld oder drücken den Knopf.
help-digits-term = 1 bis 9
help-digits = Dieses Feld, von oben links gezählt. Bei freier Wahl: erst das Brett, dann das Feld.
help-letters-term = U, H, P
help-letters = Zug zurück, Tipp, Pause.
help-escape-term = Esc, Zurück-Taste
help-escape = Schließen eine Karte, entfernen einen Tipp oder öffnen das Menü.
help-tab-term = Tab
help-tab = Geht zum nächsten Knopf, mit Umschalt zum vorigen.
help-clipboard-term = Strg+C, Strg+V
help-clipboard = Kopieren die Partie als Text oder fügen eine ein.
help-restart-term = Neustart
help-restart = Beginnt sofort neu. „Zurück“ holt die alte Partie wieder.
help-review-keys-term = Im Rückblick
help-review-keys = Links und Rechts gehen einen Zug. Auf und Ab gehen von Fehler zu Fehler. Tippe zum Springen auf ein Zeichen oder die Kurve, zum Ausprobieren auf ein leeres Feld.
help-assisted = Eine Partie mit Tipp, Analyse oder zurückgenommenem Zug wird getrennt gezählt und bringt keinen Rekord.
help-about-heading = Cattail Landing { $version }
help-about = Code, Bilder, Klänge und Percivals Verstand wurden für dieses Spiel gemacht. Es ist freie Software unter der MIT- oder Apache-2.0-Lizenz.
help-type-heading = Schrift
help-type = Libertinus Serif, von den Autoren des Libertinus-Projekts, unter der SIL Open Font License 1.1.
help-built-heading = Gebaut mit
help-built = Rust, macroquad, tiny-skia, serde, Project Fluent und anderer freier Software.
help-privacy-heading = Datenschutz
help-privacy = Namen, Partien und Ergebnisse bleiben auf diesem Gerät, wenn du sie nicht sendest. Das Spiel nutzt nie das Netz.

review-complete = Der Rückblick ist fertig.
previous-move = Voriger Zug
next-move = Nächster Zug
review-retry = Neuer Versuch
analyse = Analyse
summary = Bilanz
summary-accuracy = Genauigkeit: { $percent } %
summary-errors = { $slips ->
    [one] { $slips } Ungenauigkeit
   *[other] { $slips } Ungenauigkeiten
}, { $mistakes } Fehler, { $blunders } Patzer
summary-key = Eine Ungenauigkeit kostet ein wenig Siegchance, ein Fehler mehr, ein Patzer viel. Die Genauigkeit ist 100 %, wenn kein Zug etwas gekostet hat.
summary-key-graph = In der Kurve ist ein dunkler Punkt ein Fehler oder ein verpasster Sieg, ein roter ein Patzer. Der große ist der Wendepunkt.

analysis-title = Analysebrett
analyse-game = Diese Partie analysieren
analysis-turn = { $marker } ist am Zug
analysis-won = { $marker } hat gewonnen
analysis-drawn = Unentschieden
analysis-over = Geh zurück und probiere einen anderen Zug.
analysis-looking = Ich sehe nach…
analysis-best = Am besten: { square-name }, { $percent } %.
analysis-best-wins = Das { square-name } gewinnt in { review-moves }.
analysis-best-draws = Am besten: { square-name }, zum Remis.
analysis-best-loses = Alles verliert. Versuch das { square-name }.
analysis-line = Ich erwarte { $moves }.
analysis-key-numbers = Jede Zahl ist die Siegchance dieses Zugs, von 100.
analysis-key-signs = Die Krone gewinnt. Die Fahne verliert. Zwei Striche sind remis.
analysis-in-game = Zug { $number } von { $count }
analysis-what-if = Variante: Zug { $number }
analysis-return = Zurück zur Partie
analysis-clear = Brett leeren
square-label-prospect = { square-name }, leer, { $result ->
    [win] gewinnt
    [draw] remis
    [loss] verliert
   *[chance] { $percent } % Chance
}{ $rank ->
    [best] , bester Zug
   *[other] { "" }
}
play-on = Spielen
play-on-title = Ab hier spielen
play-on-text = Du machst den nächsten Zug, in einer Übung. Wie gut soll Percival spielen?

puzzles-daily = Rätsel des Tages
puzzles-daily-solved = Rätsel des Tages: gelöst
puzzles-collection = Die Sammlung: { $solved } von { $count } gelöst
puzzles-length = Sieg in { $moves }: { $solved } von { $count } gelöst
puzzles-length-short =
    Sieg
    in { $moves }
puzzles-own = Aus deinen Partien
puzzles-own-count = Aus deinen Partien: { $count } offen
puzzles-own-searching = Percival sieht deine Partien durch…
puzzles-own-none = Jeder Sieg, den du verpasst, wartet hier.
puzzles-own-done = Du hast jeden verpassten Sieg gefunden.
puzzles-own-waiting = Siege, die du hattest und verpasst hast.
puzzle-title = Rätsel
puzzle-number = Rätsel { $number } von { $count }
puzzle-own-number = Chance { $number } von { $count }
puzzle-received = Ein Rätsel für dich
puzzle-game-solved = { $game } · gelöst
puzzle-task = Gewinne in { review-moves }
puzzle-begin = Du spielst mit { $marker } und bist dran.
puzzle-begin-own = Das war eine Partie von { $name }. Du spielst mit { $marker }.
puzzle-good = Gut. Das ist meine beste Antwort.
puzzle-slower = Das gewinnt auch, aber langsamer.
puzzle-played = Ich habe das { square-name } gewählt.
puzzle-thinking = Mal sehen…
puzzle-hint-spoken = Tipp: { square-name }.
puzzle-wrong = Der nicht
puzzle-ends-drawn = Damit endet die Partie unentschieden.
puzzle-ends-lost = Damit endet die Partie, und ich habe die meisten Bretter.
puzzle-answer-wins = Ich nehme das { square-name } und gewinne.
puzzle-answer-wins-later = { $count ->
    [one] Ich nehme das { square-name } und gewinne { $count } Zug später.
   *[other] Ich nehme das { square-name } und gewinne { $count } Züge später.
}
puzzle-answer-draws = Ich nehme das { square-name } und halte remis.
puzzle-answer-escapes = Ich nehme das { square-name } und sehe keinen sicheren Sieg für dich.
puzzle-solved = Gelöst
puzzle-praise = { $line ->
    [1] Gut gemacht! Ich war machtlos.
    [2] Du hast es gefunden!
    [3] Besser könnte ich es nicht.
    [4] Richtig. Ich hoffte, du übersiehst es.
   *[5] Du hast das Auge eines Kranichs.
}
puzzle-previous = Voriges Rätsel
puzzle-skip = Rätsel überspringen
puzzle-try-again = Noch mal
puzzle-next = Nächstes
puzzle-hint = Tipp
coach-done = Fertig

lesson-number = Lektion { $number } von { $count }
lesson-back = Zurück
lesson-next = Weiter

help-tab-more = Mehr
help-games-heading = Deine Partien bleiben
help-games = Unter „Partien“ im Menü steht jede Partie, die du gespielt hast. Tippe eine an, um weiterzuspielen oder zurückzublicken.
help-backup-heading = Sichern und einlesen
help-backup = „Sichern“ unter „Partien“ legt alles in eine Datei. „Einlesen“ liest sie, hier oder auf einem anderen Gerät, und nimmt nichts weg.
help-ladder-heading = Die Leiter
help-ladder = Wähle „Leiter“ als Percivals Stufe. Gewinnst du, steigst du auf, und er spielt besser. Verlierst du, macht er es leichter. Die Laternen zeigen deine Höhe.
help-review-heading = Der Rückblick
help-review = Nach einer Partie zeigt der Rückblick, wo sie kippte. Ein Stern zeigt einen besseren Zug, ein Blätterkranz die beste Antwort. Ein verpasster Sieg wird zum Rätsel.
help-analysis-heading = Das Analysebrett
help-analysis = Öffne es aus einem Rückblick, einer Partie oder dem Menü und spiele beide Seiten. Eine Zahl ist die Siegchance. Die Krone ist ein sicherer Sieg, die Fahne eine sichere Niederlage, zwei Striche ein Remis. Ein Zug wie 53 heißt Brett 5, Feld 3, von oben links gezählt.
help-message-heading = Per Nachricht spielen
help-message = Wähle „Per Nachricht“, ziehe und drücke „Senden“. Dein Gegenüber öffnet den Link, zieht und schickt einen zurück.
help-analysis-keys-term = In der Analyse
help-analysis-keys = Komma geht zurück, Punkt geht vor. Pos1 und Ende gehen zum ersten und letzten Zug.

paste-empty = In der Zwischenablage ist keine Partie.
paste-no-game = In diesem Text ist keine Partie.
paste-too-long = Dieser Text ist zu lang. Kopiere nur die Partie oder ihren Link.
paste-cut-short = Einfügen geht nicht: Der Text ist abgeschnitten. Bitte noch einmal darum.
paste-two-games = In diesem Text sind zwei Partien. Kopiere nur eine.
paste-position = Das ist eine Stellung ohne Züge. Sie lässt sich nicht einfügen.
paste-needs-rules = Welches Spiel ist das? Schreib die Regeln direkt vor die Züge: classic, standard, last-mark oder most-boards.
paste-unknown-rules = „{ $text }“ ist kein Regelwerk. Eine Partie beginnt mit classic, standard, last-mark oder most-boards.
paste-maybe-a-move = Einfügen geht nicht: Es ist unklar, ob „{ $text }“ ein Zug ist. Kopiere nur die Partie.
paste-misnumbered = Einfügen geht nicht: Die Zugnummern laufen nicht 1, 2, 3.
paste-wrong-result = Einfügen geht nicht: Das Ergebnis passt nicht zu den Zügen.
paste-unreadable = Einfügen geht nicht: Zug { $number }, „{ $text }“, ist nicht lesbar.
paste-game-over = Einfügen geht nicht: Zug { $number }, „{ $text }“, ist nicht erlaubt. Die Partie ist schon vorbei.
paste-wrong-game = Einfügen geht nicht: Zug { $number }, „{ $text }“, ist nicht erlaubt. Ein Zug hat klassisch eine Ziffer, bei Ultimate zwei.
paste-wrong-board = Einfügen geht nicht: Zug { $number }, „{ $text }“, ist nicht erlaubt. Er gehört ins Brett { board-place }.
paste-board-closed = Einfügen geht nicht: Zug { $number }, „{ $text }“, ist nicht erlaubt. Dieses Brett ist zu.
paste-square-taken = Einfügen geht nicht: Zug { $number }, „{ $text }“, ist nicht erlaubt. Dieses Feld ist besetzt.
link-damaged = Dieser Link wurde unterwegs gekürzt oder verändert. Bitte noch einmal darum.
link-newer = Dieser Link braucht eine neuere Version des Spiels.

send = Senden
paste-reply = Einfügen
link-copied = Der Link ist in der Zwischenablage. Füge ihn in eine Nachricht ein.
sent-your-move = Du bist dran! Öffne das oder füge es in Cattail Landing ein.
sent-so-far = Unsere Partie bisher. Öffne sie oder füge sie in Cattail Landing ein.
sent-finished = Eine fertige Partie. Öffne sie oder füge sie in Cattail Landing ein.
sent-puzzle = { $count ->
    [one] Gewinnst du in einem Zug? Öffne das in Cattail Landing.
   *[other] Gewinnst du in { $count } Zügen? Öffne das in Cattail Landing.
}
link-own = Das ist dein eigener Link. Schicke ihn deinem Gegenüber.
link-older = Dieser Link ist älter als deine Partie. Kein Zug wurde zurückgenommen.
link-differs = Zug { $number } ist im Link { $sent }, in deiner Partie aber { $kept }. Beide stehen unter „Partien“.
status-send = Sende jetzt deinen Zug.
status-waiting = Warten auf { $name }.
refusal-friends-turn = Dein Gegenüber ist dran. Warte auf den Link.
games-your-move = Du bist dran
games-waiting = Wartet auf Antwort
games-unsent = Noch nicht gesendet

export = Export
export-text = Kopiere diese Partie für ein anderes Programm.
export-utn = Als UTN kopieren
export-uttt-ai = uttt.ai-Link kopieren

backup-dialog-save = Sicherung speichern
backup-dialog-open = Sicherung wählen
backup-file-full = Der Datenträger ist voll.
backup-file-refused = Das Spiel darf diese Datei nicht benutzen.
backup-file-missing = Die Datei ist nicht da.
backup-file-large = Die Datei ist zu groß für eine Sicherung.
backup-file-none = Lege die Sicherung zuerst in { $folder }.

page-title = Cattail Landing Tic-Tac-Toe
page-short-title = Tic-Tac-Toe
page-subtitle = Tic-Tac-Toe
page-description = Tic-Tac-Toe, klassisch und Ultimate, auf einer Veranda am See.
page-board = Spielbrett
page-needs-javascript = Das Spiel braucht JavaScript. Erlaube es für diese Seite und lade neu.
page-needs-wasm = Das Spiel braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist.
page-needs-simd = Das Spiel braucht WebAssembly SIMD, das diesem Browser oder Gerät fehlt.
page-browsers = Es läuft in Chrome 98, Firefox 113, Safari 16.4 und allem Neueren.
page-needs-webgl = Das Spiel braucht WebGL, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte in seinen Einstellungen die Hardwarebeschleunigung ein oder nimm einen anderen Browser.
page-lost-graphics = Der Browser hat dem Spiel die Grafik entzogen.
page-crashed = Das Spiel ist stehen geblieben.
page-reload-advice = Lade neu, um weiterzuspielen.
page-reload-warning = Deine letzten Züge ließen sich nicht speichern. Wenn du neu lädst, gehen sie verloren.
page-reload = Neu laden
page-copy-by-hand = Der Browser wollte das nicht kopieren. Kopiere es von hier:
page-paste-by-hand = Füge die Partie hier ein:
page-done = Fertig

web-file-too-large = Die Datei ist zu groß.
web-file-unreadable = Der Browser konnte die Datei nicht lesen.

launcher-name = Tic-Tac-Toe
android-file-unreadable = Die Datei ließ sich nicht öffnen.
android-file-unwritable = Die Datei ließ sich nicht anlegen. Vielleicht ist das Handy voll.
android-no-file-app = Dieses Gerät hat keine App für Dateien.
