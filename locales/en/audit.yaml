deal:
  fixed: 'The moderator has fixed the deal: {roles}.'
  shuffled: 'The roles are shuffled and dealt: {roles}.'
  toldOtherRole: '{name} is told that they are {role}.'
  personas: 'Personas are drawn, with no regard to roles: {personas}.'
  rolesToldToAll: Everybody is told which roles are in play.
  rolesTold: '{name} is told which roles are in play.'
  briefed: '{name} is told of {names}.'

table:
  phaseEnded: >-
    {phase} is over: {reason, select,
    DEADLINE {time is up}
    READY {everybody is ready}
    MAJORITY {the vote has a majority}
    other {the moderator ends it}}.
  left: '{name} leaves. The seat stays in play.'
  idle: '{name} has let two days run out in silence, and counts as having left. The seat stays in play.'
  handed: The seat of {name} is handed to {bot, select, true {a bot, } other {}}{successor}.
  adminReadsAudit: The admin reads the audit of the running game.
  adminLooks: The admin looks at what {name} sees.

ruling:
  REMOVE: The moderator rules that {name} is removed when the phase ends.
  SPARE: The moderator rules that {name} does not die when the phase ends.
  BLOCK: The moderator rules that the orders of {name} do nothing in this phase.
  REVIVE: The moderator rules that {name} lives again when the phase ends.
  POISON: The moderator rules that {name} is poisoned when the phase ends.

claim:
  true: That is true.
  unknown: 'That is false: a lie, or a mistake.'
  believed: That is false, though they believe it.
  lie: That is a lie.

role:
  learned: '{name} learns what their role truly is.'
  changed: '{name} becomes {role}.'
  second: '{name} now leads a double life as {role}.'
  secondDrawn: None was chosen, so it was drawn.

end:
  byAdmin: The admin ends the game.
  allLeft: 'The game is abandoned: every living player has left.'
  deserted: 'The game is abandoned: its people have left, or been silent for too long.'
  alive: 'Still alive: {names}.'
  at-peace: No hostile side has anybody left alive.
  at-half: They are at least half of the living, and have no hostile rival left.
  at-majority: They are more than half of the living, and have no hostile rival left.
  as-last: Nobody else is alive.
  ownGoal: '{name} has reached the goal of that role.'

order:
  used: >-
    {name} uses {ability}{targetCount, plural, =0 {} other { on {targets}}}{roleCount, plural,
    =0 {} other {, naming {roles}}}.
  untracked: 'To leave no trace: {abilities}.'
  given: '{name} gives an order that will not stand: {order}.'
  retracted: '{name} retracts the order: {order}.'
  replaced: '{name} replaces the order {order} with {next}.'
  unresolved: The game ends before the order takes effect.
  stopped: '{name} cannot use {ability}: the order is stopped.'
  seatStopped: '{name} is stopped tonight.'
  unaffected: That has no effect on {abilities}.
  unsignedMessage: '{readers} gets an unsigned message from {name}: “{text}”'
  outOfReach: Its target is out of reach.
  dropped: 'The {ability} order of {name} is dropped: that of {other} stands.'
  redirected: The {ability} order of {name} now falls on {targets}.
  granted: '{name} is given {uses, plural, one {# use} other {# uses}} of {granted}.'
  counted: '{ability}: the counter “{counter}” of {name} stands at {count}.'

guess:
  one: '{ability}: {name} takes {target} for {role}, and is {right, select, true {right} other {wrong}}.'
  attacksAnyway: The attack goes ahead all the same.
  several: '{ability}: {right} of {count} guesses {right, plural, one {is} other {are}} right.'
  wrong: 'Misjudged: {names}.'
  told: Each player is told the role that was named for them.

cards:
  changed: >-
    {ability}: {name} {how, select, gains {gains} plays {plays} other {loses}}
    {count, plural, one {# card} other {# cards}}, and now holds {left}.
  vanish: The cards vanish with the one who dealt them.
effectsCut: These rules have done as much in one phase as can be recorded. The effects that remain do nothing.
planGained: '{ability}: {name} gains a plan, and now has {count}.'

cause:
  list: '{count, plural, =1 {Cause} other {Causes}}: {causes}.'
  ability: '{ability}'
  abilityOf: '{ability}, used by {name}'
  carriedOut: '{cause}, carried out by {name}'
  execution: execution by the day's vote
  removal: removal by the moderator
  poison: poison, by the moderator's ruling
  ruling: the moderator's ruling

harm:
  escaped: '{name} comes to no harm. The danger: {cause}.'
  stoppedBy: It is stopped by {cause}.
  fatal: '{name} is fatally hit.'
  damaged: '{name} takes {amount} damage: health {had} → {has}.'
  died: '{name} dies.'
  oldWounds: Earlier wounds had not healed.
  healed: '{name} has spent enough nights in Hospital, and is back at health {health}.'
  unprotected: The target is protected, but not against this.
  harmless: It cannot harm such a target.
  hidden: The target is not at home, because of {cause}.
  roleHidden: Nobody is shown their role.
  diverted: 'By {ability}, {guard} takes a blow that was meant for {name}. The danger: {cause}.'
  spared: '{name} would have died, but the moderator has ruled otherwise. The danger: {cause}.'

place:
  freed: '{name} leaves {from, select, PRISON {Prison} other {Hospital}}.'
  hospital: '{name} goes to Hospital, {wounded, select, true {wounded} other {though unhurt}}.'
  prison: '{name} is sent to Prison until the end of {phase}.'
  prisonForGood: '{name} is sent to Prison for the rest of the game.'
  sentenceLifted: The sentence that {name} was serving is void.
  prisonEscaped: '{name} escapes Prison in spite of {cause}.'

mark:
  set: '{name} comes under the effect of {cause}.'
  until: It lasts until the end of {phase}.
  lifted: '{name} is no longer under the effect of {ability}.'
  linked: '{name} is bound to {partner} by {cause}.'

vote:
  cast: '{name} votes against {target}.'
  castForNow: '{name} votes against {target}, for now.'
  withdrawn: '{name} withdraws their vote against {target}.'
  moved: '{name} moves their vote from {target} to {next}.'
  added: In secret, {count, plural, one {# vote is} other {# votes are}} added against {name}.
  takenOff: In secret, {count, plural, one {# vote is} other {# votes are}} taken off {name}.
  void: The ballot of {name} does not count.
  count: The true count is {counts}.
  tie: It is a tie, so nobody is condemned.
  none: No vote stands against anybody, so nobody is condemned.
  lot: The tie is settled by lot.
  verdict: The vote goes against {name}.
  spared: '{name} is not executed.'
  silenced: '{name} is silenced for the next day.'

gang:
  count: The gang's count, with each ballot at its weight, is {counts}.
  tie: No ballot of their leader settles the tie, so they attack nobody.
  tieSettled: Their leader's choice settles the tie.
  victim: The victim is {name}.
  appointed: '{name} does the deed, as their leader ordered.'
  drawn: '{name} does the deed, drawn from those who voted for the victim.'

finding:
  # {text} comes without its full stop.
  told: '{name} is told: “{text}.”'
  disguise: "{ability}: to tonight's checks {name} is {role}."
  disguised: '{name} looks like {role} tonight because of {cause}.'
  trueRole: No disguise sways this.
  undisguised: '{name} is not disguised.'
  truth: In truth {name} is {role}.
  guises: "The draw is from the {role}'s guises: {guises}."
  confined: From Hospital or Prison only the faction shows.
  executor: They are the gang's executor tonight.
  alwaysAppears: To checks, {name} always looks like {role}.
  lineup: '{name} is drawn from those who appear to fit, and the rest at random.'
  noneFits: Nobody else appears to fit, so all are drawn at random.
  fromList: They are drawn from the suspect list, less the one who asks.
  unseen: No check sees the visits of {name}.

suspects:
  listed: '{name} draws up the suspect list for {victim}.'
  traces: 'Left traces: {names}.'
  decoys: 'Red herrings, drawn at the death: {names}.'
  padding: 'Added at random: {names}.'
  unseen: 'Had a hand in the death, but left no trace: {names}.'
