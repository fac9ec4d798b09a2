format: 1
language: en
clauses:
- clause: lead
  sentences:
  - {digests: [ceb335ed8c17b34e], provisions: [game_continues]}
- clause: leaving
  sentences:
  - {digests: [22f8ab1a02beafc8], provisions: [owned_leave, spells_cease, control_ends, player_control_ends], cites: ['109']}
  - {digests: [dbf00052d4ec55b6], provisions: [rest_exiled]}
  - {digests: [09f6626a2c026b09], provisions: [leaving_not_state_based]}
  - {digests: [f34a8236770b95ae], provisions: [leaving_at_once]}
  - {digests: [fac752134dc2873c], provisions: [priority_passes]}
  examples:
  - name: aura
    outline: 'dcc8ca1ed9870073'
    sentences:
    - {digests: [211597ac269efb75]}
    - {digests: [babc17ff99f8a66b]}
    - {digests: [d5dd8bfc2271ee3f]}
  - name: borrowed
    outline: 'c0ed1a59bdb4dd50'
    sentences:
    - {digests: [bf65660e155c6a19]}
    - {digests: [fb8529afb6c5d81a]}
  - name: bribery-2009
    outline: '839baca91dd87340'
    sentences:
    - {digests: [1d8688e73c1bd954]}
    - {digests: [7719e2344be7fccf]}
    - {digests: [bb819da002d0cce0]}
    - {digests: [638d2d1a847bae29]}
    - {digests: [b77f472f8efc70e0]}
  - name: chamber-2009
    outline: 'cd256c3bfd95575b'
    sentences:
    - {digests: [c24d9fbdc4a20e04]}
    - {digests: [a6e09ab64b247eb0]}
- clause: no_control
  sentences:
  - {digests: [9ac7100ca74786c8], provisions: [no_control_change]}
  - {digests: [b370509b37762953], provisions: [no_token]}
  - {digests: [ab25c70ef87258e5], provisions: [no_player_control]}
- clause: no_creation
  sentences:
  - {digests: [8569851cfebb1a4b], provisions: [not_created]}
  - {digests: [dc4ddd9f7c3545d3], provisions: [trigger_not_stacked]}
  examples:
  - name: slide-2008
    outline: '87cef687428e386a'
    sentences:
    - {digests: [e5579fb0aa826669]}
    - {digests: [b723b8ab17f6336c]}
    - {digests: [9a4f9548f5f46f07]}
    - {digests: [a050cfa5ff5526e2]}
    - {digests: [3f806a75a132e336]}
    - {digests: [147280fe9f82f2f6]}
- clause: combat_damage
  sentences:
  - {digests: [135f8d80941cb0be], provisions: [damage_not_assigned]}
- clause: object_choice
  sentences:
  - {digests: [5481eee5c609a5af], provisions: [any_choice_reassigned]}
  - {digests: [dcb1d82f43dd00f1], provisions: [opponent_preferred]}
- clause: information
  sentences:
  - {digests: [f8da031fb81f0631], provisions: [last_known_information]}
- clause: turn_continues
  sentences:
  - {digests: [16c8e58f78b9225b], provisions: [turn_continues]}
  - {digests: [9769e18f697cc4ac], provisions: [priority_skips_absent]}
- clause: ante
  sentences:
  - {digests: [769b9b71a1c64833], provisions: [ante_stays]}
  - {digests: [0c5598dac7434eca], provisions: [ante_is_exception]}
  - {digests: [d67c5e87eff62f87], provisions: [ante_see_also], cites: ['407']}
- clause: planar_controller
  sentences:
  - {digests: [704b58f42bb48b36], provisions: [planar_control_passes]}
  - {digests: [8bf97fedf6903813], provisions: [planar_see_also], cites: ['309.5']}
