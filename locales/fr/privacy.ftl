### Les données d’un membre.

privacy-exported = Voici tout ce que je conserve à votre sujet, sur tous les serveurs. `/privacy delete` l’efface.
privacy-cannot-attach = Je ne peux pas joindre de fichiers ici. Lancez plutôt `/privacy export` en message privé avec moi.
privacy-confirm =
    ### Effacer vos données ?
    Votre nom, vos parties, vos scores, vos séries et vos suggestions seront effacés sur **tous** les serveurs, sans retour possible.
    Les messages que j’ai déjà publiés restent. Pour garder une copie, lancez d’abord `/privacy export`.
button-erase = Tout effacer
privacy-erased = Vos données sont effacées. Si vous rejouez, vous repartez de zéro.
privacy-kept = Rien n’a été effacé.
