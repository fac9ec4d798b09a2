# Model-written titles; the English ones are in the manifests under rules/editions/.

en-2005-08-01: La primera redacción.
en-2006-10-01: Los sobrantes que pertenecen a otro van a la zona de cartas removidas del juego.
en-2007-02-01: La prioridad se cede, y el turno de quien se va se juega entero.
en-2007-10-01: La última información conocida de quien se fue.
en-2008-05-01: Los objetos y habilidades de quien se fue ya no aparecen; antes abandonaban el juego.
en-2009-05-01: La apuesta se queda.
en-2009-07-11: Nueva numeración. Los sobrantes se exilian, llega una subregla de daño de combate y cambian tres reglas de apoyo.
en-2009-09-04: El papel de controlador planar se cede.
en-2010-10-01: Se cubre el control de jugadores.
en-2011-02-04: El daño de combate a quien se fue se frena al asignarse, ya no al hacerse.
en-2011-07-15: Los efectos de control terminan antes de que desaparezcan los hechizos y habilidades de quien se va.
en-2011-09-30: Editorial. Los ejemplos usan cartas más nuevas.
en-2012-02-01: Un permanente huérfano se exilia.
en-2012-05-01: Los efectos ligados al siguiente turno de quien se fue reciben un final.
en-2012-10-01: Tres pasos separados. Una carta en la pila se exilia; antes desaparecía.
en-2013-07-13: Editorial. Se sustituye un término antiguo en un ejemplo.
en-2016-07-22: El turno de quien se fue se salta.
en-2016-09-30: Un objeto no puede ir al campo de batalla ni a la pila para quien se fue.
en-2017-06-05: Una decisión que pide una regla recae en el siguiente jugador.
en-2018-04-27: Editorial. Cambian los pronombres.
en-2019-08-23: Los huérfanos se rigen por el controlador por defecto, y pueden consultarse las acciones de quien se fue.
en-2021-04-22: Los costes de quien se fue quedan sin pagar.
en-2021-07-23: Editorial. Se renumera una remisión.
en-2023-04-14: Editorial. Se renumera una remisión.
en-2024-07-30: Editorial. Se acorta el texto de una carta en un ejemplo.
en-2026-06-19: El último turno de quien se fue se olvida cuando le habría vuelto a tocar.
es-2026: Una traducción al español a la que le falta la subregla de la apuesta.
fr-2008: Dos subreglas en francés, una según la redacción de 2005 y otra según la de 2008.
ja-2009: Una traducción al japonés que conserva un paréntesis antiguo e invierte el ejemplo de Bribery.
ja-2026: Una traducción al japonés que dice lo mismo que su original.
ko-2016: Una traducción al coreano con «propiedad» en vez de «control» y un relevo planar sin condición.
ko-2021: La misma traducción al coreano, puesta al día, con esas dos diferencias.
zh-2022: Una traducción al chino en la que el daño de combate no se hace, en vez de no asignarse.
zh-2026: La misma traducción al chino, puesta al día, con esa diferencia.
