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
