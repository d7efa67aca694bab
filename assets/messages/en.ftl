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
