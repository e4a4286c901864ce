## What the Discord front end says by itself

file-not-allowed = **Le fichier manque :** je n’ai pas la permission Joindre des fichiers ici. Essaie un autre salon.
file-too-large = **Le fichier manque :** il dépasse la taille que Discord autorise ici.
file-not-taken = **Le fichier manque :** Discord ne l’a pas accepté. Réessaie dans un instant.
unreadable-interaction = Je n’ai pas pu lire ce que Discord a envoyé : rien n’a été fait. Réessaie.
unreadable-form = Je n’ai pas pu lire ce formulaire : rien n’a été fait. `/submit` accepte une échelle sans formulaire.
