format: 1
language: fr
clauses:
- clause: leaving
  sentences:
  - {digests: [9dbf8db90f8fcf4f, 018c4dc11fce4442, f43efda6b82471ec], provisions: [owned_leave, spells_cease, control_ends], cites: ['200.8']}
  - {digests: [84dd5eedad11af14, c554e51cba64d948, c8250e6fd4833064], provisions: [rest_leave]}
  - {digests: [ace577576ecdbe2d, 83e211b52d9153a9, 3ee8f86328a71ac2], provisions: [leaving_not_state_based, leaving_at_once]}
  - {digests: [9e0c1ff030dba0a0], provisions: [stacked_damage_unaffected]}
  examples:
  - name: aura
    outline: 'f3ec3824d850c6ed'
    sentences:
    - {digests: [d48fd6c9bb56d453, 4d323205f5194a9a, cb267a882fd811f8]}
    - {digests: [13c1d0ad678a0565]}
    - {digests: [e3ef15bb7b2cb8b6, 462df3dfcb26ea84, aaa0b01d690ceb3d]}
    - {digests: [368d238cce3aac27, 6233a2f6817f12ce, 0fca96dc2b6690fc]}
  - name: borrowed
    outline: '2ce1c685839fdead'
    sentences:
    - {digests: [15400636aa006737, 2b0c076dd6624f3a, cc722f2bb13d10be]}
    - {digests: [13c1d0ad678a0565]}
    - {digests: [71d18d476887fb85, d7ef6c9e7aa46d23, 9bea827302b84553]}
  - name: bribery-2005
    outline: 'a000da567b449f10'
    sentences:
    - {digests: [dedead15b31089ac, ffe8abe1794b9559, ce5e01a45a54112b]}
    - {digests: [636ac4ad6b3a31e5, 090378fe3c7bc558, 2b8d632521bce203]}
    - {digests: [06dac2d53618e1d6]}
    - {digests: [35b0d9632dce17c2, 4d3703c3af28ef2d, 6114ef4b88a8b43e]}
    - {digests: [788eaa566261eaea, 6dc6b8c8b32bde9f, e498f524766b8e4b]}
    - {digests: [ff9bcad5a11ca469, fa8436b6b538a474, 1e79d38a90beaf27]}
  - name: chamber-fr
    outline: '449cb96f04e7d84d'
    sentences:
    - {digests: [bf2ebb35a5af942a, 3760b29fb4d02847, aae3ea756f527708]}
    - {digests: [3e4decd6509362ce, 476973517187cfe5, 5225af35b10585e6]}
- clause: no_creation
  sentences:
  - {digests: [fc91b4ac67e9969d, 80c7ab3560b28c00, 7d866f9ed1b93c82], provisions: [not_created]}
  - {digests: [b9dd07e0858340b3, 605d4b33ae068f3a, f7ed85894a1c6bec], provisions: [trigger_not_stacked]}
  examples:
  - name: slide-2008
    outline: '34994195d32ef9d3'
    sentences:
    - {digests: [ceca3254efa05c5b, 0daf0d4061627ef5, 0557cc2c52fefd7c]}
    - {digests: [aa29420bdc145bcb, f296654080a10e48, 6babdbda6c3cbe08]}
    - {digests: [552c14696be2f7f4]}
    - {digests: [8dd3ae669b934c68]}
    - {digests: [acf3c40187ad3216, 9cae27218e22eb3e, b422f091ab85aea0]}
    - {digests: [6fc14430a0ba7806]}
