# A tag on one small board, when the move pointed at lets the other player go anywhere. At most 12
# letters, or a phone has no room to show it.
board-tag-free-move = Free move
