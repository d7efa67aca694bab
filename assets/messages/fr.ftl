# Model-translated. en.ftl has the context and the limits of each message.

language-name = Français

board-place = { $board ->
    [top-left] en haut à gauche
    [top-middle] du haut
    [top-right] en haut à droite
    [middle-left] de gauche
   *[centre] du centre
    [middle-right] de droite
    [bottom-left] en bas à gauche
    [bottom-middle] du bas
    [bottom-right] en bas à droite
}
square-place = { $square ->
    [top-left] en haut à gauche
    [top-middle] du haut
    [top-right] en haut à droite
    [middle-left] de gauche
   *[centre] du centre
    [middle-right] de droite
    [bottom-left] en bas à gauche
    [bottom-middle] du bas
    [bottom-right] en bas à droite
}

percival = Percival
player-number = Joueur { $number }
classic = Classique
ultimate = Super
two-players = À deux
by-message = Par message
level-gentle = Doux
level-steady = Solide
level-sharp = Affûté
level-ladder = Échelle
rung-number = Échelon { $rung }
marker-x = X
marker-o = O
marker-star = Étoile
marker-moon = Lune
marker-leaf = Feuille
marker-fish = Poisson
colour-red = Rouge
colour-blue = Bleu
colour-cream = Crème
colour-black = Noir
colour-green = Vert
colour-yellow = Jaune
colour-sky = Ciel
colour-pink = Rose
rules-standard = Standard
rules-last-mark = Dernier coup
rules-most-boards = Majorité
rules-standard-summary = Commence où tu veux. Une petite grille pleine sans ligne n’est à personne. Si personne n’aligne trois grilles, c’est match nul.
rules-last-mark-summary = Commence dans la grille du centre. Une petite grille pleine sans ligne est à qui l’a remplie. Si personne n’aligne trois grilles, c’est match nul.
rules-most-boards-summary = Commence où tu veux. Une petite grille pleine sans ligne n’est à personne. Si personne n’aligne trois grilles, qui en a le plus gagne.
date = { $day } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
} { $year }
wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
count-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
count-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}

board-title = Plateau
undo = Annuler
hint = Indice
menu = Menu
review = Revoir
play-again = Rejouer
back-to-review = Retour à la revue
restart = Recommencer
pause = Pause
tool-help = Aide
tool-sound = Son
tool-fullscreen = Plein écran
plate-draws = Nuls
plate-draws-spoken = Matchs nuls : { $count }
plate-spoken = { $name }, avec { $marker } : { $score }

status-thinking = Percival réfléchit…
status-looking = Percival cherche un indice…
status-your-turn = À toi.
status-practice-turn = Entraînement : à toi.
status-turn = À toi, { $name }.
status-you-win = Tu as gagné !
status-percival-wins = Percival a gagné.
status-wins = { $name } a gagné !
status-draw = Match nul.
status-was-practice = Simple entraînement.
status-rung-up = Échelon { $rung } atteint !
status-rung-down = Ensuite : échelon { $rung }.
status-board-count = { $count ->
    [one] { $count } grille à { $other }.
   *[other] { $count } grilles à { $other }.
}
high-score-moves = { $count ->
    [one] Record : { $count } coup !
   *[other] Record : { $count } coups !
}
high-score-unbeaten = Record : { $count } sans défaite !
high-score-streak = Record : série de { $count } !
play-in-board = Joue dans la grille { board-place }.
play-anywhere = Joue dans une grille éclairée.
refusal-wrong-board = Pas là. Joue dans la grille { board-place }.
refusal-board-closed = Cette grille est fermée. Joue dans une grille éclairée.
refusal-square-taken = Cette case est prise.
refusal-game-over = Cette partie est finie.
refusal-percivals-turn = Un instant : c’est à Percival.

played-classic = { $who ->
    [you] Tu as joué la case { square-place }.
   *[other] { $name } a joué la case { square-place }.
}
played-ultimate = { $who ->
    [you] Tu as joué dans la grille { board-place }, case { square-place }.
   *[other] { $name } a joué dans la grille { board-place }, case { square-place }.
}
played-and-won = { $who ->
    [you] Tu as joué dans la grille { board-place }, case { square-place }, et tu l’as gagnée.
   *[other] { $name } a joué dans la grille { board-place }, case { square-place }, et l’a gagnée.
}
hint-at-classic = Indice : case { square-place }.
hint-at-ultimate = Indice : grille { board-place }, case { square-place }.
percival-says = Percival dit : { $line }
undone = Annulé.
restarted = Partie recommencée. Annuler ramène l’ancienne.

new-game = Nouvelle partie
games = Parties
puzzles = Défis
statistics = Statistiques
menu-rules = Règles
copy-game = Copier la partie
paste-game = Coller une partie
paused = En pause
paused-text = Prends ton temps. Percival sait très bien rester immobile.
resume = Reprendre
reset-score = Effacer le score
reset-score-title = Effacer le score ?
reset-score-text = Le score entre { $one } et { $two } revient à zéro. Les statistiques et les records restent.
reset-all = Tout effacer…
reset-all-title = Tout effacer ?
reset-all-text = Cela efface les scores, les échelons et les parties finies de tout le monde. Tu peux annuler tant que les Statistiques sont ouvertes.
reset-confirm = Effacer
reset-keep = Garder

games-all = Toutes
games-everyone = Tout le monde
games-none = Pas encore de partie ici. Toutes celles que tu joues sont gardées.
games-players = { $one } et { $two }
games-unfinished = { $count ->
    [one] En cours, { $count } coup
   *[other] En cours, { $count } coups
}
games-won = { $name } a gagné
games-drawn = Match nul
games-practice = Entraînement
games-copy = Copier
games-delete = Supprimer
games-deleted = Supprimée.
games-newer = Parties plus récentes
games-older = Parties plus anciennes
previous-player = Joueur précédent
next-player = Joueur suivant
back-up = Sauvegarder
restore = Restaurer

statistics-results = Résultats
statistics-progress = Progrès
statistics-high-scores = Records
statistics-of = Résultats : { $name }.
tally = { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
}, { $drawn ->
    [one] { $drawn } nul
   *[other] { $drawn } nuls
}, { $lost ->
    [one] { $lost } défaite
   *[other] { $lost } défaites
}
tally-assisted = Avec aide : { tally }
streak-wins = série { $streak }, record { $best }
streak-unbeaten = sans défaite { $streak }, record { $best }
table-streak = Plus longue série de victoires
table-unbeaten = Plus longue série sans défaite
table-quickest = Victoire la plus rapide
table-empty = Personne pour l’instant.
table-empty-assisted = Personne pour l’instant. Les parties avec un indice ou un coup annulé ne comptent pas.
progress-rung = Échelle : échelon { $rung } sur { $top }
progress-no-rungs = Choisis Échelle comme niveau de Percival. Gagner te fait monter.
progress-accuracy = Précision
progress-accuracy-latest = Précision : { $accuracy } % la dernière fois
progress-no-accuracy = Revois une partie pour savoir comment tu as joué.
progress-chart-spoken = { $count ->
    [one] Un graphique avec un point, à { $last }.
   *[other] Un graphique avec { $count } points, de { $first } à { $last }.
}

game-copied = La partie est dans le presse-papiers, prête à être envoyée.
nothing-to-copy = Il n’y a pas encore de partie à copier.
copy-failed = Impossible de copier la partie dans le presse-papiers.
paste-failed = Impossible de lire le presse-papiers.
pasted-over = Partie collée. Annuler ramène l’ancienne.
practice-side = Cette fois, tu joues avec { $marker }.
game-forked = Une autre fenêtre a joué un autre coup. Les deux parties sont dans Parties.
backup-made = La sauvegarde est prête.
backup-made-at = La sauvegarde est enregistrée sous { $path }.
file-failed = Cela n’a pas marché : { $cause }
restore-done = { $count ->
    [0] Sauvegarde restaurée.
    [one] Sauvegarde restaurée, avec { $count } partie de plus.
   *[other] Sauvegarde restaurée, avec { $count } parties de plus.
}
restore-nothing-new = Tout ce que contient cette sauvegarde est déjà là.
restore-newer = Cette sauvegarde vient d’une version plus récente du jeu. Rien n’a changé.
restore-refused = Rien n’a changé.
storage-nearly-full = Ce navigateur n’a presque plus de place. Utilise Sauvegarder dans Parties, puis supprimes-en.

saving-again = L’enregistrement remarche. Rien n’est perdu.
fault-disk-full = Rien n’est enregistré : le disque est plein. Tu peux quand même jouer.
fault-read-only = Rien n’est enregistré : le dossier est en lecture seule. Tu peux quand même jouer.
fault-not-a-folder = Rien n’est enregistré : le dossier de données est un fichier. Tu peux quand même jouer.
fault-not-a-file = Rien n’est enregistré : { $file } n’est pas un fichier. Tu peux quand même jouer.
fault-unreadable = Rien n’est enregistré : la lecture de { $file } est interdite. Tu peux quand même jouer.
fault-locked = Rien n’est enregistré : une autre fenêtre bloque les données. Tu peux quand même jouer.
fault-storage-blocked = Rien n’est enregistré : le navigateur bloque le stockage. Tu peux quand même jouer.
fault-storage-full = Rien n’est enregistré : le navigateur est plein. Utilise Sauvegarder dans Parties, puis supprimes-en.
fault-newer-version = Rien n’est enregistré : les données viennent d’une version plus récente. Tu peux quand même jouer.
fault-other = Rien n’est enregistré : { $cause }. Tu peux quand même jouer.
damage-empty = Le fichier enregistré est abîmé : il est vide.
damage-cut-short = Le fichier enregistré est abîmé : il est incomplet.
damage-not-text = Le fichier enregistré est abîmé : ce n’est pas du texte UTF-8.
damage-not-a-save = Le fichier est abîmé, ou il ne vient pas de ce jeu.
damage-too-deep = Le fichier enregistré est abîmé : il a trop de niveaux.
damage-too-large = Le fichier enregistré est abîmé : il dépasse { $limit } Mo.
damage-not-json = Le fichier enregistré est abîmé : la ligne { $line } n’est pas du JSON valide.
damage-wrong-value = Le fichier enregistré est abîmé : « { $key } » a une mauvaise valeur.
damage-bad-move = Le fichier enregistré est abîmé : le coup { $number }, « { $text } », n’est pas permis.
save-mended = Ce qui était lisible est récupéré, et l’original est gardé sous { $file }.

subtitle = Morpion
play = Jouer
continue = Continuer
your-name = Ton nom
friends-name = Nom de l’adversaire
player-name = Nom du joueur { $number }
learn-ultimate-button = Apprendre le super
rule-set-button = Règles : { $rules }

settings = Réglages
settings-game = Jeu
settings-comfort = Confort
start-now = Nouvelle partie
settings-game-label = Ta prochaine partie
settings-opponent = Contre qui
rung-of = Échelon { $rung } sur { $top }
rung-down = Échelon précédent
rung-up = Échelon suivant
ladder-explained = Tu gagnes, tu montes. Tu perds, tu descends.
settings-starter = Qui commence
starter-you = Toi
starter-percival = Percival
starter-turns = Tour à tour
settings-rules = Règles du super
settings-name = Nom
settings-marker = Marque
settings-colour = Couleur
settings-swap = Choisis comme l’autre joueur, et vous échangez.
settings-percivals-look = Percival prend aussi cette marque et cette couleur.
settings-look = Image
look-porch = La véranda
large-and-clear = Grand et net
sound-off = Sans son
sound-on = Avec son
settings-motion = Animations
motion-full = Normales
motion-reduced = Réduites
motion-by-system = Ton appareil demande moins d’animations : les choses s’estompent sans bouger.
motion-explained = Avec des animations réduites, les choses s’estompent sans bouger.
settings-language = Langue
language-of-device = Celle de l’appareil

card-close = Fermer
card-previous-page = Page précédente
card-next-page = Page suivante
card-page = Page { $number } sur { $pages }

square-name = { $board ->
    [none] case { square-place }
   *[other] case { square-place }, grille { board-place }
}
square-label = { square-name }, { $mark ->
    [empty] vide
   *[other] { $mark }
}
square-label-won = { square-label }, grille gagnée par { $owner }
square-label-tied = { square-label }, grille nulle
square-prompt = Tape maintenant le chiffre de la case.
board-tag-free-move = Coup libre

hint-wins-classic = Joue ici pour en aligner trois et gagner.
hint-wins-line = Ce coup aligne trois grilles et gagne la partie.
hint-wins-count = Ce coup ferme la dernière grille, et c’est toi qui en as le plus.
hint-fork = Double menace : deux façons de gagner, et une seule peut être bloquée.
hint-forced-win = { $count ->
    [one] Commence ici et tu peux gagner à coup sûr en { $count } coup.
   *[other] Commence ici et tu peux gagner en { $count } coups au plus. J’ai compté.
}
hint-last-stand = Face à un jeu parfait, tout perd. Essaie ceci et espère une faute.
hint-last-stand-block = Face à un jeu parfait, tout perd. Bloque ici et espère une faute.
hint-last-stand-only = Face à un jeu parfait, tout perd, et il ne reste que ce coup.
hint-wins-board-then-game = Prends la grille { board-place } ; puis celle { square-place } gagne la partie.
hint-wins-board = Trois alignés : la grille { board-place } est à toi.
hint-wins-board-last-mark = Le dernier coup dans la grille { board-place } te la donne.
hint-blocks-classic = Bloque ici, sinon ces deux-là feront une ligne.
hint-blocks-game = Cela bloque, dans la grille { board-place }, une ligne qui coûterait la partie.
hint-blocks-board = Cela bloque la ligne adverse dans la grille { board-place }.
hint-only-move = C’est ton seul coup.
hint-only-defence = Seul ce coup convient : tout autre laisse l’adversaire gagner aussitôt.
hint-holds-draw = Commence ici, fais attention, et tu ne peux pas perdre.
hint-holds-draw-lines = Cette case est sur { $count } lignes libres. Fais attention, et tu ne peux pas perdre.
hint-earns-board = Toute réponse dans la grille { board-place } te laisse gagner une grille.
hint-sacrifice-board = Offre la grille { board-place } : si on la prend, tu peux en gagner une.
hint-sacrifice-free-move = Offre la grille { board-place } : si on la prend, tu as un coup libre.
hint-double-threat = Cela te donne plusieurs façons de gagner la grille { board-place }.
hint-threat-classic = Deux alignés : ton adversaire devra bloquer.
hint-threat = Deux alignés : tu menaces de gagner la grille { board-place }.
hint-harmless-board = Envoie l’adversaire dans la grille { board-place }, qui ne lui donne aucune ligne.
hint-safe-send = Ainsi l’adversaire ne peut pas gagner tout de suite la grille { board-place }.
hint-limits-replies = { $count ->
    [one] Dans la grille { board-place }, { $count } réponse te laisserait gagner une grille.
   *[other] Dans la grille { board-place }, { $count } réponses te laisseraient gagner une grille.
}
hint-spoils-lines = { $count ->
    [one] Cela coupe { $count } ligne adverse dans la grille { board-place }.
   *[other] Cela coupe { $count } lignes adverses dans la grille { board-place }.
}
hint-open-lines = Cette case est sur { $count } lignes qui peuvent te donner la grille { board-place }.
hint-side-board = Envoie l’adversaire dans la grille { board-place } : elle n’est que sur deux grandes lignes.
hint-no-pair = Dans la grille { board-place }, l’adversaire ne peut pas en aligner deux. Ailleurs, si.
hint-fresh-board = L’adversaire n’a rien dans la grille { board-place }, et n’en alignera pas deux.
hint-best-found = Je n’ai pas de raison simple. C’est le meilleur coup que je trouve.

review-title = Revue
review-working = Je revois la partie. Parcours-la pendant que je réfléchis.
review-tidy-heading = Une partie propre
review-tidy = Je ne vois pas de tournant. Parcours-la pour voir.
review-start-heading = Le plateau vide
review-start = Personne ne s’est encore trompé.
review-move = Coup { $number } : { review-verdict }
review-move-unseen = Coup { $number }
review-verdict = { $verdict ->
    [turning-point] le tournant
    [missed-win] gain manqué
    [slower-win] gain plus lent
    [already-lost] déjà perdu
    [forced] forcé
    [best] le meilleur
   *[sound] sans dommage
    [slip] une imprécision
    [mistake] une erreur
    [blunder] une gaffe
}
review-unseen = Je n’en suis pas encore là.
review-played = { $mover ->
    [you] Tu as joué la { square-name }.
    [me] J’ai joué la { square-name }.
   *[friend] { $marker } a joué la { square-name }.
}
review-better = Mieux valait la { square-name }.
review-reply = La meilleure réponse est la { square-name }.
review-missed-win = { $count ->
    [one] On pouvait gagner en { $count } coup.
   *[other] On pouvait gagner en { $count } coups.
}
review-slower-win = { $count ->
    [one] Cela gagne aussi, mais on pouvait gagner en { $count } coup.
   *[other] Cela gagne aussi, mais on pouvait gagner en { $count } coups.
}
review-already-lost = La partie était déjà perdue, depuis le coup { $number }.
review-forced = Il n’y avait pas d’autre coup.
review-best = Je ne trouve pas mieux.
review-sound = Pas mon premier choix, mais l’écart est mince.
review-won = { $mover ->
    [you] Tu as gagné la partie.
    [me] J’ai gagné la partie.
   *[friend] { $marker } a gagné la partie.
}
review-drawn = Ce coup a fini la partie sur un match nul.
review-allowed-most-boards = { $mover ->
    [you] Ce coup m’a laissé le plus de grilles.
    [me] Ce coup t’a laissé le plus de grilles.
   *[friend] Après ce coup, { $rival } avait le plus de grilles.
}
review-allowed-win-at-once = { $mover ->
    [you] Ce coup m’a permis de gagner aussitôt.
    [me] Ce coup t’a permis de gagner aussitôt.
   *[friend] Ce coup a permis à { $rival } de gagner aussitôt.
}
review-allowed-win = { $mover ->
    [you] Ce coup m’a permis de forcer le gain en { review-moves }.
    [me] Ce coup t’a permis de forcer le gain en { review-moves }.
   *[friend] Ce coup a permis à { $rival } de forcer le gain en { review-moves }.
}
review-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
review-allowed-draw = { $mover ->
    [you] Ce coup m’a permis de forcer le nul.
    [me] Ce coup t’a permis de forcer le nul.
   *[friend] Ce coup a permis à { $rival } de forcer le nul.
}
review-allowed-board = { $mover ->
    [you] Ce coup m’a permis de prendre la grille { board-place }.
    [me] Ce coup t’a permis de prendre la grille { board-place }.
   *[friend] Ce coup a permis à { $rival } de prendre la grille { board-place }.
}
review-allowed-free-move = { $mover ->
    [you] Ce coup m’a laissé le choix de la grille.
    [me] Ce coup t’a laissé le choix de la grille.
   *[friend] Ce coup a laissé à { $rival } le choix de la grille.
}
review-allowed-reply = { $mover ->
    [you] Ce coup m’a donné une bonne réponse.
    [me] Ce coup t’a donné une bonne réponse.
   *[friend] Ce coup a donné à { $rival } une bonne réponse.
}
review-show-better = L’étoile montre un meilleur coup.
review-show-win = L’étoile le montre.
review-show-first-choice = L’étoile montre le mien : la { square-name }.
review-show-reply = L’anneau de feuilles montre la meilleure réponse.
review-chance-fell = { $mover ->
    [you] Tes chances sont passées de { $before } % à { $after } %.
    [me] Mes chances sont passées de { $before } % à { $after } %.
   *[friend] Pour { $marker }, les chances sont passées de { $before } % à { $after } %.
}
review-chance = { $mover ->
    [you] Tes chances étaient de { $after } %.
    [me] Mes chances étaient de { $after } %.
   *[friend] Pour { $marker }, les chances étaient de { $after } %.
}
review-graph = Graphique, coup { $number } : { review-verdict }, { $name } à { $percent } %
review-graph-unseen = Graphique, coup { $number } : pas encore vu
caption-spoken = { $heading }. { $sentences }

percival-greets-plain = { $line ->
    [1] Bonjour ! Jouons.
    [2] Content de te voir.
    [3] Prends ton temps.
    [4] Amuse-toi bien !
   *[5] On y va ?
}
percival-greets-dry = { $line ->
    [1] Bonsoir.
    [2] Belle soirée pour jouer.
    [3] Les poissons attendront.
    [4] Fais comme chez toi.
   *[5] Quand tu voudras.
}
percival-greets-friends = { $line ->
    [1] Je vais juste regarder.
    [2] Bonne chance à vous deux !
    [3] Je ne ferai pas de bruit.
    [4] Amusez-vous bien !
   *[5] Je peux regarder ?
}
percival-wins-plain = { $line ->
    [1] Bien essayé ! On rejoue ?
    [2] Merci d’avoir joué.
    [3] La prochaine, peut-être.
    [4] C’était amusant. Encore ?
   *[5] Continue !
}
percival-wins-dry = { $line ->
    [1] De justesse. Une autre ?
    [2] Je vois de plus haut.
    [3] De la chance. Surtout.
    [4] Merci pour la partie.
   *[5] La patience est mon métier.
}
percival-loses-plain = { $line ->
    [1] Tu as gagné ! Bravo !
    [2] Tu m’as battu !
    [3] Très bien !
    [4] Quelle belle partie !
   *[5] Tu as réussi !
}
percival-loses-dry = { $line ->
    [1] Bien joué. Vraiment.
    [2] Je guettais une grenouille.
    [3] J’y laisse des plumes.
    [4] Joliment fait.
   *[5] Pas un mot au héron.
}
percival-draws-plain = { $line ->
    [1] Personne ne gagne. Encore ?
    [2] Égalité !
    [3] Personne n’a perdu.
    [4] Match nul. Belle partie !
   *[5] Pas de gagnant. On rejoue ?
}
percival-draws-dry = { $line ->
    [1] Partageons donc.
    [2] Plat comme le lac.
    [3] Nul n’a cillé.
    [4] Un résultat courtois.
   *[5] Pas une ride entre nous.
}
percival-applauds = { $line ->
    [1] Bravo !
    [2] Quelle belle partie !
    [3] C’était beau à voir.
    [4] Bien joué, vous deux.
   *[5] Hourra !
}
percival-takes-board-plain = { $line ->
    [1] Cette grille est à moi.
    [2] J’en ai une !
    [3] Une grille pour moi.
    [4] J’ai gagné cette grille.
   *[5] Je prends celle-là.
}
percival-takes-board-dry = { $line ->
    [1] Si tu permets.
    [2] J’en prendrai soin.
    [3] Une petite prise.
    [4] Pardon pour le bec.
   *[5] Juste celle-ci.
}
percival-loses-board-plain = { $line ->
    [1] Tu as une grille !
    [2] Beau coup !
    [3] Cette grille est à toi.
    [4] Joli !
   *[5] Une grille pour toi.
}
percival-loses-board-dry = { $line ->
    [1] Ah.
    [2] J’y tenais, à celle-là.
    [3] C’est noté.
    [4] C’est justice.
   *[5] J’avais des vues dessus.
}

lesson-task = { $lesson ->
    [1] J’ai joué en haut à droite, donc tu joues dans la grille en haut à droite. Essaie.
    [2] Ta case choisit ma grille. Envoie-moi dans celle en bas à gauche.
    [3] Trois alignés gagnent une petite grille. Gagne celle du centre.
    [4] Je t’envoie dans une grille fermée : joue où c’est éclairé. Gagne une autre grille.
   *[5] Trois grilles alignées gagnent la partie. Gagne celle du milieu à droite.
}
lesson-nudge = { $lesson ->
    [2] Cela m’envoie ailleurs. Essaie la case en bas à gauche.
    [3] Presque. Tu en as deux sur la ligne du haut, dans la grille du centre.
    [4] Presque. Tu en as deux sur la ligne du bas, dans la grille du milieu à gauche.
   *[5] Presque. Tu en as deux sur la ligne du haut, dans la grille du milieu à droite.
}
lesson-praise = { $lesson ->
    [1] C’est ça ! La lampe éclaire toujours la grille où jouer.
    [2] J’y vais ! Chacun de tes coups choisit ma prochaine grille.
    [3] Elle est à toi ! Cette grille est fermée. On n’y joue plus.
    [4] Bravo ! Un coup libre est un cadeau. Essaie de ne pas m’en faire.
   *[5] Tu as gagné ! Tu sais tout.
}

help-title = Aide
help-tab-rules = Règles
help-tab-strategy = Astuces
help-tab-controls = Touches
help-tab-credits = Crédits
help-learn = Apprendre le super
help-classic-heading = Classique
help-classic-line = Chacun son tour, on marque une case vide. Pour gagner, alignes-en trois : en travers, de haut en bas ou d’un coin à l’autre.
help-classic-draw = Si la grille est pleine et que personne n’en a aligné trois, c’est match nul.
help-ultimate-heading = Super
help-ultimate-aim = Neuf petites grilles en font une grande. Aligne trois petites grilles pour gagner la partie.
help-ultimate-sending = Ta case choisit la grille suivante. Joue en haut à droite, et on continue dans la grille en haut à droite.
help-ultimate-closing = Trois alignés gagnent une petite grille, qui reçoit ta grande marque. Une grille gagnée ou pleine est fermée.
help-ultimate-free-move = On t’envoie dans une grille fermée ? C’est un coup libre : joue dans une grille éclairée.
help-rule-set = Tes règles : { $name }
help-next-rule-set = Dès la prochaine partie : { $name }
help-build-heading = Gagne, bloque, construis
help-build = Finis une ligne si tu peux. Sinon, bloque celle de l’autre. Ou prends le centre ou un coin : ils sont sur le plus de lignes.
help-fork = Double menace : deux façons de gagner à la fois. En classique, on ne peut en bloquer qu’une.
help-big-line-heading = Vise la grande ligne
help-big-line = Une grille placée sur beaucoup de lignes vaut plus. Si tu en as deux alignées, vise la troisième.
help-sending-heading = Tu choisis où l’autre joue
help-sending = Chaque coup fait deux choses : il marque une case et choisit la grille de l’autre. Regarde-la d’abord.
help-free-move-heading = Un coup libre est un cadeau
help-free-move = Si tu envoies l’autre dans une grille fermée, il joue où il veut. Essaie de l’éviter.
help-reply-heading = Prévois la réponse
help-reply = Demande-toi où on peut te renvoyer. Il vaut parfois mieux céder une grille pour jouer dans celle qu’il te faut.
help-threats-heading = Une double menace ne suffit pas
help-threats = En super, deux façons de gagner une grille ne servent que si tu y joues. Un adversaire prudent ne t’y envoie jamais.
help-practise-heading = Entraîne-toi avec Percival
help-practise = Doux rate des choses. Solide voit tes fautes. Affûté voit presque tout. Demande un indice pour savoir pourquoi un coup est bon.
help-tap-term = Toucher, cliquer
help-tap = Marque une case quand tu relâches. Glisse à côté pour changer d’avis.
help-hover-term = Survoler, maintenir
help-hover = Montre où cette case enverrait l’autre joueur.
help-arrows-term = Flèches
help-arrows = Passent d’une case ou d’un bouton à l’autre.
help-enter-term = Entrée, Espace
help-enter = Marquent la case ou appuient sur le bouton.
help-digits-term = 1 à 9
help-digits = Cette case, en comptant depuis le haut à gauche. En coup libre : la grille, puis la case.
help-letters-term = U, H, P
help-letters = Annuler, indice, pause.
help-escape-term = Échap, Retour
help-escape = Ferment une carte, effacent un indice ou ouvrent le menu.
help-tab-term = Tab
help-tab = Va au bouton suivant. Avec Maj, au précédent.
help-clipboard-term = Ctrl+C, Ctrl+V
help-clipboard = Copient la partie en texte, ou en collent une.
help-restart-term = Recommencer
help-restart = Repart aussitôt de zéro. Annuler ramène la partie.
help-review-keys-term = Dans une revue
help-review-keys = Gauche et Droite font un pas. Haut et Bas vont d’erreur en erreur. Touche une marque ou le graphique pour y sauter, ou une case vide pour l’essayer.
help-assisted = Une partie avec un indice, une analyse ou un coup annulé est comptée à part, et ne donne pas de record.
help-about-heading = Cattail Landing { $version }
help-about = Le code, les images, les sons et l’esprit de Percival ont été faits pour ce jeu. C’est un logiciel libre, sous licence MIT ou Apache 2.0.
help-type-heading = Police
help-type = Libertinus Serif, par les auteurs du projet Libertinus, sous la SIL Open Font License 1.1.
help-built-heading = Fait avec
help-built = Rust, macroquad, tiny-skia, serde, Project Fluent et d’autres logiciels libres.
help-privacy-heading = Vie privée
help-privacy = Les noms, les parties et les scores restent sur cet appareil, sauf si tu les envoies. Le jeu n’utilise jamais le réseau.

review-complete = La revue est terminée.
previous-move = Coup précédent
next-move = Coup suivant
review-retry = Réessayer
analyse = Analyser
summary = Bilan
summary-accuracy = Précision : { $percent } %
summary-errors = { $slips ->
    [one] { $slips } imprécision
   *[other] { $slips } imprécisions
}, { $mistakes ->
    [one] { $mistakes } erreur
   *[other] { $mistakes } erreurs
}, { $blunders ->
    [one] { $blunders } gaffe
   *[other] { $blunders } gaffes
}
summary-key = Une imprécision coûte un peu de tes chances, une erreur davantage, une gaffe beaucoup. La précision est de 100 % si aucun coup n’a rien coûté.
summary-key-graph = Sur le graphique, un point sombre est une erreur ou un gain manqué, un point rouge une gaffe. Le gros est le tournant.

analysis-title = Analyse
analyse-game = Analyser cette partie
analysis-turn = À { $marker } de jouer
analysis-won = { $marker } a gagné
analysis-drawn = Match nul
analysis-over = Recule pour essayer un autre coup.
analysis-looking = Je regarde…
analysis-best = Le mieux : { square-name }, { $percent } %.
analysis-best-wins = La { square-name } gagne en { review-moves }.
analysis-best-draws = Le mieux : { square-name }, pour le nul.
analysis-best-loses = Tout perd. Essaie la { square-name }.
analysis-line = Je prévois { $moves }.
analysis-key-numbers = Chaque nombre donne les chances de gagner, sur 100.
analysis-key-signs = La couronne gagne. Le drapeau perd. Deux barres font nul.
analysis-in-game = Coup { $number } sur { $count }
analysis-what-if = Et si : coup { $number }
analysis-return = Retour à la partie
analysis-clear = Vider le plateau
square-label-prospect = { square-name }, vide, { $result ->
    [win] gagne
    [draw] fait nul
    [loss] perd
   *[chance] { $percent } % de chances
}{ $rank ->
    [best] , meilleur coup
   *[other] { "" }
}
play-on = Jouer
play-on-title = Jouer à partir d’ici
play-on-text = Tu joues le prochain coup, pour t’entraîner. À quel niveau Percival doit-il jouer ?

puzzles-daily = Défi du jour
puzzles-daily-solved = Défi du jour : résolu
puzzles-collection = La collection : { $solved } sur { $count } résolus
puzzles-length = Gain en { $moves } : { $solved } sur { $count } résolus
puzzles-length-short =
    Gain
    en { $moves }
puzzles-own = De tes parties
puzzles-own-count = De tes parties : { $count } à résoudre
puzzles-own-searching = Percival parcourt tes parties…
puzzles-own-none = Les victoires que tu rates t’attendront ici.
puzzles-own-done = Tu as retrouvé toutes les victoires ratées.
puzzles-own-waiting = Des victoires que tu tenais, et que tu as ratées.
puzzle-title = Défi
puzzle-number = Défi { $number } sur { $count }
puzzle-own-number = Occasion { $number } sur { $count }
puzzle-received = Un défi pour toi
puzzle-game-solved = { $game } · résolu
puzzle-task = Gagne en { review-moves }
puzzle-begin = Tu joues avec { $marker }, et c’est à toi.
puzzle-begin-own = { $name } a joué cette partie. Tu joues avec { $marker }.
puzzle-good = Bien. Voilà ma meilleure réponse.
puzzle-slower = Cela gagne aussi, mais moins vite.
puzzle-played = J’ai joué la { square-name }.
puzzle-thinking = Voyons…
puzzle-hint-spoken = Indice : { square-name }.
puzzle-wrong = Pas celui-là
puzzle-ends-drawn = La partie finit alors sur un match nul.
puzzle-ends-lost = La partie finit alors, et j’ai le plus de grilles.
puzzle-answer-wins = Je joue la { square-name }, et je gagne.
puzzle-answer-wins-later = { $count ->
    [one] Je joue la { square-name }, et je gagne { $count } coup après.
   *[other] Je joue la { square-name }, et je gagne { $count } coups après.
}
puzzle-answer-draws = Je joue la { square-name }, et je tiens le nul.
puzzle-answer-escapes = Je joue la { square-name }, et je ne te vois pas de gain sûr.
puzzle-solved = Résolu
puzzle-praise = { $line ->
    [1] Bravo ! Je n’ai rien pu faire.
    [2] Tu as trouvé !
    [3] Je n’aurais pas fait mieux.
    [4] Exact. J’espérais que tu le raterais.
   *[5] Tu as l’œil d’une grue.
}
puzzle-previous = Défi précédent
puzzle-skip = Passer ce défi
puzzle-try-again = Réessayer
puzzle-next = Défi suivant
puzzle-hint = Indice
coach-done = Terminé

lesson-number = Leçon { $number } sur { $count }
lesson-back = Retour
lesson-next = Suite

help-tab-more = Plus
help-games-heading = Tes parties sont gardées
help-games = Parties, dans le menu, contient toutes celles que tu as jouées. Touches-en une pour la continuer ou la revoir.
help-backup-heading = Sauvegarder et restaurer
help-backup = Sauvegarder, dans Parties, met tout dans un fichier. Restaurer le lit, ici ou sur un autre appareil, et n’enlève rien.
help-ladder-heading = L’échelle
help-ladder = Choisis Échelle comme niveau de Percival. Si tu gagnes, tu montes et il joue mieux. Si tu perds, il s’adoucit. Les lanternes montrent ta hauteur.
help-review-heading = La revue
help-review = Après une partie, Revoir montre où elle a basculé. Une étoile marque un meilleur coup, un anneau de feuilles la meilleure réponse. Une victoire ratée devient un défi.
help-analysis-heading = L’analyse
help-analysis = Ouvre-la depuis une revue, une partie gardée ou le menu, et joue les deux camps. Un nombre donne les chances de gagner. La couronne est un gain sûr, le drapeau une perte sûre, deux barres un nul. Un coup comme 53 veut dire grille 5, case 3, en comptant depuis le haut à gauche.
help-message-heading = Jouer par message
help-message = Choisis Par message, joue ton coup et appuie sur Envoyer. L’autre ouvre le lien, joue, et t’en renvoie un.
help-analysis-keys-term = Dans une analyse
help-analysis-keys = La virgule recule, le point avance. Début et Fin vont au premier et au dernier coup.

paste-empty = Il n’y a pas de partie dans le presse-papiers.
paste-no-game = Il n’y a pas de partie dans ce texte.
paste-too-long = Ce texte est trop long. Copie seulement la partie ou son lien.
paste-cut-short = Impossible de coller : le texte est coupé. Redemande-le.
paste-two-games = Ce texte contient deux parties. Copies-en une seule.
paste-position = C’est une position sans coups : impossible de la coller.
paste-needs-rules = Quel jeu est-ce ? Mets ses règles juste avant les coups : classic, standard, last-mark ou most-boards.
paste-unknown-rules = « { $text } » n’est pas un nom de règles. Une partie commence par classic, standard, last-mark ou most-boards.
paste-maybe-a-move = Impossible de coller : « { $text } » est peut-être un coup, ou pas. Copie seulement la partie.
paste-misnumbered = Impossible de coller : les numéros des coups ne font pas 1, 2, 3.
paste-wrong-result = Impossible de coller : le résultat ne correspond pas aux coups.
paste-unreadable = Impossible de coller : le coup { $number }, « { $text } », est illisible.
paste-game-over = Impossible de coller : le coup { $number }, « { $text } », n’est pas permis. La partie est déjà finie.
paste-wrong-game = Impossible de coller : le coup { $number }, « { $text } », n’est pas permis. Un coup a un chiffre en classique, deux en super.
paste-wrong-board = Impossible de coller : le coup { $number }, « { $text } », n’est pas permis. Il doit être dans la grille { board-place }.
paste-board-closed = Impossible de coller : le coup { $number }, « { $text } », n’est pas permis. Cette grille est fermée.
paste-square-taken = Impossible de coller : le coup { $number }, « { $text } », n’est pas permis. Cette case est prise.
link-damaged = Ce lien a été coupé ou modifié en route. Redemande-le.
link-newer = Ce lien demande une version plus récente du jeu.

send = Envoyer
paste-reply = Coller
link-copied = Le lien est dans le presse-papiers. Colle-le dans un message.
sent-your-move = À toi ! Ouvre ou colle ceci dans Cattail Landing.
sent-so-far = Notre partie en cours. Ouvre-la ou colle-la dans Cattail Landing.
sent-finished = Une partie finie. Ouvre-la ou colle-la dans Cattail Landing.
sent-puzzle = { $count ->
    [one] Gagneras-tu en un coup ? Ouvre ou colle ceci dans Cattail Landing.
   *[other] Gagneras-tu en { $count } coups ? Ouvre ou colle ceci dans Cattail Landing.
}
link-own = C’est ton propre lien. Envoie-le à ton adversaire.
link-older = Ce lien est plus ancien que ta partie. Aucun coup n’a été repris.
link-differs = Le coup { $number } est { $sent } dans ce lien, mais { $kept } dans ta partie. Les deux sont dans Parties.
status-send = Envoie ton coup.
status-waiting = On attend { $name }.
refusal-friends-turn = C’est à ton adversaire. Attends son lien.
games-your-move = À toi de jouer
games-waiting = En attente de réponse
games-unsent = À envoyer

export = Exporter
export-text = Copie cette partie pour un autre programme.
export-utn = Copier en UTN
export-uttt-ai = Copier un lien uttt.ai

backup-dialog-save = Enregistrer une sauvegarde
backup-dialog-open = Choisir une sauvegarde
backup-file-full = le disque est plein
backup-file-refused = le jeu n’a pas accès à ce fichier
backup-file-missing = le fichier n’existe pas
backup-file-large = le fichier est trop gros pour être une sauvegarde
backup-file-none = mets d’abord la sauvegarde dans { $folder }

page-title = Morpion de Cattail Landing
page-short-title = Morpion
page-subtitle = Morpion
page-description = Morpion classique et super morpion, sur une véranda au bord du lac.
page-board = Plateau
page-needs-javascript = Le jeu a besoin de JavaScript. Autorise-le pour cette page, puis recharge.
page-needs-wasm = Le jeu a besoin de WebAssembly, absent ou désactivé dans ce navigateur.
page-needs-simd = Le jeu a besoin de WebAssembly SIMD, absent de ce navigateur ou de cet appareil.
page-browsers = Il marche dans Chrome 98, Firefox 113, Safari 16.4 et leurs successeurs.
page-needs-webgl = Le jeu a besoin de WebGL, absent ou désactivé dans ce navigateur. Active l’accélération matérielle dans ses réglages, ou essaie un autre navigateur.
page-lost-graphics = Le navigateur a retiré l’affichage au jeu.
page-crashed = Le jeu s’est arrêté.
page-reload-advice = Recharge pour continuer.
page-reload-warning = Tes derniers coups n’ont pas pu être enregistrés. Si tu recharges, ils seront perdus.
page-reload = Recharger
page-copy-by-hand = Le navigateur a refusé de copier. Copie d’ici :
page-paste-by-hand = Colle la partie ici :
page-done = Terminé

web-file-too-large = le fichier est trop gros
web-file-unreadable = le navigateur n’a pas pu lire le fichier

launcher-name = Morpion
android-file-unreadable = impossible d’ouvrir le fichier
android-file-unwritable = impossible de créer le fichier. Le téléphone est peut-être plein
android-no-file-app = cet appareil n’a pas d’appli pour les fichiers
