# The name of this language, in this language.
language-name = English

## Places

# Quoted by any message that has $board. A language with cases adds attributes, such as .dative.
board-place = { $board ->
    [top-left] top left
    [top-middle] top middle
    [top-right] top right
    [middle-left] middle left
   *[centre] centre
    [middle-right] middle right
    [bottom-left] bottom left
    [bottom-middle] bottom middle
    [bottom-right] bottom right
}
# Quoted by any message that has $square.
square-place = { $square ->
    [top-left] top left
    [top-middle] top middle
    [top-right] top right
    [middle-left] middle left
   *[centre] centre
    [middle-right] middle right
    [bottom-left] bottom left
    [bottom-middle] bottom middle
    [bottom-right] bottom right
}

## Names of things

percival = Percival
player-number = Player { $number }
classic = Classic
ultimate = Ultimate
two-players = Two players
by-message = By message
# Percival's levels. Each must fit a quarter of a phone's width.
level-gentle = Gentle
level-steady = Steady
level-sharp = Sharp
level-ladder = Ladder
rung-number = Rung { $rung }
marker-x = X
marker-o = O
marker-star = Star
marker-moon = Moon
marker-leaf = Leaf
marker-fish = Fish
colour-red = Red
colour-blue = Blue
colour-cream = Cream
colour-black = Black
colour-green = Green
colour-yellow = Yellow
colour-sky = Sky
colour-pink = Pink
rules-standard = Standard
rules-last-mark = Last mark
rules-most-boards = Most boards
rules-standard-summary = Start anywhere. A full small board with no line belongs to nobody. If nobody gets three boards in a row, it is a draw.
rules-last-mark-summary = Start in the centre board. A full small board with no line goes to whoever filled it. If nobody gets three boards in a row, it is a draw.
rules-most-boards-summary = Start anywhere. A full small board with no line belongs to nobody. If nobody gets three boards in a row, whoever has more boards wins.
# $month is a number from 1 to 12.
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }
wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
count-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
count-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}

## The board. Four of these buttons share one row on a phone.

board-title = Board
undo = Undo
hint = Hint
menu = Menu
review = Review
play-again = Play again
back-to-review = Back to the review
restart = Restart
pause = Pause
tool-help = Help
tool-sound = Sound
tool-fullscreen = Fullscreen
# Above the number of drawn games, in room for about seven letters.
plate-draws = Draws
plate-draws-spoken = Draws { $count }
# $score is a number of wins, after Percival's level if it is his.
plate-spoken = { $name }, playing { $marker }: { $score }

## The status slip, which holds two short lines

status-thinking = Percival is thinking…
status-looking = Percival is looking for a hint…
status-your-turn = Your turn.
status-practice-turn = Practice: your turn.
status-turn = { $name }’s turn.
status-you-win = You win!
status-percival-wins = Percival wins.
status-wins = { $name } wins!
status-draw = It is a draw.
status-was-practice = This was practice.
status-rung-up = Up to rung { $rung }!
status-rung-down = Next game: rung { $rung }.
status-board-count = { $count ->
    [one] { $count } board to { $other }.
   *[other] { $count } boards to { $other }.
}
high-score-moves = { $count ->
    [one] High score: { $count } move!
   *[other] High score: { $count } moves!
}
high-score-unbeaten = High score: { $count } unbeaten!
high-score-streak = High score: { $count } in a row!
play-in-board = Play in the { board-place } board.
play-anywhere = Play in any lit board.
refusal-wrong-board = Not there. Play in the { board-place } board.
refusal-board-closed = That board is closed. Play in any lit board.
refusal-square-taken = That square is taken.
refusal-game-over = This game is over.
refusal-percivals-turn = One moment: it is Percival’s turn.

## Read aloud during a game. $who is "you", or "other" for the player called $name.

played-classic = { $who ->
    [you] You played { square-place }.
   *[other] { $name } played { square-place }.
}
played-ultimate = { $who ->
    [you] You played { board-place } board, { square-place } square.
   *[other] { $name } played { board-place } board, { square-place } square.
}
played-and-won = { $who ->
    [you] You played { board-place } board, { square-place } square, and won that board.
   *[other] { $name } played { board-place } board, { square-place } square, and won that board.
}
hint-at-classic = Hint: { square-place } square.
hint-at-ultimate = Hint: { board-place } board, { square-place } square.
percival-says = Percival says: { $line }
undone = Undone.
restarted = Restarted. Undo brings the old game back.

## The menu and the small cards

new-game = New game
games = Games
puzzles = Puzzles
statistics = Statistics
menu-rules = Rules
copy-game = Copy game
paste-game = Paste game
paused = Paused
paused-text = Take your time. Percival is good at standing still.
resume = Resume
reset-score = Reset the score
reset-score-title = Reset the score?
reset-score-text = The score between { $one } and { $two } goes back to zero. Statistics and high scores stay.
reset-all = Reset all…
reset-all-title = Reset everything?
reset-all-text = This wipes every player’s scores, rungs and finished games. You can undo it until you close Statistics.
reset-confirm = Reset
reset-keep = Keep

## Games

games-all = All
games-everyone = Everyone
games-none = No games here yet. Every game that you play is kept.
games-players = { $one } and { $two }
games-unfinished = { $count ->
    [one] Unfinished, { $count } move
   *[other] Unfinished, { $count } moves
}
games-won = { $name } won
games-drawn = Drawn
games-practice = Practice
games-copy = Copy
games-delete = Delete
games-deleted = Deleted.
games-newer = Newer games
games-older = Older games
previous-player = Previous player
next-player = Next player
back-up = Back up
restore = Restore

## Statistics

statistics-results = Results
statistics-progress = Progress
statistics-high-scores = High scores
statistics-of = Results of { $name }.
tally = { $won } won, { $drawn } drawn, { $lost } lost
tally-assisted = Assisted: { $won } won, { $drawn } drawn, { $lost } lost
streak-wins = streak { $streak }, best { $best }
streak-unbeaten = unbeaten { $streak }, best { $best }
table-streak = Longest winning streak
table-unbeaten = Longest unbeaten streak
table-quickest = Win in fewest moves
table-empty = Nobody yet.
table-empty-assisted = Nobody yet. Games with a hint or an undo do not count.
progress-rung = Ladder: rung { $rung } of { $top }
progress-no-rungs = Choose Ladder as Percival’s level. Wins take you up.
progress-accuracy = Accuracy
progress-accuracy-latest = Accuracy: { $accuracy }% last time
progress-no-accuracy = Review a game to see how well you played.
progress-chart-spoken = { $count ->
    [one] A chart with one point, at { $last }.
   *[other] A chart with { $count } points, from { $first } to { $last }.
}

## Notices

game-copied = The game is on the clipboard, ready to send.
nothing-to-copy = There is no game to copy yet.
copy-failed = The game could not be copied to the clipboard.
paste-failed = The clipboard could not be read.
pasted-over = Pasted. Undo brings your old game back.
practice-side = This time you play as { $marker }.
game-forked = Another window made a different move. Both games are kept in Games.
backup-made = The backup is ready.
backup-made-at = The backup is saved as { $path }.
# $cause may be in the system's language.
file-failed = That did not work: { $cause }
restore-done = { $count ->
    [0] Restored.
    [one] Restored, with { $count } more game.
   *[other] Restored, with { $count } more games.
}
restore-nothing-new = Everything in that backup is here already.
restore-newer = That backup comes from a newer version of the game. Nothing was changed.
# Follows one of the damage messages.
restore-refused = Nothing was changed.
storage-nearly-full = This browser is nearly out of room for games. Use Back up in Games, then delete some.

## When saving fails

saving-again = Saving works again. Nothing was lost.
fault-disk-full = Not saving: the disk is full. You can still play.
fault-read-only = Not saving: the data folder is read-only. You can still play.
fault-not-a-folder = Not saving: the data folder is a file. You can still play.
fault-not-a-file = Not saving: { $file } is not a file. You can still play.
fault-unreadable = Not saving: { $file } may not be read. You can still play.
fault-locked = Not saving: another window has locked the save. You can still play.
fault-storage-blocked = Not saving: the browser has blocked storage. You can still play.
fault-storage-full = Not saving: the browser’s storage is full. Use Back up in Games, then delete some.
fault-newer-version = Not saving: the save comes from a newer version of the game. You can still play.
fault-other = Not saving: { $cause }. You can still play.
damage-empty = The save was damaged: it is empty.
damage-cut-short = The save was damaged: it is cut short.
damage-not-text = The save was damaged: it is not UTF-8 text.
damage-not-a-save = The file is damaged, or it is not a save of this game.
damage-too-deep = The save was damaged: it is nested too deeply.
damage-too-large = The save was damaged: it is over { $limit } MB.
damage-not-json = The save was damaged: it is not valid JSON at line { $line }.
damage-wrong-value = The save was damaged: “{ $key }” holds a wrong value.
damage-bad-move = The save was damaged: move { $number }, "{ $text }", is not legal.
# Follows one of the damage messages.
save-mended = What could be read is back, and the original is kept as { $file }.

## The title card

# Under "Cattail Landing": the usual name of the game in your language.
subtitle = Tic Tac Toe
# Two buttons side by side: one short word each.
play = Play
continue = Continue
your-name = Your name
friends-name = Friend’s name
player-name = Player { $number } name
learn-ultimate-button = Learn ultimate
# For a screen reader. $rules is a rule set's name, such as Standard.
rule-set-button = Rule set: { $rules }

## Settings

settings = Settings
# Two tabs of four, beside "Player 1" and "Player 2": one short word each.
settings-game = Game
settings-comfort = Comfort
start-now = Start a new game
settings-game-label = Your next game
settings-opponent = Who you play
# The ladder's steps are rungs. At most 20 letters.
rung-of = Rung { $rung } of { $top }
# For a screen reader: the arrows beside it.
rung-down = Previous rung
rung-up = Next rung
ladder-explained = Win, and you go up. Lose, and you go down.
settings-starter = Who goes first
# Its answers, three to a row.
starter-you = You
starter-percival = Percival does
starter-turns = Take turns
# A heading, and the title of a card. At most 35 letters.
settings-rules = Rules for ultimate
settings-name = Name
settings-marker = Mark
settings-colour = Colour
settings-swap = Pick the same as the other player, and you swap.
settings-percivals-look = Percival uses this mark and colour too.
# The heading over the next two: the painted scene, or a plain board with large words.
settings-look = Picture
look-porch = The porch
large-and-clear = Large and clear
sound-off = Sound off
sound-on = Sound on
settings-motion = Motion
motion-full = Full motion
motion-reduced = Reduced motion
motion-by-system = Your device asks for less motion, so things fade and do not move.
motion-explained = With reduced motion, things fade and do not move.
settings-language = Language
# The game speaks whatever language the phone or computer does.
language-of-device = Same as this device

## Every card

# For a screen reader: the cross at the top of a card.
card-close = Close
card-previous-page = Previous page
card-next-page = Next page
card-page = Page { $number } of { $pages }

## The board

# A square of the board. In classic, $board is none.
square-name = { $board ->
    [none] { square-place } square
   *[other] { board-place } board, { square-place } square
}
# What a screen reader calls a square. $mark is empty, or a marker's name such as X or Star.
square-label = { square-name }, { $mark ->
    [empty] empty
   *[other] { $mark }
}
# The same on a small board that is finished. $owner is a marker's name.
square-label-won = { square-label }, board won by { $owner }
square-label-tied = { square-label }, board tied
# One digit has picked a small board, and the next will pick its square. At most 60 letters.
square-prompt = Now press a number for the square.

# A tag on one small board, when the move pointed at lets the other player go anywhere. At most 12
# letters, or a phone has no room to show it.
board-tag-free-move = Free move

## Hints. Percival speaks to the player. Each is at most 80 letters in English, 110 elsewhere.
## A "line" is three in a row. A "board" is one of ultimate's nine small boards.

hint-wins-classic = Play here to make three in a row and win.
hint-wins-line = This makes three boards in a row, and wins the game.
hint-wins-count = This closes the last board, and you win with the most boards.
hint-fork = A fork: two ways to win, and only one can be blocked.
hint-forced-win = { $count ->
    [one] Start here and you can force a win within { $count } move.
   *[other] Start here and you can force a win within { $count } moves. I counted.
}
hint-last-stand = Every move loses to best play. Try this, and hope for a slip.
hint-last-stand-block = Every move loses to best play. Block here, and hope for a slip.
hint-last-stand-only = Every move loses to best play, and this is the only one left.
# Here $square is the place of a second board.
hint-wins-board-then-game = Take the { board-place } board; then the { square-place } one wins the game.
hint-wins-board = Three in a row: the { board-place } board is yours.
hint-wins-board-last-mark = The last mark in the { board-place } board makes it yours.
hint-blocks-classic = Block here, or those two become three in a row.
hint-blocks-game = This blocks a line in the { board-place } board that would cost the game.
hint-blocks-board = This blocks your rival's line in the { board-place } board.
hint-only-move = It is your only move.
hint-only-defence = Only this will do: any other move lets your rival win at once.
hint-holds-draw = Start here, play with care, and you cannot lose.
# $count is 3 or 4.
hint-holds-draw-lines = { $count ->
   *[other] This square is on { $count } open lines. Play with care, and you cannot lose.
}
hint-earns-board = Every reply in the { board-place } board lets you win a board.
hint-sacrifice-board = Offer the { board-place } board: if it is taken, you can win one in return.
hint-sacrifice-free-move = Offer the { board-place } board: if it is taken, you get a free move.
hint-double-threat = This gives you more than one way to win the { board-place } board.
hint-threat-classic = Two in a line: your rival will have to block.
hint-threat = Two in a line: you threaten to win the { board-place } board.
hint-harmless-board = Send your rival to the { board-place } board, which can give them no line.
hint-safe-send = This keeps your rival from winning the { board-place } board next.
hint-limits-replies = { $count ->
    [one] In the { board-place } board, { $count } reply would let you win a board.
   *[other] In the { board-place } board, { $count } replies would let you win a board.
}
hint-spoils-lines = { $count ->
    [one] This spoils { $count } line that your rival began in the { board-place } board.
   *[other] This spoils { $count } lines that your rival began in the { board-place } board.
}
# $count is 3 or 4.
hint-open-lines = { $count ->
   *[other] This square is on { $count } lines that can still win you the { board-place } board.
}
hint-side-board = Send them to the { board-place } board: it is on only two big lines, the fewest.
hint-no-pair = In the { board-place } board they cannot make two in a line. Elsewhere they could.
hint-fresh-board = They have no mark in the { board-place } board, so cannot make two in a line.
hint-best-found = I have no simple reason. This is the best move that I can find.

## The review. Percival speaks: "I" is Percival, and "you" is the player.
## $mover is you, me or friend. Two friends go by their marks: $marker moved, and $rival replies.

review-title = Review
review-working = I am going over the game. Step through it while I think.
review-tidy-heading = A tidy game
review-tidy = I find no turning point. Step through it and see.
review-start-heading = The empty board
review-start = Nobody has made a mistake yet.
# A heading, of about 28 letters at most.
review-move = Move { $number }: { review-verdict }
review-move-unseen = Move { $number }
# A label for a move, after a colon. A slip is a small mistake, and a blunder a big one.
review-verdict = { $verdict ->
    [turning-point] turning point
    [missed-win] a missed win
    [slower-win] a slower win
    [already-lost] already lost
    [forced] forced
    [best] best
   *[sound] no harm
    [slip] a slip
    [mistake] a mistake
    [blunder] a blunder
}
review-unseen = I have not come to this one yet.
review-played = { $mover ->
    [you] You played the { square-name }.
    [me] I played the { square-name }.
   *[friend] { $marker } played the { square-name }.
}
review-better = Better was the { square-name }.
review-reply = The best reply is the { square-name }.
review-missed-win = { $count ->
    [one] There was a win in { $count } move.
   *[other] There was a win in { $count } moves.
}
review-slower-win = { $count ->
    [one] It still wins, but there was a win in { $count } move.
   *[other] It still wins, but there was a win in { $count } moves.
}
review-already-lost = The game was already lost, at move { $number }.
review-forced = There was no other move.
review-best = I can find nothing better.
review-sound = Not my first choice, but there is little in it.
review-won = { $mover ->
    [you] You won the game.
    [me] I won the game.
   *[friend] { $marker } won the game.
}
review-drawn = This move ended the game in a draw.
review-allowed-most-boards = { $mover ->
    [you] This move left me with the most boards.
    [me] This move left you with the most boards.
   *[friend] This move left { $rival } with the most boards.
}
review-allowed-win-at-once = { $mover ->
    [you] This move let me win at once.
    [me] This move let you win at once.
   *[friend] This move let { $rival } win at once.
}
# $count is 2 or more.
review-allowed-win = { $mover ->
    [you] This move let me force a win in { review-moves }.
    [me] This move let you force a win in { review-moves }.
   *[friend] This move let { $rival } force a win in { review-moves }.
}
review-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
review-allowed-draw = { $mover ->
    [you] This move let me force a draw.
    [me] This move let you force a draw.
   *[friend] This move let { $rival } force a draw.
}
review-allowed-board = { $mover ->
    [you] This move let me take the { board-place } board.
    [me] This move let you take the { board-place } board.
   *[friend] This move let { $rival } take the { board-place } board.
}
review-allowed-free-move = { $mover ->
    [you] This move let me play in any board.
    [me] This move let you play in any board.
   *[friend] This move let { $rival } play in any board.
}
review-allowed-reply = { $mover ->
    [you] This move gave me a good reply.
    [me] This move gave you a good reply.
   *[friend] This move gave { $rival } a good reply.
}
# The star and the ring of leaves are signs drawn on the board.
review-show-better = The star shows a better move.
review-show-win = The star shows it.
review-show-first-choice = The star shows mine: the { square-name }.
review-show-reply = The ring of leaves shows the best reply.
review-chance-fell = { $mover ->
    [you] Your chances fell from { $before }% to { $after }%.
    [me] My chances fell from { $before }% to { $after }%.
   *[friend] The chances for { $marker } fell from { $before }% to { $after }%.
}
review-chance = { $mover ->
    [you] Your chances stood at { $after }%.
    [me] My chances stood at { $after }%.
   *[friend] The chances for { $marker } stood at { $after }%.
}
# For a screen reader, on a stretch of the graph.
review-graph = Graph, move { $number }: { review-verdict }, { $name } at { $percent }%
review-graph-unseen = Graph, move { $number }: not yet seen
# For a screen reader: a heading, then whole sentences.
caption-spoken = { $heading }. { $sentences }

## Percival's remarks, in a small speech bubble: about 28 letters at most. He is a courteous crane.
## He picks one $line of five. The plain lines are for small children; the dry ones may be freely
## re-invented, so long as they stay kind.

percival-greets-plain = { $line ->
    [1] Hello! Let us play.
    [2] I am glad you came.
    [3] Take your time.
    [4] Have fun!
   *[5] Ready? So am I.
}
percival-greets-dry = { $line ->
    [1] Good evening.
    [2] A fine night for it.
    [3] The fish can wait.
    [4] Do make yourself at home.
   *[5] Shall we?
}
# Two people play, and he watches.
percival-greets-friends = { $line ->
    [1] I will just watch.
    [2] Good luck to you both!
    [3] I will be very quiet.
    [4] Have fun, you two!
   *[5] May I watch?
}
# He has won.
percival-wins-plain = { $line ->
    [1] Good try! Play again?
    [2] Thank you for playing.
    [3] You may win the next one.
    [4] That was fun. Again?
   *[5] Keep trying!
}
percival-wins-dry = { $line ->
    [1] A close thing. Another?
    [2] I had the longer view.
    [3] Mostly luck. Mostly.
    [4] Thank you for the game.
   *[5] Patience is my trade.
}
# He has lost.
percival-loses-plain = { $line ->
    [1] You won! Well done!
    [2] You beat me!
    [3] Good for you!
    [4] What a good game!
   *[5] You did it!
}
percival-loses-dry = { $line ->
    [1] Well played. Truly.
    [2] I was watching a frog.
    [3] My feathers will recover.
    [4] Neatly done.
   *[5] I shall tell no heron.
}
percival-draws-plain = { $line ->
    [1] Nobody won. Again?
    [2] It is a tie!
    [3] Nobody lost this time.
    [4] A tie. Good game!
   *[5] No winner. One more?
}
percival-draws-dry = { $line ->
    [1] We shall share it.
    [2] Level as the lake.
    [3] Neither of us blinked.
    [4] A civil result.
   *[5] Not a ripple between us.
}
# One of two people has won.
percival-applauds = { $line ->
    [1] Well done!
    [2] What a good game!
    [3] That was fun to watch.
    [4] Well played, both of you.
   *[5] Hooray!
}
# He has won a small board.
percival-takes-board-plain = { $line ->
    [1] That board is mine.
    [2] I got one!
    [3] One board for me.
    [4] I won that board.
   *[5] I got that one.
}
percival-takes-board-dry = { $line ->
    [1] If I may.
    [2] I shall look after it.
    [3] A small catch.
    [4] Pardon my bill.
   *[5] Just the one.
}
# The player has won a small board.
percival-loses-board-plain = { $line ->
    [1] You got a board!
    [2] Good move!
    [3] That board is yours.
    [4] Nice one!
   *[5] One board for you.
}
percival-loses-board-dry = { $line ->
    [1] Ah.
    [2] I was fond of that one.
    [3] Duly noted.
    [4] Quite right.
   *[5] I had plans for that.
}

## The five lessons of ultimate, for a child of seven. Percival speaks. At most 110 letters each.

lesson-task = { $lesson ->
    [1] I marked a top right square, so you must play in the top right board. Try it.
    [2] Your square picks my board. Send me to the bottom left board.
    [3] Three in a row wins a small board. Win the centre board.
    [4] I sent you to a closed board, so you may play in any lit board. Win a second board.
   *[5] Three small boards in a row win the game. Win the middle right board to beat me.
}
# After a wrong move. In the first lesson every move in the lit board is right.
lesson-nudge = { $lesson ->
    [2] That sends me to another board. Try the bottom left square.
    [3] Not quite. You have two along the top row of the centre board.
    [4] Not quite. You have two along the bottom row of the middle left board.
   *[5] Not quite. You have two along the top row of the middle right board.
}
lesson-praise = { $lesson ->
    [1] Just right! The lamp always lights the board to play in.
    [2] Off I go! Each move that you make picks my next board.
    [3] It is yours! Now that board is closed. Nobody plays there again.
    [4] Well done! A free move is a gift. Try not to give me any.
   *[5] You won! That is all there is to it.
}

## Help. Plain enough for a child of seven.

help-title = Help
# Tabs, of about 9 letters at most.
help-tab-rules = Rules
help-tab-strategy = Strategy
help-tab-controls = Controls
help-tab-credits = Credits
help-learn = Learn ultimate
help-classic-heading = Classic
help-classic-line = Take turns to mark an empty square. Get three in a row to win: across, down, or corner to corner.
help-classic-draw = If the board is full and nobody has three in a row, the game is a draw.
help-ultimate-heading = Ultimate
help-ultimate-aim = Nine small boards make one big one. Win three small boards in a row to win the game.
help-ultimate-sending = Your square picks the next board. Mark a top right square, and the next move is in the top right board.
help-ultimate-closing = Three in a row wins a small board, and it gets your big mark. A board that is won or full is closed.
help-ultimate-free-move = Sent to a closed board? That is a free move: play in any board that is lit.
# $name is the name of a rule set.
help-rule-set = Your rule set: { $name }
help-next-rule-set = From the next game: { $name }
help-build-heading = Win, block, build
help-build = Finish a line if you can. If not, stop theirs. Or else take the centre or a corner: they are on the most lines.
help-fork = A double threat: two ways to win at once. In classic only one can be blocked.
help-big-line-heading = Play for the big line
help-big-line = A board on many lines is worth more. If you have two boards in a row, go for the third.
help-sending-heading = You choose where they play
help-sending = Each move does two things. It marks a square, and it picks their next board. Look at that board first.
help-free-move-heading = A free move is a gift
help-free-move = If you send them to a closed board, they may play anywhere. Try not to.
help-reply-heading = Plan for the reply
help-reply = Ask where they can send you back. It can be right to give up a small board, for a turn in the one that you need.
help-threats-heading = Double threats need not win
help-threats = In ultimate, two ways to win a board are no use until you get to play there. A careful player never sends you.
help-practise-heading = Practise against Percival
help-practise = Gentle misses things. Steady sees your slips. Sharp sees nearly everything. Ask for a hint to hear why a move is good.
# The controls: a short term in a narrow column, then what it does.
help-tap-term = Tap or click
help-tap = Marks a square when you let go. Slide off to change your mind.
help-hover-term = Hover or hold
help-hover = Shows where that square would send the other player.
help-arrows-term = Arrows
help-arrows = Move over the squares, or between buttons.
help-enter-term = Enter, Space
help-enter = Mark the square or press the button.
help-digits-term = 1 to 9
help-digits = That square, counted across from the top left. On a free move: board, then square.
help-letters-term = U, H, P
help-letters = Undo, hint, pause.
help-escape-term = Escape, Back
help-escape = Close a card, clear a hint, or open the menu.
help-tab-term = Tab
help-tab = Goes to the next button. With Shift it goes back.
help-clipboard-term = Ctrl+C, Ctrl+V
help-clipboard = Copy the game as text, or paste one.
help-restart-term = Restart
help-restart = Starts again at once. Undo brings the old game back.
help-review-keys-term = In a review
help-review-keys = Left and Right step. Up and Down go between mistakes. Tap a mark or the graph to jump. Tap an empty square to try it.
help-assisted = A hint, an undo or an analysis makes a game assisted. It is counted apart, and sets no high score.
help-about-heading = Cattail Landing { $version }
help-about = The code, pictures, sounds and Percival’s wits were all made for this game. It is free software, under the MIT or Apache 2.0 licence.
# Type as in typeface.
help-type-heading = Type
help-type = Libertinus Serif, by the Libertinus Project Authors, under the SIL Open Font License 1.1.
help-built-heading = Built with
help-built = Rust, macroquad, tiny-skia, serde, Project Fluent and other free software.
help-privacy-heading = Privacy
help-privacy = Names, games and scores stay on this device, unless you send them. The game never uses the network.

## The review's buttons, and the summary of a reviewed game

review-complete = The review is complete.
previous-move = Previous move
next-move = Next move
# Buttons, of about 14 letters at most.
review-retry = Try that again
analyse = Analyse
summary = Summary
summary-accuracy = Accuracy: { $percent }%
summary-errors = { $slips ->
    [one] { $slips } slip
   *[other] { $slips } slips
}, { $mistakes ->
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
}, { $blunders ->
    [one] { $blunders } blunder
   *[other] { $blunders } blunders
}
summary-key = A slip costs a little of your chance to win, a mistake more, and a blunder a lot. Accuracy is 100% if no move cost anything.
summary-key-graph = On the graph, a dark bead is a mistake or a missed win, and a red one is a blunder. The big one is the turning point.

## The analysis board, where a player tries moves for both sides. $marker is a mark such as X or Star.

analysis-title = Analysis board
analyse-game = Analyse this game
analysis-turn = { $marker } to move
analysis-won = { $marker } has won
analysis-drawn = A draw
analysis-over = Step back to try another move.
analysis-looking = Let me look…
# Each of these four is at most 75 letters.
analysis-best = Best: the { square-name }, at { $percent }%.
analysis-best-wins = The { square-name } wins in { review-moves }.
analysis-best-draws = Best: the { square-name }, for a draw.
analysis-best-loses = Every move loses. Try the { square-name }.
# $moves is in the game's notation, such as 55 53 31.
analysis-line = I expect { $moves }.
analysis-key-numbers = Each number is that move’s chance to win, out of 100.
analysis-key-signs = A crown wins. A flag loses. Two bars draw.
# On a small plate, in two lines of about 14 letters.
analysis-in-game = Move { $number } of { $count }
analysis-what-if = What if: move { $number }
analysis-return = Back to the game
analysis-clear = Clear the board
# For a screen reader, on a square that can be played.
square-label-prospect = { square-name }, empty, { $result ->
    [win] wins
    [draw] draws
    [loss] loses
   *[chance] { $percent }% chance
}{ $rank ->
    [best] , best move
   *[other] { "" }
}
play-on = Play on
play-on-title = Play on from here
play-on-text = You make the next move, in a practice game. How well should Percival play?

## Puzzles. Percival speaks, and plays the other side.

puzzles-daily = Today’s puzzle
puzzles-daily-solved = Today’s puzzle: solved
puzzles-collection = The collection: { $solved } of { $count } solved
puzzles-length = Win in { $moves }: { $solved } of { $count } solved
# On one of five narrow buttons: two lines of about 7 letters.
puzzles-length-short =
    Win
    in { $moves }
puzzles-own = From your games
puzzles-own-count = From your games: { $count } to solve
puzzles-own-searching = Percival is looking through your games…
puzzles-own-none = Any win that you miss will wait here.
puzzles-own-done = You have found every win that you missed.
puzzles-own-waiting = Wins that you had, and missed.
puzzle-title = Puzzle
# On a plate: about 20 letters at most.
puzzle-number = Puzzle { $number } of { $count }
puzzle-own-number = Missed win { $number } of { $count }
puzzle-received = A friend’s puzzle
# $game is Classic, Ultimate or a rule set.
puzzle-game-solved = { $game } · solved
puzzle-task = Win in { review-moves }
puzzle-begin = You are { $marker }, and it is your turn.
puzzle-begin-own = This was { $name }’s game. You are { $marker }.
puzzle-good = Good. That is my best reply.
puzzle-slower = That wins too, but more slowly.
puzzle-played = I played the { square-name }.
puzzle-thinking = Let me see…
puzzle-hint-spoken = Hint: { square-name }.
puzzle-wrong = Not that one
puzzle-ends-drawn = That ends the game in a draw.
puzzle-ends-lost = That ends the game, and I have the most boards.
puzzle-answer-wins = I answer in the { square-name }, and win.
puzzle-answer-wins-later = { $count ->
    [one] I answer in the { square-name }, and win in { $count } more move.
   *[other] I answer in the { square-name }, and win in { $count } more moves.
}
puzzle-answer-draws = I answer in the { square-name }, and hold the draw.
puzzle-answer-escapes = I answer in the { square-name }, and see no sure win for you.
puzzle-solved = Solved
puzzle-praise = { $line ->
    [1] Well done! I could not stop you.
    [2] You found it!
    [3] I could not have done it better.
    [4] Quite right. I hoped you would not see it.
   *[5] You have a crane’s sharp eye.
}
puzzle-previous = Previous puzzle
puzzle-skip = Skip this puzzle
# Buttons, of about 12 letters at most.
puzzle-try-again = Try again
puzzle-next = Next puzzle
puzzle-hint = Hint
coach-done = Done

## The lessons' plate and buttons

lesson-number = Lesson { $number } of { $count }
lesson-back = Back
lesson-next = Next

## Help's tab on everything besides the game itself

help-tab-more = More
help-games-heading = Your games are kept
help-games = Games, in the menu, holds every game that you have played. Tap one to go on with it, or to see its review.
help-backup-heading = Back up and restore
help-backup = Back up, in Games, saves everything as one file. Restore reads that file, here or on another device, and takes nothing away.
help-ladder-heading = The ladder
help-ladder = Choose Ladder as Percival’s level. Win, and you climb to where he plays better. Lose, and he goes easier. The lanterns show how high you are.
help-review-heading = The review
help-review = After a game, Review shows where it turned. A star marks a better move, and a ring of leaves marks the best reply. A win that you missed becomes a puzzle.
help-analysis-heading = The analysis board
help-analysis = Open it from a review, a kept game or the menu, and play both sides. A number is that move’s chance to win. A crown is a sure win, a flag a sure loss, and two bars a draw. A move such as 53 means board 5, square 3, counted across from the top left.
help-message-heading = Play by message
help-message = Choose By message, make your move, and press Send. Your friend opens the link, moves, and sends one back.
help-analysis-keys-term = In an analysis
help-analysis-keys = Comma steps back, and full stop steps on. Home and End go to the first and last move.

## Why a pasted text or a link was refused. Each is a notice of at most three short lines.
## $number counts moves from 1, and $text quotes the pasted text.
## Leave classic, standard, last-mark and most-boards in English: they are what must be typed.

paste-empty = There is no game on the clipboard.
paste-no-game = There is no game in that text.
# The limit is 4,096 bytes.
paste-too-long = That text is too long. Copy only the game or its link.
paste-cut-short = That game cannot be pasted: the text was cut short. Ask for it again.
paste-two-games = That text holds two games. Copy only one of them.
paste-position = That is a position with no moves, so it cannot be pasted.
paste-needs-rules = Which game is that? Put its rule set just before the moves: classic, standard, last-mark or most-boards.
paste-unknown-rules = "{ $text }" is not a rule set. A game starts with classic, standard, last-mark or most-boards.
paste-maybe-a-move = That game cannot be pasted: "{ $text }" may or may not be a move. Copy only the game.
paste-misnumbered = That game cannot be pasted: its move numbers do not go 1, 2, 3.
paste-wrong-result = That game cannot be pasted: its result does not match its moves.
paste-unreadable = That game cannot be pasted: move { $number }, "{ $text }", cannot be read.
paste-game-over = That game cannot be pasted: move { $number }, "{ $text }", is not legal. The game is already over.
paste-wrong-game = That game cannot be pasted: move { $number }, "{ $text }", is not legal. A move has one digit in classic, and two in ultimate.
paste-wrong-board = That game cannot be pasted: move { $number }, "{ $text }", is not legal. It must be in the { board-place } board.
paste-board-closed = That game cannot be pasted: move { $number }, "{ $text }", is not legal. That board is closed.
paste-square-taken = That game cannot be pasted: move { $number }, "{ $text }", is not legal. That square is taken.
link-damaged = That link was cut short or changed on its way. Ask for it again.
link-newer = That link needs a newer version of this game.

## Games by message

# A button that sends a game or a puzzle as a link. One short word.
send = Send
# A button on the shelf, for a friend's reply. As short as it can be.
paste-reply = Paste reply
link-copied = The link is on the clipboard. Paste it into a message.
# Each of these four goes into a chat message, above the link. At most 70 characters.
sent-your-move = Your move! Open or paste this in Cattail Landing.
sent-so-far = Our game so far. Open or paste it in Cattail Landing.
sent-finished = A finished game. Open or paste it in Cattail Landing.
sent-puzzle = { $count ->
    [one] Can you win in one move? Open or paste this in Cattail Landing.
   *[other] Can you win in { $count } moves? Open or paste this in Cattail Landing.
}
link-own = That is your own link. Send it to your friend.
link-older = That link is older than your game. No moves were taken back.
# $kept and $sent are moves, such as 53.
link-differs = Move { $number } is { $sent } in that link, but { $kept } in your game. Both games are kept in Games.
# These three stand on the status slip. $name is the friend.
status-send = Now send your move.
status-waiting = Waiting for { $name }.
refusal-friends-turn = It is your friend’s turn. Wait for their link.
# The state of a game by message on the Games card. At most 24 characters.
games-your-move = Your move
games-waiting = Waiting for a reply
games-unsent = Waiting to be sent

## Exports. UTN is a notation, and uttt.ai a web site.

# A button in the menu, and the title of the card that it opens.
export = Export
export-text = Copy this game for another program.
export-utn = Copy as UTN
export-uttt-ai = Copy a uttt.ai link

## The desktop program's backup files

# Titles of the system's file dialogs.
backup-dialog-save = Save a backup
backup-dialog-open = Choose a backup

# Causes, each shown after a colon in a notice that a backup could not be saved or read.
backup-file-full = the disk is full
backup-file-refused = the game may not use that file
backup-file-missing = the file is not there
backup-file-large = the file is too big to be a backup
# There is no file dialog on this computer. $folder is a long path.
backup-file-none = first put the backup in { $folder }

## The web page's own words. They are shown while the game is not running, so web/pack.sh copies
## them into the page as they stand: use plain text, with no braces and no < or " sign.

# The browser's tab, and the name of the installed site.
page-title = Cattail Landing Tic Tac Toe
# Under the icon of the installed site. At most 12 characters.
page-short-title = Tic Tac Toe
# Under the words "Cattail Landing", while the game loads.
page-subtitle = Tic Tac Toe
page-description = Classic and ultimate tic tac toe on a lakeside porch.
# What a screen reader calls the group of all the squares.
page-board = Board

page-needs-javascript = The game needs JavaScript. Allow it for this page, then reload.
page-needs-wasm = The game needs WebAssembly, which this browser lacks or has switched off.
page-needs-simd = The game needs WebAssembly SIMD, which this browser or device lacks.
# Follows one of the two sentences above.
page-browsers = Chrome 98, Firefox 113, Safari 16.4 and anything newer can play it.
page-needs-webgl = The game needs WebGL, which this browser lacks or has switched off. Turn on hardware acceleration in its settings, or try another browser.

page-lost-graphics = The browser took the game’s graphics away.
page-crashed = The game has stopped.
# This or the next follows one of the two sentences above.
page-reload-advice = Reload to carry on.
page-reload-warning = Your last moves could not be saved. If you reload, they will be lost.
# A button.
page-reload = Reload

# Each of these two is above a text box.
page-copy-by-hand = The browser would not copy this. Copy it from here:
page-paste-by-hand = Paste the game here:
# The button under that box.
page-done = Done

## Why the browser could not give the game a backup file. Each is the cause in a longer notice.

web-file-too-large = the file is too large
web-file-unreadable = the browser could not read the file

## Android

# The name under the icon on a phone's home screen. Plain text on this one line, about 15 letters.
launcher-name = Cattail Landing
# These three are causes, given as $cause in file-failed.
android-file-unreadable = the file could not be opened
android-file-unwritable = the file could not be made, and the phone may be full
android-no-file-app = this device has no app for files
