"""How much input pyengine takes. Past a limit it refuses, and names the limit; docs/limits.md lists them."""

FILE_SIZE = 32_000_000  # characters in a file, or in one line of JSON Lines
NESTING = 64  # lists and mappings inside one another
VALUES = 4_000_000  # keys and values in one document; a list or mapping counts as two
ALIAS_VALUES = 1_000_000  # those of them that YAML aliases stand for
FAULTS = 100  # reported at once

PLAYERS = 100
OBJECTS = 200_000
EFFECTS = 100_000
TRIGGERS = 100_000
EVENTS = 1_000  # in `events`, and in any one `then`; `end_turn: N` counts as N
AMOUNT = 100_000  # a life total, a power, a number of cards and the like, as written

PARENTS = 50  # manifests in one line of descent
SURVEYED = 60  # texts in one survey
HOUSE_REPEATS = 20  # cards that one action of a house rule draws

RULE_NUMBER = 1_000_000  # a number in a user's rule; a power of ten
RULE_NESTING = 64  # levels in one such rule
RULE_POOLS = 1_000  # rules that its pools stand for
RULE_INSTANCES = 1_000_000  # instances that a user's rules stand for, whatever the board

KNOT_EFFECTS = 100  # control effects tangled in one chain or loop
BRANCHES = 2_000  # possibilities followed at once
STEPS_PER_EVENT = 500  # solver steps for one event, or for one spell or ability that resolves in it
TRIGGER_CHAIN = 150  # triggers in a row, each set off by the one before
COPIES = 999  # of one token, effect or delayed trigger
