format: 1
language: en
clauses:
- clause: lead
  sentences:
  - {digests: [ceb335ed8c17b34e], provisions: [game_continues]}
- clause: leaving
  sentences:
  - {digests: [002186210714215d], provisions: [owned_leave, control_ends, player_control_ends], cites: ['109']}
  - {digests: [b225b62c33186359], provisions: [noncards_cease]}
  - {digests: [dbf00052d4ec55b6], provisions: [rest_exiled]}
  - {digests: [09f6626a2c026b09], provisions: [leaving_not_state_based]}
  - {digests: [f34a8236770b95ae], provisions: [leaving_at_once]}
  - {digests: [51ae4cc4d9597789], provisions: [priority_passes]}
  examples:
  - name: aura
    outline: 'dcc8ca1ed9870073'
    sentences:
    - {digests: [d30b2709f4e4557e]}
    - {digests: [5d7304f83a53384f]}
    - {digests: [2f70799eb04c5689]}
  - name: borrowed
    outline: 'df173f450db4894f'
    sentences:
    - {digests: [bf1449759169baa8]}
    - {digests: [ae66ce565648a9a9]}
  - name: bribery-2009
    outline: '839baca91dd87340'
    sentences:
    - {digests: [1d8688e73c1bd954]}
    - {digests: [965ea4305dfb33c1]}
    - {digests: [43692f3cb3347836]}
    - {digests: [ba0df63e0f930245]}
    - {digests: [2b96e0cc7de186b5]}
  - name: chamber-2009
    outline: '61c4c299ea9a39e8'
    sentences:
    - {digests: [097f1e09597ee61f]}
    - {digests: [a6e09ab64b247eb0]}
- clause: no_control
  sentences:
  - {digests: [9ac7100ca74786c8], provisions: [no_control_change]}
  - {digests: [9ba992be007fb402], provisions: [no_token]}
  - {digests: [ee7ab7e2384a9db1], provisions: [stays_in_zone]}
  - {digests: [c828982dd8450efb], provisions: [no_player_control]}
- clause: orphan
  sentences:
  - {digests: [de83d081db82853f], provisions: [orphan_by_default, orphan_spell]}
  - {digests: [09f6626a2c026b09], provisions: [orphan_not_state_based]}
  - {digests: [17bf5a9f61740ed3], provisions: [orphan_at_once]}
- clause: no_creation
  sentences:
  - {digests: [8569851cfebb1a4b], provisions: [not_created]}
  - {digests: [dc4ddd9f7c3545d3], provisions: [trigger_not_stacked]}
  examples:
  - name: slide-2008
    outline: 'f71b8c4534e4094b'
    sentences:
    - {digests: [e5579fb0aa826669]}
    - {digests: [b723b8ab17f6336c]}
    - {digests: [9a4f9548f5f46f07]}
    - {digests: [a050cfa5ff5526e2]}
    - {digests: [72965a71ca04fd9e]}
    - {digests: [147280fe9f82f2f6]}
- clause: combat_damage
  sentences:
  - {digests: [7a6ad45b891f003f], provisions: [damage_not_assigned]}
- clause: costs
  sentences:
  - {digests: [0b9179ba6678995a], provisions: [cost_unpaid]}
- clause: object_choice
  sentences:
  - {digests: [8bf64b23522a0566], provisions: [other_choice_reassigned]}
  - {digests: [dcb1d82f43dd00f1], provisions: [opponent_preferred]}
- clause: rule_choice
  sentences:
  - {digests: [93325594f7d5d615], provisions: [next_player_chooses]}
- clause: information
  sentences:
  - {digests: [75bddc8bdd0db501], provisions: [last_known_information]}
  - {digests: [0009085a5da64424], provisions: [past_actions_found]}
- clause: turn_continues
  sentences:
  - {digests: [3728a9330ca73fe7], provisions: [turn_continues]}
  - {digests: [9769e18f697cc4ac], provisions: [priority_skips_absent]}
- clause: turn_skipped
  sentences:
  - {digests: [f817c369c5071a21], provisions: [turn_skipped]}
- clause: durations
  sentences:
  - {digests: [51b74f54344d6afb], provisions: [lasts_until_skipped_turn]}
  - {digests: [e7e9d85c3dae8eaf], provisions: [neither_cut_nor_endless]}
- clause: ante
  sentences:
  - {digests: [769b9b71a1c64833], provisions: [ante_stays]}
  - {digests: [0c5598dac7434eca], provisions: [ante_is_exception]}
  - {digests: [d67c5e87eff62f87], provisions: [ante_see_also], cites: ['407']}
- clause: planar_controller
  sentences:
  - {digests: [f39efe48c07ffc79], provisions: [planar_control_passes]}
  - {digests: [8bf97fedf6903813], provisions: [planar_see_also], cites: ['311.5']}
