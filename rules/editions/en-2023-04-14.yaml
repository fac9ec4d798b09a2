title: Editorial. A cross-reference is renumbered.
official: true
date: 2023-04-14
parent: en-2021-07-23
