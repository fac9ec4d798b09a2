title: Orphans go by default controller, and a departed player's actions can be looked up.
official: true
date: 2019-08-23
parent: en-2018-04-27
add: [orphan_by_default, orphan_spell, past_actions_found, caster_is_default, token_stays_creators]
drop: [orphan_by_entry]
