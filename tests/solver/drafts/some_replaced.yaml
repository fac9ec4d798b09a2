title: Sentences that only come into play through others give way to one that does nothing.
readings: [zone_count_is_frozen]
provisions:
  nothing_happens:
    clause: leaving
    replaces: [no_control_change, opponent_preferred, last_known_information, orphan_spell]
files: [nothing.lp]
