title: Editorial. A cross-reference is renumbered.
official: true
date: 2021-07-23
parent: en-2021-04-22
