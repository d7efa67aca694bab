# Model-translated. en.ftl has the context and the limits of each message.

language-name = Español

board-place = { $board ->
    [top-left] superior izquierdo
    [top-middle] superior central
    [top-right] superior derecho
    [middle-left] central izquierdo
   *[centre] central
    [middle-right] central derecho
    [bottom-left] inferior izquierdo
    [bottom-middle] inferior central
    [bottom-right] inferior derecho
}
square-place = { $square ->
    [top-left] superior izquierda
    [top-middle] superior central
    [top-right] superior derecha
    [middle-left] central izquierda
   *[centre] central
    [middle-right] central derecha
    [bottom-left] inferior izquierda
    [bottom-middle] inferior central
    [bottom-right] inferior derecha
}
    .board = { $square ->
        [top-left] superior izquierdo
        [top-middle] superior central
        [top-right] superior derecho
        [middle-left] central izquierdo
       *[centre] central
        [middle-right] central derecho
        [bottom-left] inferior izquierdo
        [bottom-middle] inferior central
        [bottom-right] inferior derecho
    }

percival = Percival
player-number = Jugador { $number }
classic = Clásico
ultimate = Súper
two-players = Dos jugadores
by-message = Por mensaje
level-gentle = Suave
level-steady = Firme
level-sharp = Agudo
level-ladder = Escalera
rung-number = Peldaño { $rung }
marker-x = X
marker-o = O
marker-star = Estrella
marker-moon = Luna
marker-leaf = Hoja
marker-fish = Pez
colour-red = Rojo
colour-blue = Azul
colour-cream = Crema
colour-black = Negro
colour-green = Verde
colour-yellow = Amarillo
colour-sky = Celeste
colour-pink = Rosa
rules-standard = Normal
rules-last-mark = Última marca
rules-most-boards = Más tableros
rules-standard-summary = Empieza donde quieras. Un tablero pequeño lleno y sin línea no es de nadie. Si nadie logra tres tableros en raya, hay empate.
rules-last-mark-summary = Empieza en el tablero central. Un tablero pequeño lleno y sin línea es de quien lo llenó. Si nadie logra tres tableros en raya, hay empate.
rules-most-boards-summary = Empieza donde quieras. Un tablero pequeño lleno y sin línea no es de nadie. Si nadie logra tres tableros en raya, gana quien tenga más.
date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
} { $year }
wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
count-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
count-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}

board-title = Tablero
undo = Deshacer
hint = Pista
menu = Menú
review = Repaso
play-again = Otra vez
back-to-review = Volver al repaso
restart = Reiniciar
pause = Pausa
tool-help = Ayuda
tool-sound = Sonido
tool-fullscreen = Pantalla completa
plate-draws = Tablas
plate-draws-spoken = Empates: { $count }
plate-spoken = { $name }, con { $marker }: { $score }

status-thinking = Percival está pensando…
status-looking = Percival busca una pista…
status-your-turn = Te toca.
status-practice-turn = Práctica: te toca.
status-turn = Turno de { $name }.
status-you-win = ¡Has ganado!
status-percival-wins = Gana Percival.
status-wins = ¡Gana { $name }!
status-draw = Es un empate.
status-was-practice = Era una práctica.
status-rung-up = ¡Subes al peldaño { $rung }!
status-rung-down = La próxima: peldaño { $rung }.
status-board-count = { $count ->
    [one] { $count } tablero a { $other }.
   *[other] { $count } tableros a { $other }.
}
high-score-moves = { $count ->
    [one] ¡Récord: { $count } jugada!
   *[other] ¡Récord: { $count } jugadas!
}
high-score-unbeaten = ¡Récord: { $count } sin perder!
high-score-streak = ¡Récord: racha de { $count }!
play-in-board = Juega en el tablero { board-place }.
play-anywhere = Juega en un tablero con luz.
refusal-wrong-board = Ahí no. Juega en el tablero { board-place }.
refusal-board-closed = Ese tablero está cerrado. Juega en uno con luz.
refusal-square-taken = Esa casilla está ocupada.
refusal-game-over = Esta partida ha terminado.
refusal-percivals-turn = Un momento: le toca a Percival.

played-classic = { $who ->
    [you] Has jugado en la casilla { square-place }.
   *[other] { $name } ha jugado en la casilla { square-place }.
}
played-ultimate = { $who ->
    [you] Has jugado en el tablero { board-place }, casilla { square-place }.
   *[other] { $name } ha jugado en el tablero { board-place }, casilla { square-place }.
}
played-and-won = { $who ->
    [you] Has jugado en el tablero { board-place }, casilla { square-place }, y lo has ganado.
   *[other] { $name } ha jugado en el tablero { board-place }, casilla { square-place }, y lo ha ganado.
}
hint-at-classic = Pista: casilla { square-place }.
hint-at-ultimate = Pista: tablero { board-place }, casilla { square-place }.
percival-says = Percival dice: { $line }
undone = Deshecho.
restarted = Partida reiniciada. Deshacer recupera la anterior.

new-game = Nueva partida
games = Partidas
puzzles = Retos
statistics = Estadísticas
menu-rules = Reglas
copy-game = Copiar partida
paste-game = Pegar partida
paused = En pausa
paused-text = Tómate tu tiempo. A Percival se le da bien estar quieto.
resume = Seguir
reset-score = Borrar marcador
reset-score-title = ¿Borrar el marcador?
reset-score-text = El marcador entre { $one } y { $two } vuelve a cero. Las estadísticas y los récords se quedan.
reset-all = Borrar todo…
reset-all-title = ¿Borrarlo todo?
reset-all-text = Se borran los resultados, los peldaños y las partidas terminadas de todos. Puedes deshacerlo hasta que cierres Estadísticas.
reset-confirm = Borrar
reset-keep = Conservar

games-all = Todas
games-everyone = Todo el mundo
games-none = Aún no hay partidas aquí. Todas las que juegues se guardan.
games-players = { $one } contra { $two }
games-unfinished = { $count ->
    [one] Sin terminar, { $count } jugada
   *[other] Sin terminar, { $count } jugadas
}
games-won = Ganó { $name }
games-drawn = Empate
games-practice = Práctica
games-copy = Copiar
games-delete = Borrar
games-deleted = Borrada.
games-newer = Partidas más nuevas
games-older = Partidas más antiguas
previous-player = Jugador anterior
next-player = Jugador siguiente
back-up = Guardar copia
restore = Restaurar

statistics-results = Resultados
statistics-progress = Progreso
statistics-high-scores = Récords
statistics-of = Resultados de { $name }.
tally = Victorias: { $won }, empates: { $drawn }, derrotas: { $lost }
tally-assisted = Con ayuda, victorias: { $won }, empates: { $drawn }, derrotas: { $lost }
streak-wins = racha { $streak }, mejor { $best }
streak-unbeaten = sin perder { $streak }, mejor { $best }
table-streak = Mayor racha de victorias
table-unbeaten = Mayor racha sin perder
table-quickest = Victoria en menos jugadas
table-empty = Nadie todavía.
table-empty-assisted = Nadie todavía. No cuentan las partidas con pistas o jugadas deshechas.
progress-rung = Escalera: peldaño { $rung } de { $top }
progress-no-rungs = Elige Escalera como nivel de Percival. Al ganar, subes.
progress-accuracy = Precisión
progress-accuracy-latest = Precisión: { $accuracy } % la última vez
progress-no-accuracy = Repasa una partida para ver qué tal jugaste.
progress-chart-spoken = { $count ->
    [one] Un gráfico con un punto, en { $last }.
   *[other] Un gráfico con { $count } puntos, de { $first } a { $last }.
}

game-copied = La partida está en el portapapeles, lista para enviar.
nothing-to-copy = Aún no hay partida que copiar.
copy-failed = No se pudo copiar la partida al portapapeles.
paste-failed = No se pudo leer el portapapeles.
pasted-over = Partida pegada. Deshacer recupera la anterior.
practice-side = Esta vez juegas con { $marker }.
game-forked = En otra ventana se hizo otra jugada. Las dos partidas están en Partidas.
backup-made = La copia está lista.
backup-made-at = La copia se ha guardado como { $path }.
file-failed = No ha funcionado: { $cause }
restore-done = { $count ->
    [0] Copia restaurada.
    [one] Copia restaurada, con { $count } partida más.
   *[other] Copia restaurada, con { $count } partidas más.
}
restore-nothing-new = Todo lo de esa copia ya está aquí.
restore-newer = Esa copia es de una versión más nueva del juego. No se ha cambiado nada.
restore-refused = No se ha cambiado nada.
storage-nearly-full = A este navegador apenas le queda sitio. Usa Guardar copia en Partidas y borra algunas.

saving-again = Ya se vuelve a guardar. No se ha perdido nada.
fault-disk-full = No se guarda: el disco está lleno. Puedes seguir jugando.
fault-read-only = No se guarda: la carpeta de datos es de solo lectura. Puedes seguir jugando.
fault-not-a-folder = No se guarda: la carpeta de datos es un archivo. Puedes seguir jugando.
fault-not-a-file = No se guarda: { $file } no es un archivo. Puedes seguir jugando.
fault-unreadable = No se guarda: no hay permiso para leer { $file }. Puedes seguir jugando.
fault-locked = No se guarda: otra ventana ha bloqueado los datos. Puedes seguir jugando.
fault-storage-blocked = No se guarda: el navegador bloquea el almacenamiento. Puedes seguir jugando.
fault-storage-full = No se guarda: el navegador no tiene sitio. Usa Guardar copia en Partidas y borra algunas.
fault-newer-version = No se guarda: los datos son de una versión más nueva del juego. Puedes seguir jugando.
fault-other = No se guarda: { $cause }. Puedes seguir jugando.
damage-empty = El archivo guardado está dañado: está vacío.
damage-cut-short = El archivo guardado está dañado: está incompleto.
damage-not-text = El archivo guardado está dañado: no es texto UTF-8.
damage-not-a-save = El archivo está dañado o no es de este juego.
damage-too-deep = El archivo guardado está dañado: tiene demasiados niveles.
damage-too-large = El archivo guardado está dañado: pasa de { $limit } MB.
damage-not-json = El archivo guardado está dañado: la línea { $line } no es JSON válido.
damage-wrong-value = El archivo guardado está dañado: «{ $key }» tiene un valor incorrecto.
damage-bad-move = El archivo guardado está dañado: la jugada { $number }, «{ $text }», no es legal.
save-mended = Se ha recuperado lo que se pudo leer, y el original se conserva como { $file }.

subtitle = Tres en raya
play = Jugar
continue = Seguir
your-name = Tu nombre
friends-name = Nombre de tu rival
player-name = Nombre del jugador { $number }
learn-ultimate-button = Aprende el súper
rule-set-button = Reglas: { $rules }

settings = Ajustes
settings-game = Juego
settings-comfort = Confort
start-now = Nueva partida
settings-game-label = Tu próxima partida
settings-opponent = Con quién juegas
rung-of = Peldaño { $rung } de { $top }
rung-down = Peldaño anterior
rung-up = Peldaño siguiente
ladder-explained = Si ganas, subes. Si pierdes, bajas.
settings-starter = Quién empieza
starter-you = Tú
starter-percival = Percival
starter-turns = Por turnos
settings-rules = Reglas del súper
settings-name = Nombre
settings-marker = Marca
settings-colour = Color
settings-swap = Si eliges lo del otro jugador, se intercambian.
settings-percivals-look = Percival también usa esta marca y este color.
settings-look = Imagen
look-porch = El porche
large-and-clear = Grande y claro
sound-off = Sin sonido
sound-on = Con sonido
settings-motion = Movimiento
motion-full = Normal
motion-reduced = Reducido
motion-by-system = Tu dispositivo pide menos movimiento, así que las cosas se funden y no se mueven.
motion-explained = Con movimiento reducido, las cosas se funden y no se mueven.
settings-language = Idioma
language-of-device = El del dispositivo

card-close = Cerrar
card-previous-page = Página anterior
card-next-page = Página siguiente
card-page = Página { $number } de { $pages }

square-name = { $board ->
    [none] casilla { square-place }
   *[other] casilla { square-place } del tablero { board-place }
}
square-label = { square-name }, { $mark ->
    [empty] vacía
   *[other] { $mark }
}
square-label-won = { square-label }, tablero ganado por { $owner }
square-label-tied = { square-label }, tablero empatado
square-prompt = Ahora pulsa el número de la casilla.
board-tag-free-move = Jugada libre

hint-wins-classic = Juega aquí para hacer tres en raya y ganar.
hint-wins-line = Así haces tres tableros en raya y ganas la partida.
hint-wins-count = Así cierras el último tablero y ganas por tener más.
hint-fork = Doble amenaza: dos formas de ganar, y solo se puede parar una.
hint-forced-win = { $count ->
    [one] Empieza aquí y podrás ganar seguro en { $count } jugada.
   *[other] Empieza aquí y podrás ganar seguro en { $count } jugadas o menos. Las he contado.
}
hint-last-stand = Si tu rival no falla, todo pierde. Prueba esto y espera un despiste.
hint-last-stand-block = Si tu rival no falla, todo pierde. Tapa aquí y espera un despiste.
hint-last-stand-only = Si tu rival no falla, todo pierde, y solo queda esta jugada.
hint-wins-board-then-game = Gana el tablero { board-place }; luego el { square-place.board } te da la partida.
hint-wins-board = Tres en raya: el tablero { board-place } es tuyo.
hint-wins-board-last-mark = La última marca del tablero { board-place } lo hace tuyo.
hint-blocks-classic = Tapa aquí, o esas dos serán tres en raya.
hint-blocks-game = Así tapas una línea del tablero { board-place } que te costaría la partida.
hint-blocks-board = Así tapas la línea de tu rival en el tablero { board-place }.
hint-only-move = Es tu única jugada.
hint-only-defence = Solo vale esta: con cualquier otra, tu rival gana enseguida.
hint-holds-draw = Empieza aquí, juega con cuidado y no podrás perder.
hint-holds-draw-lines = Esta casilla está en { $count } líneas abiertas. Con cuidado, no podrás perder.
hint-earns-board = Toda respuesta en el tablero { board-place } te deja ganar un tablero.
hint-sacrifice-board = Ofrece el tablero { board-place }: si lo toma, puedes ganar otro.
hint-sacrifice-free-move = Ofrece el tablero { board-place }: si lo toma, tendrás jugada libre.
hint-double-threat = Así tienes más de una forma de ganar el tablero { board-place }.
hint-threat-classic = Dos en línea: tu rival tendrá que tapar.
hint-threat = Dos en línea: amenazas con ganar el tablero { board-place }.
hint-harmless-board = Manda a tu rival al tablero { board-place }, que no le da ninguna línea.
hint-safe-send = Así tu rival no puede ganar ahora el tablero { board-place }.
hint-limits-replies = { $count ->
    [one] En el tablero { board-place }, { $count } respuesta te dejaría ganar un tablero.
   *[other] En el tablero { board-place }, { $count } respuestas te dejarían ganar un tablero.
}
hint-spoils-lines = { $count ->
    [one] Así cortas { $count } línea de tu rival en el tablero { board-place }.
   *[other] Así cortas { $count } líneas de tu rival en el tablero { board-place }.
}
hint-open-lines = Esta casilla está en { $count } líneas que aún pueden darte el tablero { board-place }.
hint-side-board = Manda a tu rival al tablero { board-place }: solo está en dos líneas grandes.
hint-no-pair = En el tablero { board-place } tu rival no hará dos en línea. En otro, sí.
hint-fresh-board = Tu rival no tiene marcas en el tablero { board-place }: no hará dos en línea.
hint-best-found = No tengo una razón sencilla. Es la mejor jugada que encuentro.

review-title = Repaso
review-working = Estoy repasando la partida. Recórrela mientras pienso.
review-tidy-heading = Una partida limpia
review-tidy = No veo un momento decisivo. Recórrela y verás.
review-start-heading = El tablero vacío
review-start = Nadie se ha equivocado todavía.
review-move = Jugada { $number }: { review-verdict }
review-move-unseen = Jugada { $number }
review-verdict = { $verdict ->
    [turning-point] decisiva
    [missed-win] se podía ganar
    [slower-win] gana más tarde
    [already-lost] ya perdida
    [forced] obligada
    [best] la mejor
   *[sound] sin daño
    [slip] un despiste
    [mistake] un error
    [blunder] error grave
}
review-unseen = Aún no he llegado a esta.
review-played = { $mover ->
    [you] Jugaste en la { square-name }.
    [me] Jugué en la { square-name }.
   *[friend] { $marker } jugó en la { square-name }.
}
review-better = Era mejor la { square-name }.
review-reply = La mejor respuesta es la { square-name }.
review-missed-win = { $count ->
    [one] Se podía ganar en { $count } jugada.
   *[other] Se podía ganar en { $count } jugadas.
}
review-slower-win = { $count ->
    [one] También gana, pero se podía ganar en { $count } jugada.
   *[other] También gana, pero se podía ganar en { $count } jugadas.
}
review-already-lost = La partida ya estaba perdida desde la jugada { $number }.
review-forced = No había otra jugada.
review-best = No encuentro nada mejor.
review-sound = No es mi favorita, pero hay poca diferencia.
review-won = { $mover ->
    [you] Ganaste la partida.
    [me] Gané la partida.
   *[friend] { $marker } ganó la partida.
}
review-drawn = Esta jugada acabó la partida en empate.
review-allowed-most-boards = { $mover ->
    [you] Esta jugada me dejó con más tableros.
    [me] Esta jugada te dejó con más tableros.
   *[friend] Esta jugada dejó a { $rival } con más tableros.
}
review-allowed-win-at-once = { $mover ->
    [you] Esta jugada me dejó ganar enseguida.
    [me] Esta jugada te dejó ganar enseguida.
   *[friend] Esta jugada dejó a { $rival } ganar enseguida.
}
review-allowed-win = { $mover ->
    [you] Esta jugada me dejó ganar seguro en { review-moves }.
    [me] Esta jugada te dejó ganar seguro en { review-moves }.
   *[friend] Esta jugada dejó a { $rival } ganar seguro en { review-moves }.
}
review-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
review-allowed-draw = { $mover ->
    [you] Esta jugada me dejó forzar el empate.
    [me] Esta jugada te dejó forzar el empate.
   *[friend] Esta jugada dejó a { $rival } forzar el empate.
}
review-allowed-board = { $mover ->
    [you] Esta jugada me dejó tomar el tablero { board-place }.
    [me] Esta jugada te dejó tomar el tablero { board-place }.
   *[friend] Esta jugada dejó a { $rival } tomar el tablero { board-place }.
}
review-allowed-free-move = { $mover ->
    [you] Esta jugada me dejó elegir tablero.
    [me] Esta jugada te dejó elegir tablero.
   *[friend] Esta jugada dejó a { $rival } elegir tablero.
}
review-allowed-reply = { $mover ->
    [you] Esta jugada me dio una buena respuesta.
    [me] Esta jugada te dio una buena respuesta.
   *[friend] Esta jugada dio a { $rival } una buena respuesta.
}
review-show-better = La estrella marca una jugada mejor.
review-show-win = La estrella lo muestra.
review-show-first-choice = La estrella marca la mía: la { square-name }.
review-show-reply = El aro de hojas marca la mejor respuesta.
review-chance-fell = { $mover ->
    [you] Tus opciones bajaron del { $before } % al { $after } %.
    [me] Mis opciones bajaron del { $before } % al { $after } %.
   *[friend] Las opciones de { $marker } bajaron del { $before } % al { $after } %.
}
review-chance = { $mover ->
    [you] Tus opciones eran del { $after } %.
    [me] Mis opciones eran del { $after } %.
   *[friend] Las opciones de { $marker } eran del { $after } %.
}
review-graph = Gráfico, jugada { $number }: { review-verdict }, { $name } con un { $percent } %
review-graph-unseen = Gráfico, jugada { $number }: aún sin ver
caption-spoken = { $heading }. { $sentences }

percival-greets-plain = { $line ->
    [1] ¡Hola! Vamos a jugar.
    [2] Qué bien que has venido.
    [3] Tómate tu tiempo.
    [4] ¡Diviértete!
   *[5] ¿Empezamos?
}
percival-greets-dry = { $line ->
    [1] Buenas noches.
    [2] Hace una noche ideal.
    [3] Los peces pueden esperar.
    [4] Estás en tu casa.
   *[5] Cuando gustes.
}
percival-greets-friends = { $line ->
    [1] Yo solo miro.
    [2] ¡Buena suerte!
    [3] No diré ni pío.
    [4] ¡A divertirse!
   *[5] ¿Puedo mirar?
}
percival-wins-plain = { $line ->
    [1] ¡Buen intento! ¿Otra?
    [2] Gracias por jugar.
    [3] Quizá ganes la próxima.
    [4] Qué divertido. ¿Otra?
   *[5] ¡Sigue así!
}
percival-wins-dry = { $line ->
    [1] Por poco. ¿Otra?
    [2] Desde aquí se ve más lejos.
    [3] Pura suerte. Casi.
    [4] Gracias por la partida.
   *[5] La paciencia es mi oficio.
}
percival-loses-plain = { $line ->
    [1] ¡Has ganado! ¡Muy bien!
    [2] ¡Me has ganado!
    [3] ¡Bien por ti!
    [4] ¡Qué buena partida!
   *[5] ¡Lo has logrado!
}
percival-loses-dry = { $line ->
    [1] Bien jugado. De veras.
    [2] Estaba mirando una rana.
    [3] Mis plumas se repondrán.
    [4] Impecable.
   *[5] Que no lo sepa la garza.
}
percival-draws-plain = { $line ->
    [1] Nadie gana. ¿Otra?
    [2] ¡Es un empate!
    [3] Esta vez nadie pierde.
    [4] Empate. ¡Buena partida!
   *[5] Sin ganador. ¿Una más?
}
percival-draws-dry = { $line ->
    [1] La compartiremos.
    [2] Igualados como el lago.
    [3] Nadie ha pestañeado.
    [4] Un resultado cortés.
   *[5] Ni una onda de diferencia.
}
percival-applauds = { $line ->
    [1] ¡Muy bien!
    [2] ¡Qué buena partida!
    [3] Me ha gustado verla.
    [4] Bien jugado por ambos lados.
   *[5] ¡Hurra!
}
percival-takes-board-plain = { $line ->
    [1] Ese tablero es mío.
    [2] ¡Tengo uno!
    [3] Un tablero para mí.
    [4] He ganado ese tablero.
   *[5] Ese me lo quedo.
}
percival-takes-board-dry = { $line ->
    [1] Con permiso.
    [2] Lo cuidaré bien.
    [3] Una pequeña captura.
    [4] Disculpa el pico.
   *[5] Solo este.
}
percival-loses-board-plain = { $line ->
    [1] ¡Tienes un tablero!
    [2] ¡Buena jugada!
    [3] Ese tablero es tuyo.
    [4] ¡Muy buena!
   *[5] Un tablero para ti.
}
percival-loses-board-dry = { $line ->
    [1] Vaya.
    [2] Le tenía cariño.
    [3] Tomo nota.
    [4] Es justo.
   *[5] Tenía planes para ese.
}

lesson-task = { $lesson ->
    [1] Marqué arriba a la derecha, así que te toca el tablero de arriba a la derecha. Prueba.
    [2] Tu casilla elige mi tablero. Mándame al de abajo a la izquierda.
    [3] Tres en raya ganan un tablero pequeño. Gana el del centro.
    [4] Te mandé a un tablero cerrado: juega en cualquiera con luz. Gana otro tablero.
   *[5] Tres tableros en raya ganan la partida. Gana el del medio a la derecha.
}
lesson-nudge = { $lesson ->
    [2] Eso me manda a otro tablero. Prueba la casilla de abajo a la izquierda.
    [3] Casi. Tienes dos en la fila de arriba del tablero del centro.
    [4] Casi. Tienes dos en la fila de abajo del tablero del medio a la izquierda.
   *[5] Casi. Tienes dos en la fila de arriba del tablero del medio a la derecha.
}
lesson-praise = { $lesson ->
    [1] ¡Eso es! La lámpara siempre alumbra el tablero donde jugar.
    [2] ¡Allá voy! Cada jugada tuya elige mi próximo tablero.
    [3] ¡Es tuyo! Ahora ese tablero está cerrado. Ya nadie juega ahí.
    [4] ¡Muy bien! Una jugada libre es un regalo. Intenta no darme ninguna.
   *[5] ¡Has ganado! Y eso es todo.
}

help-title = Ayuda
help-tab-rules = Reglas
help-tab-strategy = Trucos
help-tab-controls = Controles
help-tab-credits = Créditos
help-learn = Aprende el súper
help-classic-heading = Clásico
help-classic-line = Por turnos, cada uno marca una casilla vacía. Gana quien hace tres en raya: de lado, de arriba abajo o de esquina a esquina.
help-classic-draw = Si el tablero se llena y nadie tiene tres en raya, hay empate.
help-ultimate-heading = Súper
help-ultimate-aim = Nueve tableros pequeños forman uno grande. Gana tres tableros en raya para ganar la partida.
help-ultimate-sending = Tu casilla elige el próximo tablero. Si marcas arriba a la derecha, se sigue en el tablero de arriba a la derecha.
help-ultimate-closing = Tres en raya ganan un tablero pequeño, que lleva tu marca en grande. Un tablero ganado o lleno está cerrado.
help-ultimate-free-move = ¿Te mandan a un tablero cerrado? Es jugada libre: juega en cualquiera con luz.
help-rule-set = Tus reglas: { $name }
help-next-rule-set = Desde la próxima partida: { $name }
help-build-heading = Gana, tapa, construye
help-build = Completa una línea si puedes. Si no, tapa la suya. O toma el centro o una esquina: están en más líneas.
help-fork = Doble amenaza: dos formas de ganar a la vez. En el clásico solo se puede tapar una.
help-big-line-heading = Busca la línea grande
help-big-line = Un tablero que está en muchas líneas vale más. Si tienes dos en raya, ve por el tercero.
help-sending-heading = Tú eliges dónde juega
help-sending = Cada jugada hace dos cosas: marca una casilla y elige el tablero de tu rival. Mira antes ese tablero.
help-free-move-heading = La jugada libre es un regalo
help-free-move = Si mandas a tu rival a un tablero cerrado, jugará donde quiera. Intenta evitarlo.
help-reply-heading = Piensa en la respuesta
help-reply = Pregúntate adónde te puede mandar. A veces conviene ceder un tablero para jugar en el que necesitas.
help-threats-heading = No toda doble amenaza gana
help-threats = En el súper, dos formas de ganar un tablero no sirven hasta que juegas allí. Un buen rival nunca te manda.
help-practise-heading = Practica con Percival
help-practise = A Suave se le escapan cosas. Firme ve tus despistes. Agudo lo ve casi todo. Pide una pista para saber por qué una jugada es buena.
help-tap-term = Toque o clic
help-tap = Marca una casilla al soltar. Desliza fuera si cambias de idea.
help-hover-term = Señalar o mantener
help-hover = Muestra adónde mandaría esa casilla a tu rival.
help-arrows-term = Flechas
help-arrows = Te mueven por las casillas o entre botones.
help-enter-term = Intro, Espacio
help-enter = Marcan la casilla o pulsan el botón.
help-digits-term = 1 a 9
help-digits = Esa casilla, contando desde arriba a la izquierda. En jugada libre: tablero y luego casilla.
help-letters-term = U, H, P
help-letters = Deshacer, pista, pausa.
help-escape-term = Esc, Atrás
help-escape = Cierran una tarjeta, quitan una pista o abren el menú.
help-tab-term = Tab
help-tab = Va al botón siguiente. Con Mayús, al anterior.
help-clipboard-term = Ctrl+C, Ctrl+V
help-clipboard = Copian la partida como texto o pegan una.
help-restart-term = Reiniciar
help-restart = Empieza de nuevo al momento. Deshacer recupera la partida.
help-review-keys-term = En un repaso
help-review-keys = Izquierda y Derecha avanzan y retroceden. Arriba y Abajo van de error en error. Toca una marca o el gráfico para saltar, o una casilla vacía para probarla.
help-assisted = Una partida con pistas, análisis o jugadas deshechas se cuenta aparte y no da récords.
help-about-heading = Cattail Landing { $version }
help-about = El código, las imágenes, los sonidos y el ingenio de Percival se hicieron para este juego. Es software libre, con licencia MIT o Apache 2.0.
help-type-heading = Tipografía
help-type = Libertinus Serif, de los autores del proyecto Libertinus, con la licencia SIL Open Font License 1.1.
help-built-heading = Hecho con
help-built = Rust, macroquad, tiny-skia, serde, Project Fluent y más software libre.
help-privacy-heading = Privacidad
help-privacy = Los nombres, las partidas y los resultados se quedan en este dispositivo, salvo que los envíes. El juego nunca usa la red.

review-complete = El repaso ha terminado.
previous-move = Jugada anterior
next-move = Jugada siguiente
review-retry = Reintentar
analyse = Analizar
summary = Resumen
summary-accuracy = Precisión: { $percent } %
summary-errors = { $slips ->
    [one] { $slips } despiste
   *[other] { $slips } despistes
}, { $mistakes ->
    [one] { $mistakes } error
   *[other] { $mistakes } errores
}, { $blunders ->
    [one] { $blunders } error grave
   *[other] { $blunders } errores graves
}
summary-key = Un despiste te quita pocas opciones de ganar; un error, más; y un error grave, muchas. La precisión es del 100 % si ninguna jugada costó nada.
summary-key-graph = En el gráfico, un punto oscuro es un error o una victoria que se escapó, y uno rojo, un error grave. El grande es la jugada decisiva.

analysis-title = Análisis
analyse-game = Analizar esta partida
analysis-turn = Juega { $marker }
analysis-won = Ha ganado { $marker }
analysis-drawn = Empate
analysis-over = Retrocede para probar otra jugada.
analysis-looking = Déjame mirar…
analysis-best = Lo mejor: { square-name }, { $percent } %.
analysis-best-wins = La { square-name } gana en { review-moves }.
analysis-best-draws = Lo mejor: { square-name }. Empata.
analysis-best-loses = Todo pierde. Prueba la { square-name }.
analysis-line = Espero { $moves }.
analysis-key-numbers = Cada número son las opciones de ganar con esa jugada, sobre 100.
analysis-key-signs = La corona gana. La bandera pierde. Dos barras empatan.
analysis-in-game = Jugada { $number } de { $count }
analysis-what-if = ¿Y si…? Jugada { $number }
analysis-return = Volver a la partida
analysis-clear = Vaciar el tablero
square-label-prospect = { square-name }, vacía, { $result ->
    [win] gana
    [draw] empata
    [loss] pierde
   *[chance] { $percent } % de opciones
}{ $rank ->
    [best] , la mejor jugada
   *[other] { "" }
}
play-on = Jugar
play-on-title = Jugar desde aquí
play-on-text = Tú haces la próxima jugada, en una partida de práctica. ¿A qué nivel juega Percival?

puzzles-daily = Reto de hoy
puzzles-daily-solved = Reto de hoy: resuelto
puzzles-collection = La colección: { $solved } de { $count } resueltos
puzzles-length = Gana en { $moves }: { $solved } de { $count } resueltos
puzzles-length-short =
    Gana
    en { $moves }
puzzles-own = De tus partidas
puzzles-own-count = De tus partidas: { $count } por resolver
puzzles-own-searching = Percival está mirando tus partidas…
puzzles-own-none = Las victorias que se te escapen te esperarán aquí.
puzzles-own-done = Has encontrado todas las victorias que se te escaparon.
puzzles-own-waiting = Victorias que tenías y se te escaparon.
puzzle-title = Reto
puzzle-number = Reto { $number } de { $count }
puzzle-own-number = Ocasión { $number } de { $count }
puzzle-received = Un reto para ti
puzzle-game-solved = { $game } · resuelto
puzzle-task = Gana en { review-moves }
puzzle-begin = Juegas con { $marker }, y te toca.
puzzle-begin-own = Esta partida era de { $name }. Juegas con { $marker }.
puzzle-good = Bien. Esa es mi mejor respuesta.
puzzle-slower = Eso también gana, pero más despacio.
puzzle-played = Jugué en la { square-name }.
puzzle-thinking = A ver…
puzzle-hint-spoken = Pista: { square-name }.
puzzle-wrong = Esa no
puzzle-ends-drawn = Así la partida acaba en empate.
puzzle-ends-lost = Así acaba la partida, y yo tengo más tableros.
puzzle-answer-wins = Respondo en la { square-name } y gano.
puzzle-answer-wins-later = { $count ->
    [one] Respondo en la { square-name } y gano en { $count } jugada más.
   *[other] Respondo en la { square-name } y gano en { $count } jugadas más.
}
puzzle-answer-draws = Respondo en la { square-name } y empato.
puzzle-answer-escapes = Respondo en la { square-name } y no te veo victoria segura.
puzzle-solved = Resuelto
puzzle-praise = { $line ->
    [1] ¡Muy bien! No pude pararte.
    [2] ¡La has encontrado!
    [3] Yo no lo habría hecho mejor.
    [4] Exacto. Esperaba que no la vieras.
   *[5] Tienes vista de grulla.
}
puzzle-previous = Reto anterior
puzzle-skip = Saltar este reto
puzzle-try-again = Otra vez
puzzle-next = Otro reto
puzzle-hint = Pista
coach-done = Listo

lesson-number = Lección { $number } de { $count }
lesson-back = Atrás
lesson-next = Siguiente

help-tab-more = Más
help-games-heading = Tus partidas se guardan
help-games = Partidas, en el menú, tiene todas las que has jugado. Toca una para seguirla o ver su repaso.
help-backup-heading = Guardar copia y restaurar
help-backup = Guardar copia, en Partidas, lo guarda todo en un archivo. Restaurar lo lee, aquí o en otro dispositivo, y no quita nada.
help-ladder-heading = La escalera
help-ladder = Elige Escalera como nivel de Percival. Si ganas, subes y él juega mejor. Si pierdes, afloja. Los farolillos muestran tu altura.
help-review-heading = El repaso
help-review = Tras una partida, Repaso muestra dónde se decidió. Una estrella marca una jugada mejor, y un aro de hojas, la mejor respuesta. Cada victoria que se escapa se vuelve un reto.
help-analysis-heading = El análisis
help-analysis = Ábrelo desde un repaso, una partida guardada o el menú, y juega por los dos. Un número son las opciones de ganar. La corona es victoria segura; la bandera, derrota segura; y dos barras, empate. Una jugada como 53 es tablero 5, casilla 3, contando desde arriba a la izquierda.
help-message-heading = Jugar por mensaje
help-message = Elige Por mensaje, haz tu jugada y pulsa Enviar. Tu rival abre el enlace, juega y te manda otro.
help-analysis-keys-term = En un análisis
help-analysis-keys = La coma retrocede y el punto avanza. Inicio y Fin van a la primera y la última jugada.

paste-empty = No hay ninguna partida en el portapapeles.
paste-no-game = No hay ninguna partida en ese texto.
paste-too-long = Ese texto es demasiado largo. Copia solo la partida o su enlace.
paste-cut-short = No se puede pegar: el texto está cortado. Pídelo otra vez.
paste-two-games = Ese texto tiene dos partidas. Copia solo una.
paste-position = Es una posición sin jugadas, y no se puede pegar.
paste-needs-rules = ¿Qué juego es? Pon sus reglas justo antes de las jugadas: classic, standard, last-mark o most-boards.
paste-unknown-rules = «{ $text }» no son unas reglas. Una partida empieza por classic, standard, last-mark o most-boards.
paste-maybe-a-move = No se puede pegar: no está claro si «{ $text }» es una jugada. Copia solo la partida.
paste-misnumbered = No se puede pegar: los números de jugada no van 1, 2, 3.
paste-wrong-result = No se puede pegar: el resultado no cuadra con las jugadas.
paste-unreadable = No se puede pegar: la jugada { $number }, «{ $text }», no se entiende.
paste-game-over = No se puede pegar: la jugada { $number }, «{ $text }», no es legal. La partida ya ha terminado.
paste-wrong-game = No se puede pegar: la jugada { $number }, «{ $text }», no es legal. Una jugada tiene una cifra en el clásico y dos en el súper.
paste-wrong-board = No se puede pegar: la jugada { $number }, «{ $text }», no es legal. Debe ir en el tablero { board-place }.
paste-board-closed = No se puede pegar: la jugada { $number }, «{ $text }», no es legal. Ese tablero está cerrado.
paste-square-taken = No se puede pegar: la jugada { $number }, «{ $text }», no es legal. Esa casilla está ocupada.
link-damaged = Ese enlace se cortó o cambió por el camino. Pídelo otra vez.
link-newer = Ese enlace necesita una versión más nueva del juego.

send = Enviar
paste-reply = Pegar
link-copied = El enlace está en el portapapeles. Pégalo en un mensaje.
sent-your-move = ¡Te toca! Abre o pega esto en Cattail Landing.
sent-so-far = Así va la partida. Ábrela o pégala en Cattail Landing.
sent-finished = Una partida terminada. Ábrela o pégala en Cattail Landing.
sent-puzzle = { $count ->
    [one] ¿Ganas en una jugada? Abre o pega esto en Cattail Landing.
   *[other] ¿Ganas en { $count } jugadas? Abre o pega esto en Cattail Landing.
}
link-own = Ese enlace es el tuyo. Envíaselo a tu rival.
link-older = Ese enlace es anterior a tu partida. No se ha deshecho ninguna jugada.
link-differs = La jugada { $number } es { $sent } en ese enlace, pero { $kept } en tu partida. Las dos están en Partidas.
status-send = Ahora envía tu jugada.
status-waiting = Esperando a { $name }.
refusal-friends-turn = Le toca a tu rival. Espera su enlace.
games-your-move = Te toca
games-waiting = Esperando respuesta
games-unsent = Falta enviarla

export = Exportar
export-text = Copia esta partida para otro programa.
export-utn = Copiar como UTN
export-uttt-ai = Copiar enlace de uttt.ai

backup-dialog-save = Guardar una copia
backup-dialog-open = Elegir una copia
backup-file-full = el disco está lleno
backup-file-refused = el juego no puede usar ese archivo
backup-file-missing = el archivo no existe
backup-file-large = el archivo es demasiado grande para ser una copia
backup-file-none = pon antes la copia en { $folder }

page-title = Tres en raya de Cattail Landing
page-short-title = Tres en raya
page-subtitle = Tres en raya
page-description = Tres en raya clásico y súper, en un porche junto al lago.
page-board = Tablero
page-needs-javascript = El juego necesita JavaScript. Permítelo en esta página y recarga.
page-needs-wasm = El juego necesita WebAssembly, que este navegador no tiene o ha desactivado.
page-needs-simd = El juego necesita WebAssembly SIMD, que este navegador o dispositivo no tiene.
page-browsers = Funciona en Chrome 98, Firefox 113, Safari 16.4 y posteriores.
page-needs-webgl = El juego necesita WebGL, que este navegador no tiene o ha desactivado. Activa la aceleración por hardware en sus ajustes o prueba otro navegador.
page-lost-graphics = El navegador ha retirado los gráficos del juego.
page-crashed = El juego se ha detenido.
page-reload-advice = Recarga para seguir.
page-reload-warning = Tus últimas jugadas no se han podido guardar. Si recargas, se perderán.
page-reload = Recargar
page-copy-by-hand = El navegador no ha querido copiarlo. Cópialo de aquí:
page-paste-by-hand = Pega aquí la partida:
page-done = Listo

web-file-too-large = el archivo es demasiado grande
web-file-unreadable = el navegador no pudo leer el archivo

launcher-name = Tres en raya
android-file-unreadable = no se pudo abrir el archivo
android-file-unwritable = no se pudo crear el archivo. Quizá el teléfono esté lleno
android-no-file-app = este dispositivo no tiene una app de archivos
