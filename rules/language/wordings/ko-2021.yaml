format: 1
language: ko
clauses:
- clause: lead
  sentences:
  - {digests: [3409a4a9d595083a], provisions: [game_continues]}
- clause: leaving
  sentences:
  - {digests: [12a52fdf34d80fec], provisions: [owned_leave, control_ends, player_control_ends], cites: ['109']}
  - {digests: [fe6779183acc7e0d], provisions: [control_ends, player_control_ends]}
  - {digests: [73db14df26283c75], provisions: [noncards_cease]}
  - {digests: [9ebc5c9746108b70], provisions: [rest_exiled]}
  - {digests: [ad8ba95cb4a02a48], provisions: [leaving_not_state_based]}
  - {digests: [9cedb1694f1a02b8], provisions: [leaving_at_once]}
  - {digests: [6c2a0422054d18f0], provisions: [priority_passes]}
  examples:
  - name: aura
    sentences:
    - {digests: [4baca6a041e7c5bb]}
    - {digests: [c0773992d368ef68]}
    - {digests: [f9efcf59c11e3679]}
    - {digests: [9e46725850347cd9]}
  - name: borrowed
    sentences:
    - {digests: [eec7d53f94a6f722]}
    - {digests: [c38e644240d01187]}
    - {digests: [4dc9bd5f833cc549]}
  - name: bribery-2009
    sentences:
    - {digests: [ead5a64e81af42ca]}
    - {digests: [c1cdd83ac9541cd4]}
    - {digests: [a68569b1fb05b36a]}
    - {digests: [80cccb53f7cf25be]}
    - {digests: [cea49ff928428cb9]}
    - {digests: [a894d956112efdc6]}
  - name: chamber-2009
    sentences:
    - {digests: [11d693e84ed8bef8]}
    - {digests: [4f31a9212add4678]}
    - {digests: [25b6ea06c69020ff]}
    - {digests: [a33be2bdf09db2c7]}
- clause: no_control
  sentences:
  - {digests: [c562e2cd3cfbeaf7], provisions: [no_control_change]}
  - {digests: [03017fcebfb638cd], provisions: [no_token]}
  - {digests: [ebc8666f99ef91bc], provisions: [stays_in_zone]}
  - {digests: [aa6a1aaf88e2caec], provisions: [no_player_control]}
- clause: orphan
  sentences:
  - {digests: [e422a882e6c153f3], provisions: [orphan_by_ownership]}
  - {digests: [ad8ba95cb4a02a48], provisions: [orphan_not_state_based]}
  - {digests: [006bdf33be438ae5], provisions: [orphan_at_once]}
- clause: no_creation
  sentences:
  - {digests: [3ed5e9e1cf8ea606], provisions: [not_created]}
  - {digests: [ce3e42c8dee17943], provisions: [trigger_not_stacked]}
  examples:
  - name: slide-2008
    sentences:
    - {digests: [c654189f2acf58bc]}
    - {digests: [ff570b21917bf7a4]}
    - {digests: [de06004877e34243]}
    - {digests: [221bda1772594455]}
    - {digests: [c0b7a208f9a6da52]}
    - {digests: [aa349be4d5b812a6]}
    - {digests: [173b8b8bd7403af0]}
- clause: combat_damage
  sentences:
  - {digests: [cc0f04ffaec4e977], provisions: [damage_not_assigned]}
- clause: costs
  sentences:
  - {digests: [e1ef4ffef4995db9], provisions: [cost_unpaid]}
- clause: object_choice
  sentences:
  - {digests: [b6586420b09019f2], provisions: [other_choice_reassigned]}
  - {digests: [662c74f5f6c7ad3d], provisions: [opponent_preferred]}
- clause: rule_choice
  sentences:
  - {digests: [3a0f8f45427173ef], provisions: [next_player_chooses]}
- clause: information
  sentences:
  - {digests: [11714e28257de273], provisions: [last_known_information]}
  - {digests: [7223aadee2000c00], provisions: [last_known_information]}
  - {digests: [743979a8eaf74a7c], provisions: [past_actions_found]}
- clause: turn_continues
  sentences:
  - {digests: [df7dfddc2c8b1a60], provisions: [turn_continues]}
  - {digests: [c941f0b74ff12147], provisions: [priority_skips_absent]}
  - {digests: [d2b5ea3136669057], provisions: [priority_skips_absent]}
  - {digests: [9b9746086cc691d3], provisions: [priority_skips_absent]}
  - {digests: [d8cc7b13e4ad22a7], provisions: [priority_skips_absent]}
- clause: turn_skipped
  sentences:
  - {digests: [16cb0036dd9ee3e9], provisions: [turn_skipped]}
- clause: durations
  sentences:
  - {digests: [ff4696fc8564dc35], provisions: [lasts_until_skipped_turn]}
  - {digests: [1881614a00c40d96], provisions: [neither_cut_nor_endless]}
- clause: ante
  sentences:
  - {digests: [dc7f45f2f1317b00], provisions: [ante_stays]}
  - {digests: [9cfd2b36ad031cfe], provisions: [ante_is_exception]}
  - {digests: [d67c5e87eff62f87], provisions: [ante_see_also], cites: ['407']}
- clause: planar_controller
  sentences:
  - {digests: [91cd731f07072775], provisions: [planar_next_seat]}
  - {digests: [8bf97fedf6903813], provisions: [planar_see_also], cites: ['310.5']}
