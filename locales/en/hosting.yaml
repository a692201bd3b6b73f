# Notices and audit steps of the hosting rules.

clock:
  paused: The game is paused.
  resumed: The game goes on.
  endsAt: This phase now ends on {time}.
  noDeadline: This phase has no deadline.
  changedInPause: The deadline was changed. The game is still paused.

seats:
  requests: '{count, plural, =0 {Nobody asks to replace the host now} one {{names} asks to replace the host} other {{names} ask to replace the host}}.'
  passesSoon: Unless the host objects within two minutes, the office passes.
  handedMasked: '{name} has a new player.'
  unmasked: 'The masks come off: {names}.'

votedForNobody: '{name} votes to execute nobody.'
revived: '{name} is alive again.'
will: 'Their will: {text}'
willKept: 'Your will now reads: {text}'
willTornUp: You have no will now.
whispered: '{name} whispers to {listener}.'
whisper: '{name} whispers to {listener}: {text}'
toModerator: '{name}, to the moderator: {text}'
fromModerator: 'The moderator, to {listener}: {text}'
actedFor: The moderator has made a move for you.

audit:
  reason: 'The reason: “{text}”.'
  withdrawn: >-
    The moderator withdraws the ruling that {name} is {ruling, select,
    POISON {poisoned} SPARE {spared} BLOCK {blocked} REVIVE {revived} other {removed}}.
  revivalFailed: '{name} stays dead: another seat has just taken that role, which cannot repeat.'
  actedFor: The moderator makes a move for {name}.
  will: '{name} writes a will: “{text}”.'
  willTornUp: '{name} tears up their will.'
  masked: '{name} goes by the persona “{persona}”.'
  onlyBots: No living human is left at the table.
  endedByModerator: The moderator ends the game.
  sparingWithdrawn: '{name} no longer votes for nobody.'
  forNobody: '{count, plural, one {# vote is} other {# votes are}} for nobody.'
  nobodyLeads: No seat has more votes than that, so nobody is condemned.
  noMajority: The leader lacks ballots from more than half of the living, so nobody is condemned.
