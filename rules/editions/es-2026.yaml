# The text prints no letters; citations use those of the wording that it translates.
title: A Spanish translation that lacks the ante clause.
language: es
parent: en-2026-06-19
translates: en-2026-06-19
drop: [ante_stays, ante_is_exception, ante_see_also]
