title: Can the orphan clause exile a spell?
because: [orphan_spell]
