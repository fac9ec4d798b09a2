format: 1
language: zh
clauses:
- clause: lead
  sentences:
  - {digests: [0fbf24bef83d6145], provisions: [game_continues]}
- clause: leaving
  sentences:
  - {digests: [b0b7ec2950f132c3], provisions: [owned_leave, control_ends, player_control_ends], cites: ['109']}
  - {digests: [cc51a4561adbb17e], provisions: [noncards_cease]}
  - {digests: [c5b152fb58536556], provisions: [rest_exiled]}
  - {digests: [81523c4dbb2747df], provisions: [leaving_not_state_based]}
  - {digests: [a190cb35b5b1339f], provisions: [leaving_at_once]}
  - {digests: [515d841b2b531458], provisions: [priority_passes]}
  examples:
  - name: aura
    sentences:
    - {digests: [0ccafc6e9419ff7c]}
    - {digests: [5eda98ef36ce8f1c]}
    - {digests: [945528e6ed25eb98]}
  - name: borrowed
    sentences:
    - {digests: [a4002879063e2721]}
    - {digests: [6b25a6c3ba44dbbc]}
  - name: bribery-2009
    sentences:
    - {digests: [0c6226d578aed639]}
    - {digests: [36d66427fb2ffe38]}
    - {digests: [9d7d4074ed2b9ebd]}
    - {digests: [f5e01d7479da3966]}
    - {digests: [06903da0e773576a]}
  - name: chamber-2009
    sentences:
    - {digests: [f9318fff42b53778]}
    - {digests: [939d77da22796c78]}
- clause: no_control
  sentences:
  - {digests: [151eb320fbb79214], provisions: [no_control_change]}
  - {digests: [277aa9000c7404aa], provisions: [no_token]}
  - {digests: [d1c69815a8a07c26], provisions: [stays_in_zone]}
  - {digests: [9aa7c9729f9c6196], provisions: [no_player_control]}
- clause: orphan
  sentences:
  - {digests: [a3a39ccc73995bff], provisions: [orphan_by_default, orphan_spell]}
  - {digests: [81523c4dbb2747df], provisions: [orphan_not_state_based]}
  - {digests: [db2a311911e80345], provisions: [orphan_at_once]}
- clause: no_creation
  sentences:
  - {digests: [84e4a1555cc32a99], provisions: [not_created]}
  - {digests: [e83bbcaf5160c4af], provisions: [trigger_not_stacked]}
  examples:
  - name: slide-2008
    sentences:
    - {digests: [2afeeecbd2d6dd93]}
    - {digests: [3743f0f444e72a30]}
    - {digests: [e47d3805d7fc5a37]}
    - {digests: [5fd280933c341e36]}
    - {digests: [58f5ccf433bcbe75]}
    - {digests: [ebd41d7c666bf6fe]}
- clause: combat_damage
  sentences:
  - {digests: [5a8d7529f214d3f6], provisions: [damage_not_dealt]}
- clause: costs
  sentences:
  - {digests: [6a9140c9f5fce371], provisions: [cost_unpaid]}
- clause: object_choice
  sentences:
  - {digests: [2490f70a5f68270d], provisions: [other_choice_reassigned]}
  - {digests: [3fb00b7e7a75fa88], provisions: [opponent_preferred]}
- clause: rule_choice
  sentences:
  - {digests: [8469a7eaa8858666], provisions: [next_player_chooses]}
- clause: information
  sentences:
  - {digests: [f2797d7ef4382404], provisions: [last_known_information]}
  - {digests: [89d83ce11c577abb], provisions: [last_known_information]}
  - {digests: [5970f49d3e491d73], provisions: [past_actions_found]}
- clause: turn_continues
  sentences:
  - {digests: [4dae44967ab3830f], provisions: [turn_continues]}
  - {digests: [1d6a16c41037c56f], provisions: [priority_skips_absent]}
- clause: turn_skipped
  sentences:
  - {digests: [57ba561ef09429af], provisions: [turn_skipped]}
- clause: durations
  sentences:
  - {digests: [6481243c3c5ea59f], provisions: [lasts_until_skipped_turn]}
  - {digests: [330ac6313f25d8e9], provisions: [neither_cut_nor_endless]}
- clause: ante
  sentences:
  - {digests: [8b24a96390eed569], provisions: [ante_stays]}
  - {digests: [4c55043e945fe104], provisions: [ante_is_exception]}
  - {digests: [614de32efd64221b], provisions: [ante_see_also], cites: ['407']}
- clause: planar_controller
  sentences:
  - {digests: [cf06a2e511788df4], provisions: [planar_control_passes]}
  - {digests: [397aa585362a2d87], provisions: [planar_see_also], cites: ['311.5']}
