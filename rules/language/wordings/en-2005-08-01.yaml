format: 1
language: en
clauses:
- clause: lead
  sentences:
  - {digests: [ceb335ed8c17b34e], provisions: [game_continues]}
- clause: leaving
  sentences:
  - {digests: [fdab71b99d34742e], provisions: [owned_leave, spells_cease, control_ends], cites: ['200.8']}
  - {digests: [f08ee983f096d327], provisions: [rest_leave]}
  - {digests: [1db92e5f12b1e295], provisions: [leaving_not_state_based]}
  - {digests: [f34a8236770b95ae], provisions: [leaving_at_once]}
  - {digests: [e8112dd156f81530], provisions: [stacked_damage_unaffected]}
  examples:
  - name: aura
    outline: 'dcc8ca1ed9870073'
    sentences:
    - {digests: [2aa67d5005787ccf]}
    - {digests: [babc17ff99f8a66b]}
    - {digests: [d5dd8bfc2271ee3f]}
  - name: borrowed
    outline: 'c0ed1a59bdb4dd50'
    sentences:
    - {digests: [0e51905857e1aca3]}
    - {digests: [fb8529afb6c5d81a]}
  - name: bribery-2005
    outline: '1a2bd0be1c2c77e8'
    sentences:
    - {digests: [884418212e8db1ec]}
    - {digests: [7719e2344be7fccf]}
    - {digests: [e30eedf1d182f59b]}
    - {digests: [abf9cd9cd3ae61bf]}
    - {digests: [04291706189518fe]}
  - name: chamber-2005
    outline: '93e7e3c30ff8bdb8'
    sentences:
    - {digests: [2f4d93fd71504321]}
    - {digests: [21fe40f3e6765a5d]}
- clause: no_control
  sentences:
  - {digests: [8b7e061da07a3e7f], provisions: [no_control_change]}
  - {digests: [2c2a7874547cf38e], provisions: [no_token]}
- clause: no_creation
  sentences:
  - {digests: [1540a5d7903f38ac], provisions: [created_leaves]}
  - {digests: [165b4f2cfc5e01d3], provisions: [trigger_leaves]}
  examples:
  - name: slide-2005
    outline: '5c8aefbb178bddfa'
    sentences:
    - {digests: [d625d127b4e6bb2d]}
    - {digests: [af7bede991674400]}
    - {digests: [2824c522b518befc]}
    - {digests: [a050cfa5ff5526e2]}
    - {digests: [669ed94bd1253c67]}
    - {digests: [6c7ca05b468c19a0]}
- clause: object_choice
  sentences:
  - {digests: [5481eee5c609a5af], provisions: [any_choice_reassigned]}
  - {digests: [dcb1d82f43dd00f1], provisions: [opponent_preferred]}
