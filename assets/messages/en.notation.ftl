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
