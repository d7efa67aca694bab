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
