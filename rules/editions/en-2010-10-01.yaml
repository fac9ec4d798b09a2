title: Control of players is covered.
official: true
date: 2010-10-01
parent: en-2009-09-04
add: [player_control_ends, no_player_control, win_ousts_opponents]
