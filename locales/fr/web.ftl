### The browser board. The page formats these itself, so their ids are apart from the other files'.

## Everywhere

play = Jouer
practise = S’entraîner
save = Enregistrer
saved = C’est enregistré.
cancel = Annuler
close = Fermer
you = toi
copied = C’est copié.
copy-by-hand = Copie ce texte
and-more = +{ $count } en plus
par = Par { $par }
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
steps = { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
}
ordinal = nº { $rank }
letters = Lettres
difficulty = Difficulté
difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile

menu = Menu
menu-daily = Du jour
menu-practice = Entraînement
menu-rooms = Course
menu-lobby = Course
menu-archive = Archives
menu-solver = Solveur
menu-stats = Stats
menu-leaderboard = Classement
back-to-chat = Retour au salon

## Trouble

reconnecting = Reconnexion… Rien n’est perdu.
offline = Le serveur ne répond pas. Réessaie dans un instant.
trouble = Impossible d’ouvrir
page-fault = Cette page a rencontré un problème. Recharge-la : tes parties sont enregistrées.
members-only = Pour jouer ici, tape /play dans Discord, puis ouvre le plateau.
link-used = Ce lien a déjà servi ou a expiré. Tu joues toujours sous le nom de { $name }.
activity-off = L’Activité de ce bot n’est pas configurée. Tape /play dans le salon pour obtenir un lien.
activity-failed = La connexion par Discord a échoué. Ferme cette fenêtre et appuie de nouveau sur Jouer, ou tape /play pour obtenir un lien.
signed-out = Ta session est terminée.
play-as-guest = Jouer sans compte

## The first visit

welcome = Bienvenue
tagline = Passe d’un mot à un autre, une lettre à la fois.
welcome-note = Pas besoin de compte : ce navigateur se souvient de toi.
your-name = Ton nom
how-to-play = Comment jouer
# A ladder of the language's own words.
lesson-ladder = MAL BAL BAN BON
lesson-change = Change une lettre pour former un autre mot.
lesson-match = Les lettres soulignées sont déjà bonnes.
lesson-par = Le par est le minimum d’étapes. Il vaut 100 points.
tips = D’autres astuces
tip-swap = Tape un mot puis Entrée, ou touche une case puis une lettre.
tip-ends = Ça coince ? Touche l’arrivée et construis de ce côté, jusqu’à ce que les moitiés se rejoignent.
tip-back = Touche un mot pour voir son sens, et pour repartir de là.
tip-points = Chaque étape au-delà du par coûte 15 points. Tu peux réessayer, et ton meilleur score reste.
tip-keys = Au clavier, gauche et droite choisissent une case, haut et bas un mot, et Échap efface.

## Settings

settings = Réglages
signed-in-as = Tu joues avec ton compte Discord, sous le nom de { $name }.
theme = Thème
theme-auto = Auto
theme-light = Clair
theme-dark = Sombre
language = Langue
your-data = Tes données
data-guest = Le serveur garde ton nom et tes parties, que seul ce navigateur peut ouvrir.
data-member = Ce sont les mêmes parties que dans Discord, où /privacy les exporte et les efface aussi.
export = Exporter
erase = Tout effacer
erase-question = Effacer partout ton nom, tes parties, tes séries et tes scores ? C’est définitif.
sign-out = Se déconnecter
sign-out-guest = Sans compte, impossible de se reconnecter : tu perdras l’accès à ta série et à tes stats.

## The board

title-daily = Échelle du jour nº { $number }
title-replay = Nº { $number }, hors classement
title-race = Course
new-puzzle = Autre énigme
streak-of = Série de { days }
days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
ladder = Échelle
end-start = Départ
end-goal = Arrivée
rung = Échelon { $index }
row-label = { $name } : { $word }.
row-changed = La lettre nº { $position } a changé.
row-matches = { $count ->
    [0] Aucune lettre n’est déjà bonne.
    [one] { $count } lettre est déjà bonne.
   *[other] { $count } lettres sont déjà bonnes.
}
next-word = Mot suivant
tile-label = Changer la lettre nº { $position }, { $letter }
entry-label = Mot suivant, à une lettre de { $word }
keyboard = Clavier
key-enter = Entrée
key-erase = Effacer une lettre

prompt = Change une lettre de { $word }. Tape un mot, ou touche une case puis une lettre.
prompt-retry = Tes { $points } points sont acquis. Trouveras-tu plus court ?
over-par = Cette échelle va dépasser le par. Termine-la, ou touche un échelon pour y revenir.
swap-prompt = Choisis la nouvelle lettre nº { $position }.
too-short = Il faut { $length } lettres.
building-from = Tu repars de { $word }.
back-at = Tu repars d’ici.
word-added = { $word } ajouté.
board-moved = Le plateau a changé ailleurs. Vérifie ton mot, puis valide-le de nouveau.
hint-letter = Change la lettre nº { $position } de { $word }, le { $letter }.
hint-word = Essaie { $word }.

meaning = { $word } : { $gloss }
meaning-of-form = { $word }, de « { $lemma } » : { $gloss }
meaning-common = { $word } est un mot courant. Sa définition manque ici.
meaning-rare = { $word } est un mot rare. Sa définition manque ici.
meaning-unlisted = { $word } n’est pas dans la liste de mots.
meaning-blocked = Ce mot est bloqué ici.

undo = Reculer
restart = À zéro
from-start = Par le haut
from-goal = Par le bas
hint = Indice
give-up = Abandonner
give-up-question = Tu ne pourras pas revenir à cette énigme.
give-up-best = { give-up-question } Tu gardes tes { $points } points.
give-up-streak = { give-up-question } Cela met fin à ta série de { days }.
give-up-freeze = { give-up-question } Garder ta série de { days } te coûtera un gel.

## The finish

verdict-par = Pile dans le par !
verdict-solved = Réussi !
verdict-gave-up = Tu as abandonné
verdict-closed = Cette manche est terminée
verdict-cancelled = Cette énigme a été annulée
steps-and-par = { steps }, par { $par }
hints-used = { $hints ->
    [0] aucun indice
    [one] { $hints } indice
   *[other] { $hints } indices
}
best-stands = Tu gardes ton meilleur score : { points }.
figure-points = points
figure-rank = sur { $finished } aujourd’hui
figure-streak = de série
retry = Réessayer
another = Une autre
see-answer = Voir la solution
see-answer-question = Voir la solution fige ton score pour cette énigme.
copy-result = Copier le résultat
share-score = { points } · { hints-used } · 🔥 { $days }
next-daily = Prochaine échelle dans
next-daily-open = Jouer à la nouvelle échelle

review = Bilan
review-slip = { $word } ne rapprochait pas du but. { $better } allait plus vite.
review-clean = Aucun détour : chaque échelon allait au plus court.
review-ways = Cette énigme a { ways }.
# $digits is the exact count, which may be too large for $count.
ways = { $count ->
    [one] { $digits } échelle la plus courte
   *[other] { $digits } échelles les plus courtes
}
review-show = Sur l’échelle
review-yours = La tienne
review-answer = Une solution
scores = Les scores de tout le monde
turnout = Réussites : { $finished } sur { $entered }
routes-taken = Les chemins suivis
map-weighted = Trait épais : plus de joueurs
map-thinned = Certains chemins sont omis

## Rooms and races

rooms-title = Faire la course
rooms-intro = Ouvre une salle, partage son code, et fais la course sur la même échelle. Une salle a aussi son échelle du jour et ses classements.
rooms-yours = Tes salles
room-new = Créer une salle
room-name = Nom de la salle
room-default-name = Salle de { $name }
room-open = Ouvrir
room-have-code = Tu as un code ?
room-code = Code de la salle
room-join = Rejoindre
room-leave = Quitter { $name }
room-exit = Sortir
room-copy-link = Copier le lien d’invitation
room-how = Ou ouvre { $site }, choisis Course, puis tape le code.
room-is-local = Cette adresse ne marche que sur cet ordinateur. Pour inviter, lance avec --listen 0.0.0.0:8080 et ouvre son adresse sur le réseau.
room-host = hôte
lobby = Salle d’attente
lobby-channel = Affronte tout le salon, que l’on joue ici ou par messages.
lobby-present = { $present ->
    [one] { $present } personne est là
   *[other] { $present } personnes sont là
}
lobby-waiting = L’hôte va lancer une course…

race-terms = { $length } lettres · { $difficulty } · { minutes }
race-time = Durée
minutes = { $minutes } min
race-start = Lancer la course
race-again = Rejouer
race-last = Résultats de la dernière course
race-is-on = Une course est lancée
race-join = Participer
race-watch = Regarder
race-just-watch = Juste regarder
race-watching = La course en direct
race-ready = Prépare-toi
race-go = Top !
race-end = Terminer
race-end-question = Terminer la course pour tout le monde ? Qui n’a pas fini ne marque rien.
race-tally = Arrivées : { $finished } sur { $entered }
race-answers-later = Les échelles de tout le monde s’affichent à la fin de la course.
race-results = Résultats de la course
race-ladders = Les échelles de tout le monde
time-left = Temps restant : { $time }
racers = En course
racer-playing = { $name } : { $count ->
    [one] { $count } échelon
   *[other] { $count } échelons
}
racer-finished = { $name } a fini en { $time }, avec { points }.
racer-gave-up = { $name } a abandonné.

## The archive, the solver and the standings

archive-title = Les échelles passées
archive-intro = Rejoue celle que tu veux, hors classement.
archive-empty = L’échelle de chaque jour est gardée ici, pour la rejouer plus tard.
archive-more = Plus anciennes
serial = nº { $number }

solver-intro = Les échelles les plus courtes entre deux mots.
solver-from = De
solver-to = À
solver-common = Mots courants seulement
solver-solve = Résoudre
solver-found = { steps } · { ways }
solver-rare = Il faut des mots rares : { $words }.
solver-map = Carte des chemins
solver-friendliest = L’échelle la plus simple

stats-title = Tes stats
stats-spread = Étapes au-delà du par
stats-dailies = Échelles du jour
stats-freezes = Tous les sept jours de série, tu gagnes un gel, qui couvre un jour manqué.
spread-par = Par
figure-played = parties
figure-solved = réussites
figure-wins = { $count ->
    [one] victoire
   *[other] victoires
}
figure-best-time = meilleur temps
figure-best-streak = meilleure série
figure-freezes = { $count ->
    [one] gel
   *[other] gels
}
day-solved = { $day } : réussie
day-frozen = { $day } : sauvée par un gel
day-missed = { $day } : manquée

leaderboard-game = Jeu
leaderboard-period = Période
leaderboard-players = { $players ->
    [0] Personne pour l’instant. À toi de jouer !
    [one] { $players } joueur
   *[other] { $players } joueurs
}
game-daily = Du jour
game-challenges = Courses
game-streaks = Séries
period-today = Ce jour
period-week = Semaine
period-month = Mois
period-all = Toujours
