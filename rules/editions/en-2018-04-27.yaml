title: Editorial. Pronouns change.
official: true
date: 2018-04-27
parent: en-2017-06-05
