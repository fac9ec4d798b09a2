title: The same Chinese translation, brought up to date, with that departure.
language: zh
parent: en-2024-07-30
translates: en-2024-07-30
drop: [damage_not_assigned]
add: [damage_not_dealt]
