title: Concede only at sorcery speed
provisions:
  concede_at_sorcery_speed:
    says: A concession takes effect only once it is that player's main phase and the stack is empty.
    when: concedes
    instead:
      wait_until: {turn: that_player, step: [main, second_main], stack_empty: true}
