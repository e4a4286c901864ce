### What only `ladderbot play` says.

terminal-welcome =
    {"##"} ladderbot
    Essaie `/daily`, `/practice`, `/challenge start` ou `/ladder cold warm`.
    Pour jouer avec des mots français : `/wordlist use fr`.
    -# Tab complète, /help explique, /quit quitte.
terminal-help =
    {"###"} Dans ce terminal
    - Tape le numéro ou le nom d’un bouton. En cours de partie, tape simplement tes mots.
    - Le nom des options est facultatif : `/challenge start 5 hard` ou `/challenge start length:5`.
    - `/as NOM` change de joueur et `/quit` quitte. Tes parties sont enregistrées au fil du jeu.
terminal-board-tip = -# Tape tes prochains mots, ou le numéro ou le nom d’un bouton.
terminal-form = -# { $label } (une ligne vide annule)
terminal-no-board = Aucune partie n’est ouverte. Choisis un bouton Jouer, ou essaie /daily, /practice ou /help.
terminal-no-button = Il n’y a pas de bouton { $number }.
terminal-disabled = « { $label } » n’est pas disponible pour le moment.

terminal-no-command = /{ $name } n’existe pas. Essaie /{ $nearest }.
terminal-choose = Au choix :
terminal-usage = Usage : { $usage }
terminal-no-option = Cette commande n’a pas d’option { $name }.
terminal-twice = L’option { $name } est donnée deux fois.
terminal-extra = Une valeur de trop : { $value }
terminal-missing = Il manque l’option { $name }. { $about }.
terminal-one-of = { $name } accepte : { $choices }.
terminal-range = { $name } accepte un nombre de { $min } à { $max }.
terminal-too-long = { $name } accepte { $max } caractères au plus.
terminal-only = Ici, { $name } ne peut être que { $only }.
terminal-bad-name = Donne un nom de 1 à { $max } caractères.

terminal-no-file = Le fichier { $path } n’existe pas.
terminal-not-a-file = { $path } n’est pas un fichier.
terminal-unreadable = Impossible de lire { $path } : { $cause }
terminal-picture = Image : { $path }
terminal-saved = Enregistré sous { $path }
terminal-not-saved = Impossible d’enregistrer { $name } : { $cause }

terminal-now = maintenant
terminal-in = dans { $span }
terminal-ago = il y a { $span }
terminal-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
terminal-minutes = { $count } minutes
terminal-hours = { $count } heures
terminal-days = { $count } jours
