title: Editorial. A card's text in an example is shortened.
official: true
date: 2024-07-30
parent: en-2023-04-14
