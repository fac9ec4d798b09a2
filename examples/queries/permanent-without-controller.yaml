title: Can a permanent be left on the battlefield with no controller?
source: 800.4c
want:
  zone: {The permanent: battlefield}
  controller: {The permanent: none}
