title: Editorial. The examples use newer cards.
official: true
date: 2011-09-30
parent: en-2011-07-15
