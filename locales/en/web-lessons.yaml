night:
  title: How does a night go?
  text: 'Everybody gives orders in secret, and may change them until the night ends. Then they all take effect together:
    even a player who dies tonight still acts.'
day:
  title: How does the vote go?
  text:
    Ballots are open, and can be changed until the day ends. Whoever {majority, select, true {gets them from more than
    half of the living is executed at once.} other {then has the most votes is executed. {tie, select, RANDOM {A tie is
    settled by lot.} other {On a tie, nobody is.}}}}
guise:
  title: What is a guise?
  text: 'Each role can be mistaken for a few roles: its guises, which the page of roles lists. To learn a player’s guise
    is to learn one of those, so it narrows the role down and does not name it.'
health:
  title: How do wounds heal?
  text:
    'You start with {health} health, and die at 0. A night’s damage adds up.{nights, plural, =0 {} one { A wound puts
    you in Hospital, where # night restores your health.} other { A wound puts you in Hospital, where # nights restore
    your health. A fresh wound starts the count again.}}'
HOSPITAL:
  title: What does Hospital forbid?
  text: A patient can use only the abilities that work in confinement, but still talks and votes, and can still be
    attacked. A wound heals after {nights, plural, one {# night} other {# nights}} there.
PRISON:
  title: What does Prison forbid?
  text: Until the sentence ends, a prisoner can use only the abilities that work in confinement{votes, select, true {}
    other {, and cannot vote}}. A prisoner still talks, does not heal, and can be attacked or voted for.
