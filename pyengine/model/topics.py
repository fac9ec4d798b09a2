"""The parts of the game that a search covers only on request, since each makes it slower.

A key or keyword is written after the kind of thing that has it. Whatever is in no topic is in every search.
"""

TOPICS = {
    "endings": "event.concede event.lose event.win event.draw_game effect.cannot_lose effect.cannot_win",
    "totals": "game.life game.poison game.hand game.library game.commander_damage event.lose_life event.gain_life "
    "event.add_poison event.draw_card event.mulligan",
    "combat": "object.power object.toughness object.keywords object.blocking effect.goad effect.by event.attack "
    "event.block trigger.when.attacks trigger.when.blocks trigger.when.deals_combat_damage",
    "options": "game.range game.options effect.deployed",
    "decks": "object.scheme_deck event.planeswalk event.roll_planeswalk trigger.when.planeswalk "
    "trigger.when.set_in_motion",
    "descriptions": "trigger.about trigger.if trigger.until trigger.when.enters object.source object.enchants "
    "object.face_down object.exiled_from object.exiled_by event.move.exiled_until_leaves "
    "event.move.exiled_until_monarch",
    "moments": "",  # several events at one moment, which takes no key
}
TOPIC_OF = {key: topic for topic, keys in TOPICS.items() for key in keys.split()}
