# Model-written titles; the English ones are in the manifests under rules/editions/.

en-2005-08-01: La première rédaction.
en-2006-10-01: Les objets restants qui appartiennent à autrui vont dans la zone retirée de la partie.
en-2007-02-01: La priorité est cédée, et le tour du joueur qui part va à son terme.
en-2007-10-01: Les dernières informations connues sur un joueur parti.
en-2008-05-01: Les objets et capacités d'un joueur parti n'apparaissent plus ; auparavant, ils quittaient la partie.
en-2009-05-01: La mise reste.
en-2009-07-11: Renumérotation. Les objets restants sont exilés, un alinéa sur les blessures de combat arrive, et trois règles connexes changent.
en-2009-09-04: Le rôle de contrôleur planaire se transmet.
en-2010-10-01: Le contrôle des joueurs est couvert.
en-2011-02-04: Les blessures de combat à un joueur parti sont arrêtées à l'assignation, et non plus au moment de les infliger.
en-2011-07-15: Les effets de contrôle cessent avant que les sorts et capacités du joueur qui part disparaissent.
en-2011-09-30: De pure forme. Les exemples emploient des cartes plus récentes.
en-2012-02-01: Un permanent orphelin est exilé.
en-2012-05-01: Les effets liés au prochain tour d'un joueur parti reçoivent une fin.
en-2012-10-01: Trois étapes distinctes. Une carte sur la pile est exilée ; auparavant, elle disparaissait.
en-2013-07-13: De pure forme. Un ancien terme est remplacé dans un exemple.
en-2016-07-22: Le tour d'un joueur parti est sauté.
en-2016-09-30: Un objet ne peut aller ni sur le champ de bataille ni sur la pile pour un joueur parti.
en-2017-06-05: Un choix demandé par une règle revient au joueur suivant.
en-2018-04-27: De pure forme. Les pronoms changent.
en-2019-08-23: Les orphelins se jugent au contrôleur par défaut, et les actions d'un joueur parti peuvent être consultées.
en-2021-04-22: Les coûts d'un joueur parti restent impayés.
en-2021-07-23: De pure forme. Un renvoi est renuméroté.
en-2023-04-14: De pure forme. Un renvoi est renuméroté.
en-2024-07-30: De pure forme. Le texte d'une carte est raccourci dans un exemple.
en-2026-06-19: Le dernier tour d'un joueur parti est oublié dès que son prochain tour aurait commencé.
es-2026: Une traduction espagnole à laquelle manque l'alinéa sur la mise.
fr-2008: Deux alinéas en français, l'un dans la rédaction de 2005 et l'autre dans celle de 2008.
ja-2009: Une traduction japonaise qui garde une ancienne parenthèse et inverse l'exemple de Subornation.
ja-2026: Une traduction japonaise qui dit la même chose que son original.
ko-2016: Une traduction coréenne avec « propriété » pour « contrôle » et un relais planaire sans condition.
ko-2021: La même traduction coréenne, mise à jour, avec ces deux écarts.
zh-2022: Une traduction chinoise où les blessures de combat ne sont pas infligées, au lieu de ne pas être attribuées.
zh-2026: La même traduction chinoise, mise à jour, avec cet écart.
