title: A departed player's last turn is forgotten once their next turn would have started.
official: true
date: 2026-06-19
parent: en-2024-07-30
add: [last_turn_expires]
