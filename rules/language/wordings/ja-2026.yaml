format: 1
language: ja
clauses:
- clause: lead
  sentences:
  - {digests: [07f2b4b7f3fe3b3d], provisions: [game_continues]}
- clause: leaving
  sentences:
  - {digests: [22034803090da840], provisions: [owned_leave, control_ends, player_control_ends], cites: ['109']}
  - {digests: [8eaf4c7bbc87896a], provisions: [noncards_cease]}
  - {digests: [87c979aae6506526], provisions: [rest_exiled]}
  - {digests: [68a069eeaaea22b2], provisions: [leaving_not_state_based, leaving_at_once]}
  - {digests: [e345b2cc4d7d2085], provisions: [priority_passes]}
  examples:
  - name: aura
    outline: 'fc879887c25ee1af'
    sentences:
    - {digests: [06ac73f4cef3e7e3]}
    - {digests: [a809acf25f8d4156]}
    - {digests: [2d5bbdb98724f971]}
    - {digests: [a31c1439c5837844]}
  - name: borrowed
    outline: 'be5427ef79ff5bb7'
    sentences:
    - {digests: [ad3d89607865617c]}
    - {digests: [0737abd8eb8a7f81]}
    - {digests: [167b20ed811e95ad]}
    - {digests: [85859d2e6e418b59]}
  - name: bribery-2009
    outline: '3571b08b3ec2bde6'
    sentences:
    - {digests: [24dcfbd6ac7bfc0a]}
    - {digests: [76673fd0db170065]}
    - {digests: [0cc6eccfd13ce0bd]}
    - {digests: [c6fe4853d70423d3]}
    - {digests: [fda948beeb5188cb]}
    - {digests: [65d4c2fdd9f20a76]}
  - name: chamber-2009
    outline: '0782165999923a62'
    sentences:
    - {digests: [44bece2b0fa38bdf]}
    - {digests: [274ee50864e5219b]}
    - {digests: [d348353b32b7ea90]}
    - {digests: [5cd3b6c17ec59a21]}
- clause: no_control
  sentences:
  - {digests: [822fd65afac16dc3], provisions: [no_control_change]}
  - {digests: [aa605d4acde7e9e9], provisions: [no_token]}
  - {digests: [1c29e9cf986f44d3], provisions: [stays_in_zone]}
  - {digests: [e3974111498bbeaa], provisions: [no_player_control]}
- clause: orphan
  sentences:
  - {digests: [20dfb4e0da01639d], provisions: [orphan_by_default, orphan_spell]}
  - {digests: [17454fa027434511], provisions: [orphan_not_state_based, orphan_at_once]}
- clause: no_creation
  sentences:
  - {digests: [48eada1ee7d0fb7e], provisions: [not_created]}
  - {digests: [4375bd361e2cbd9c], provisions: [trigger_not_stacked]}
  examples:
  - name: slide-2008
    outline: '235130c17f620d0b'
    sentences:
    - {digests: [ed9fd1a852661f43]}
    - {digests: [6dad7b609a4650dd]}
    - {digests: [ec73249fa6e83c5f]}
    - {digests: [68c42c592c467135]}
    - {digests: [1545aeb049c7521d]}
    - {digests: [b28e8ba3e9ea6e04]}
    - {digests: [9792b61249236c36]}
    - {digests: [0a194ad171949731]}
- clause: combat_damage
  sentences:
  - {digests: [5dfe7f2eec27f13b], provisions: [damage_not_assigned]}
- clause: costs
  sentences:
  - {digests: [3aa50387ef0881a4], provisions: [cost_unpaid]}
- clause: object_choice
  sentences:
  - {digests: [ee3aaff830a6ec6e], provisions: [other_choice_reassigned]}
  - {digests: [c54a954e24ee7af6], provisions: [opponent_preferred]}
- clause: rule_choice
  sentences:
  - {digests: [cb9979f2033010d9], provisions: [next_player_chooses]}
- clause: information
  sentences:
  - {digests: [6d77b8ad4fecd859], provisions: [last_known_information]}
  - {digests: [491d97921fe3ccff], provisions: [last_known_information]}
  - {digests: [e07ff95adbfd97cb], provisions: [past_actions_found]}
- clause: turn_continues
  sentences:
  - {digests: [ea11810ca719d381], provisions: [turn_continues]}
  - {digests: [4e8a1026d8b51392], provisions: [priority_skips_absent]}
- clause: turn_skipped
  sentences:
  - {digests: [a2ed225c290556da], provisions: [turn_skipped]}
- clause: durations
  sentences:
  - {digests: [f65a61aafef546a4], provisions: [lasts_until_skipped_turn]}
  - {digests: [c5e16fbd878a6aaf], provisions: [neither_cut_nor_endless]}
- clause: ante
  sentences:
  - {digests: [890d820674b5fe5c], provisions: [ante_stays]}
  - {digests: [90d318a4f3b40fd4], provisions: [ante_is_exception]}
  - {digests: [213efd7a5c4badb2], provisions: [ante_see_also], cites: ['407']}
- clause: planar_controller
  sentences:
  - {digests: [cfe33137b50f49f2], provisions: [planar_control_passes]}
  - {digests: [4da2648b88824e18], provisions: [planar_see_also], cites: ['311.5']}
