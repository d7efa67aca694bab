## The title card and Settings

subtitle = Tic Tac Toe
play = Play
continue = Continue
your-name = Your name
player-name = Player { $number } name
settings-game = Game
settings-comfort = Comfort
# Answers to "Who goes first".
starter-you = You
starter-percival = Percival does
settings = Settings
start-now = Start a new game
settings-game-label = Game (these apply from the next one)
learn-ultimate-button = Learn ultimate
settings-opponent = Opponent
settings-starter = Who goes first
starter-turns = Take turns
settings-rules = Rule set for ultimate
settings-name = Name
settings-marker = Marker
settings-colour = Colour
settings-swap = Choose what the other player has, and you swap.
settings-percivals-look = Percival plays with this marker and colour too.
sound-off = Sound off
sound-on = Sound on
settings-motion = Motion
motion-full = Full motion
motion-reduced = Reduced motion
motion-by-system = Your device asks for reduced motion, so things fade instead of moving.
motion-explained = With reduced motion, things fade instead of moving.
