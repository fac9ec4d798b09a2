title: Editorial. One leftover old term in an example is replaced.
official: true
date: 2013-07-13
parent: en-2012-10-01
