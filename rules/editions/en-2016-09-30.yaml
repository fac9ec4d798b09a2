title: An object cannot be put onto the battlefield or the stack for a departed player.
official: true
date: 2016-09-30
parent: en-2016-07-22
add: [stays_in_zone]
