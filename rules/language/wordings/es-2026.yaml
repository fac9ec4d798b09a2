format: 1
language: es
clauses:
- clause: lead
  sentences:
  - {digests: [177299d0afd2918d, 070e508c42558d3a, 5ca6a0e9363b9ead], provisions: [game_continues]}
- clause: leaving
  sentences:
  - {digests: [c5463fcc28222c75, 183ac088c31ad576, 630e26646b5df8d0], provisions: [owned_leave, control_ends, player_control_ends], cites: ['109']}
  - {digests: [cb0f357c407ca05d, 371fb395571f720e, 31d51359f4f1df22], provisions: [noncards_cease]}
  - {digests: [06795f8cab6a3f64, 1cdabe89ca00d101, dedc47c24219b25e], provisions: [rest_exiled]}
  - {digests: [905579898e8e9f33, 8a32a3e274a76b30, 389a2fa9c36d5456], provisions: [leaving_not_state_based]}
  - {digests: [0c21c2d3c71f085e], provisions: [leaving_at_once]}
  - {digests: [df242740391aa7b0, 9db267f86b214ec4, b1d24c935922b85f], provisions: [priority_passes]}
  examples:
  - name: aura
    outline: 'a741ff49972f7177'
    sentences:
    - {digests: [d381fadda16aeb45]}
    - {digests: [9ef8af87fdcb3106, dc36ef7804381e22, e4e6aea44c1c7485]}
    - {digests: [b8e63d4f27a4f471, 5e74437161ab1b37, 5005581ed7fffd26]}
  - name: borrowed
    outline: '522990af3ca897a5'
    sentences:
    - {digests: [6aba10feea8e8447, dcb2d59740fa04b8, d4c4515303b6dd0b]}
    - {digests: [48146d42c50b57d8]}
  - name: bribery-2009
    outline: 'bcd0fef7d944d29a'
    sentences:
    - {digests: [8aed0f6bfbfa1786]}
    - {digests: [4c3f02b3813e23f6, 35fef169f481e1c2, 03fdc96dc8794d9e]}
    - {digests: [ebd19f2e0f593b15]}
    - {digests: [fcf8751b215a3e70, 9092a5bb32f733e1, 0541cc9c9af46933]}
    - {digests: [b90b8e8851c29b7a]}
  - name: chamber-2009
    outline: '861290307215e222'
    sentences:
    - {digests: [9179d6b297d32f01, cbba77c11e1d44b6, 26dfdd2e73ce1c53]}
    - {digests: [d495df1fd9cf9908]}
- clause: no_control
  sentences:
  - {digests: [357ba74eb5433ce9, eefff788fa382c6b, 0d962e2ff4de068d], provisions: [no_control_change]}
  - {digests: [a0e6c487982a1592, 934771be5bfec797, c49f3a8cfdf55cd5], provisions: [no_token]}
  - {digests: [3e202a4478b38e85, 828c87a805c25d5f, a39b1e2bb675caf0], provisions: [stays_in_zone]}
  - {digests: [1bb7a347a8f4ef30, b9099d9be83bdb84, 89aaac2ee95d4ccd], provisions: [no_player_control]}
- clause: orphan
  sentences:
  - {digests: [e26110e0ded88c82, cff290367844ee62, a047fde5a7d643a4], provisions: [orphan_by_default, orphan_spell]}
  - {digests: [905579898e8e9f33, 8a32a3e274a76b30, 389a2fa9c36d5456], provisions: [orphan_not_state_based]}
  - {digests: [1664e97f8520ab45], provisions: [orphan_at_once]}
- clause: no_creation
  sentences:
  - {digests: [d010ae0a5e92e40e, 9e823a31e120f19a, 925783aea4b299de], provisions: [not_created]}
  - {digests: [758933213a02adb7, af2870876b676eca, 11f48c92b81abe5e], provisions: [trigger_not_stacked]}
  examples:
  - name: slide-2008
    outline: '671fddb7b0d00493'
    sentences:
    - {digests: [f6436f4d5dcd64e6]}
    - {digests: [6beb1c2d07aac6aa]}
    - {digests: [6c9123e7897ab6e0]}
    - {digests: [80be868bfbbd6be9]}
    - {digests: [cb2417c4496ca335, 78247401e6922d2d, 44f7825bae7d9705]}
    - {digests: [4c84fd485c53eedd]}
- clause: combat_damage
  sentences:
  - {digests: [f3b67660f94b9783, e82f30029fb850f8, 4156766eb3677c49], provisions: [damage_not_assigned]}
- clause: costs
  sentences:
  - {digests: [56f211ff9eb4a819], provisions: [cost_unpaid]}
- clause: object_choice
  sentences:
  - {digests: [69fd5b05d9a3c848, 7de5d7241c34348a, 68d5b6e0544900ae], provisions: [other_choice_reassigned]}
  - {digests: [29166cfbca9c9994, 3e94b05e2e4a7a47, 6085d507d5234fb5], provisions: [opponent_preferred]}
- clause: rule_choice
  sentences:
  - {digests: [ce6fcfca57978bbc, 77bbb74b3373d746, 7302fc8a951a0412], provisions: [next_player_chooses]}
- clause: information
  sentences:
  - {digests: [868cc4d6241f1717, 63a6357a2fc15086, c993052fb738bcdd], provisions: [last_known_information]}
  - {digests: [070d3130b109161f, 767d8ac4f81f5659, f6260d40062cb98a], provisions: [past_actions_found]}
  - {digests: [b21a9dd46dd028c4, 7e7ee179bdafd88a, 6b44504317224e0b], provisions: [last_turn_expires]}
- clause: turn_continues
  sentences:
  - {digests: [94f81c590757b615, 956dfac3427505ca, fa064720d33967ea], provisions: [turn_continues]}
  - {digests: [619fc76e7e94f143, bb49420021b04274, 4c06e41714d5cbad], provisions: [priority_skips_absent]}
- clause: turn_skipped
  sentences:
  - {digests: [78f63dfff37f18bf, 6c3bc12ae8aa0811, 01b5de35acef0e48], provisions: [turn_skipped]}
- clause: durations
  sentences:
  - {digests: [38b683cf9560fbb0, 622dcf8a5e77ea01, 7fbe561d95d81030], provisions: [lasts_until_skipped_turn]}
  - {digests: [d8d8c1519a8bafa0], provisions: [neither_cut_nor_endless]}
- clause: planar_controller
  sentences:
  - {digests: [5e8a3554c2081e26, 1beb756389c63852, 8690eef503d556fd], provisions: [planar_control_passes]}
  - {digests: [8d45b2decec1f70a, 4c17c287648c41a4, 5c52b62502dc1735], provisions: [planar_see_also], cites: ['311.5']}
