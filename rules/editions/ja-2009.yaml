title: A Japanese translation that keeps an older parenthesis and reverses the Bribery example.
language: ja
parent: en-2009-09-04
translates: en-2009-09-04
add: [unowned_removed]
examples: [aura, borrowed, bribery-ja, chamber-2009, slide-2008]
