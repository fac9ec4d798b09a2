format: 1
language: ja
clauses:
- clause: lead
  sentences:
  - {digests: [29c44e88c9dd4249], provisions: [game_continues]}
- clause: leaving
  sentences:
  - {digests: [8ed71a21b8c47c90], provisions: [owned_leave, spells_cease, control_ends], cites: ['109']}
  - {digests: [ecb934c77d1e900c], provisions: [rest_exiled, unowned_removed]}
  - {digests: [6fcc262083781b2e], provisions: [leaving_not_state_based, leaving_at_once]}
  - {digests: [54ac065d4fe65adc], provisions: [priority_passes]}
  examples:
  - name: aura
    outline: '72272fb191746072'
    sentences:
    - {digests: [25c6b2e77dd34589]}
    - {digests: [e04ef85f6a51c933]}
    - {digests: [713460b3664591a8]}
  - name: borrowed
    outline: 'be5427ef79ff5bb7'
    sentences:
    - {digests: [22789430c9bc7177]}
    - {digests: [21ef522158774e3e]}
  - name: bribery-ja
    outline: 'c8383c817287c060'
    sentences:
    - {digests: [24dcfbd6ac7bfc0a]}
    - {digests: [6f0ffe5f8b79ce02]}
    - {digests: [a3b1da84888443a0]}
    - {digests: [e90caa9ece8a5acf]}
    - {digests: [17eff4fb2e1315d2]}
  - name: chamber-2009
    outline: 'b545e7b61c4b4228'
    sentences:
    - {digests: [2da8aa7af326ea16]}
    - {digests: [502fef31b285b984]}
    - {digests: [5cd3b6c17ec59a21]}
- clause: no_control
  sentences:
  - {digests: [c07bf5e28921b884], provisions: [no_control_change]}
  - {digests: [dd76ec0e93361a51], provisions: [no_token]}
- clause: no_creation
  sentences:
  - {digests: [6ace35460f883f07], provisions: [not_created]}
  - {digests: [adb21928e3a985a1], provisions: [trigger_not_stacked]}
  examples:
  - name: slide-2008
    outline: '1ba489eca605e295'
    sentences:
    - {digests: [5eff4de2aa5101db]}
    - {digests: [d9432323a9180061]}
    - {digests: [1545aeb049c7521d]}
    - {digests: [bfca139629def3b7]}
    - {digests: [0265d40c0461788c]}
    - {digests: [0a194ad171949731]}
- clause: combat_damage
  sentences:
  - {digests: [770387f352fedf8b], provisions: [damage_not_dealt]}
- clause: object_choice
  sentences:
  - {digests: [2f4b013b6fd0c82a], provisions: [any_choice_reassigned]}
  - {digests: [56585a4a446ef7d3], provisions: [opponent_preferred]}
- clause: information
  sentences:
  - {digests: [6d77b8ad4fecd859], provisions: [last_known_information]}
  - {digests: [3f44813928fc2b4f], provisions: [last_known_information]}
- clause: turn_continues
  sentences:
  - {digests: [a37036e1deb6b6b2], provisions: [turn_continues]}
  - {digests: [4e8a1026d8b51392], provisions: [priority_skips_absent]}
- clause: ante
  sentences:
  - {digests: [f6b819506d097dc3], provisions: [ante_stays]}
  - {digests: [90d318a4f3b40fd4], provisions: [ante_is_exception]}
  - {digests: [213efd7a5c4badb2], provisions: [ante_see_also], cites: ['407']}
- clause: planar_controller
  sentences:
  - {digests: [55c8e105a2e7cd67], provisions: [planar_control_passes]}
  - {digests: [4da2648b88824e18], provisions: [planar_see_also], cites: ['309.5']}
