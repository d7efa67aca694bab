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
