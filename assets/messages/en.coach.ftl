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
