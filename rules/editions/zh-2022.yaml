title: A Chinese translation in which combat damage is not dealt, where it should not be assigned.
language: zh
parent: en-2021-07-23
translates: en-2021-07-23
drop: [damage_not_assigned]
add: [damage_not_dealt]
