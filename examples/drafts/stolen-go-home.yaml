title: Stolen permanents go home
provisions:
  stolen_go_home:
    says: A permanent that would be exiled because its controller, or its default controller, has left goes to its owner's control instead.
    when: [leftover, orphan]
    about: {zone: battlefield}
    instead:
      give_control: {to: owner}
