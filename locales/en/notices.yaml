seats:
  OPENED: '{name} opens the table.'
  JOINED: '{name} takes a seat.'
  BOTS_SEATED: '{count, plural, =1 {A bot takes a seat} other {Bots take their seats}}: {names}.'
  LEFT: '{name} leaves the table.'
  REMOVED: The host removes {name} from the table.
  NEW_HOST: '{name} is now the host.'
  AWAY: '{name} has left. The seat stays in play.'
  IDLE: '{name} has been silent for two days, and counts as having left.'
  RETURNED: '{name} is back.'
  HANDED: '{successor} takes over from {name}.'
  READMITTED: The host lets somebody who was removed come back.
  MUTED: The moderator mutes {name}.
  UNMUTED: '{name} may write again.'
  ERASED: An account was deleted, and its name and messages with it.
  PERSONAS: 'The city knows them as: {personas}.'

message:
  PUBLIC: '{name} says: {text}'
  MAFIA: '{name}, to the Mafia: {text}'
  TEAM: '{name}, to the team: {text}'
  DEAD: '{name}, among the dead: {text}'
  unsigned: '{heading}: {text}'
  heading: An unsigned message

nightBegan: Night {number} falls.
dayBegan: Day {number} breaks.
votedByDay: '{name} votes to execute {target}.'
votedByNight: '{name} votes to kill {target}.'
voteWithdrawn: '{name} withdraws their vote.'
ready: '{name} is ready.'
notReady: '{name} is not ready after all.'
verdict: The vote goes against {name}.
noVerdict: The vote condemns nobody.
died: '{name} is dead.'
diedAs: '{name}, {role}, is dead.'
moved:
  FREE: '{name} is free again.'
  HOSPITAL: '{name} is taken to Hospital.'
  PRISON: '{name} is taken to Prison.'
exposed: The whole city knows that {name} used the {ability}.
claimedRole: '{name} claims {self, select, true {to be} other {that {target} is}} {role}.'
claimedSide: '{name} claims {self, select, true {to be} other {that {target} is}} {side}.'
rolesInPlay: 'The roles in play: {roles}.'
trueRoles: 'The true roles: {roles}.'
rematch: 'A rematch is on: a new table is open.'
denounced: '{name} comes out and denounces {target}.'
singledOut: '{ability}: the whole city learns of {name}.'

end:
  MAFIA: 'The Mafia win: {names}.'
  LAW: 'The Law wins: {names}.'
  TOWN: 'The Town wins: {names}.'
  loners: '{names} {count, plural, =1 {wins} other {win}}.'
  DRAW: 'Nobody is left alive: the game is a draw.'
  TIMEOUT: 'The last day has passed with no winner: the game is a draw.'
  ABANDONED: The game is abandoned.
  roles: 'The roles: {roles}.'
  team: 'The team “{team}” wins: {names}.'
  also: '{names} {count, plural, =1 {wins} other {win}} too.'

self:
  role: You are {role}.
  newRole: You are now {role}.
  secondRole: You lead a double life as {role}.
  wounded: 'You are wounded: your health is {health}.'
  dead: You are dead.
  revived: You are alive again.
  healed: 'Your wounds have healed: your health is {health}.'
  cards: '{count, plural, =0 {You have no cards left.} one {You hold # card.} other {You hold # cards.}}'
  plans: You have {count, plural, one {# plan} other {# plans}}.
  orders: 'Your orders: {orders}.'
  counter: '{counter}: {count}.'
  noOrders: You have no orders.
  used: You used {ability}{count, plural, =0 {} other { on {targets}}}.

learned:
  role: '{ability}: {name} is {role}.'
  apparentRole: '{ability}: {name} appears to be {role}.'
  guises: '{ability}: {name} wears the {count, plural, =1 {guise} other {guises}} of {guises}.'
  suspects: '{ability}: {count, plural, =0 {there are no suspects} other {suspicion falls on {names}}}.'
  suspectsOfDeath: >-
    {ability}: {count, plural,
    =0 {there are no suspects in the death of {victim}}
    other {suspicion in the death of {victim} falls on {names}}}.
  answer: '{ability}: {answer}.'
  yes: '{name} — yes'
  no: '{name} — no'
  cards: '{ability}: the cards in hand are {counts}.'
  blocked: "Somebody got in your way: your role's abilities did nothing tonight."
  side: '{ability}: {name} is {side}.'
  apparentSide: '{ability}: {name} appears to be {side}.'
  equal: '{names} are equal. They appear to be on one side, or at least one is a Neutral'
  unequal: '{names} are not equal. They appear to be on different sides'
  comparison: Comparison
  seats: '{ability}{self, select, true {} other { ({name})}}: {count, plural, =0 {nobody} other {{names}}}.'
  threatened: You have been threatened.
  named: Somebody has named you as {role}.
  visited: '{ability}: {self, select, true {you} other {{name}}} visited {count, plural, =0 {nobody} other {{names}}}.'
  visitors: '{ability}: {count, plural, =0 {nobody} other {{names}}} visited {self, select, true {you} other {{name}}}.'
  attackers: '{ability}: {count, plural, =0 {nobody} other {{names}}} attacked {self, select, true {you} other {{name}}}.'
  affected: Somebody has used {ability} on you.
  silenced: On Day {day} you cannot vote, claim, whisper or write in public.
  granted: You may now use {granted} {uses, plural, one {once} other {# times}}.
