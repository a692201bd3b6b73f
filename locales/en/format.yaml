# What each key of a definition means: for the workshop, the JSON Schema and docs/definitions.md.
named:
  name: 'Left out: the code.'
  description: What players read.

borrowed:
  from: 'Borrows it from another ruleset: `gallery`, or `gallery/medic` to give it a new code.'

settings:
  nightSeconds: The length of a night; 0 for no deadline.
  daySeconds: The length of a day; 0 for no deadline.
  maxNights: After this day, the game is a draw.
  tie: Who leads after a tied vote.
  revealRolesOnDeath: 'A death shows the role. Left out: it does.'
  health: 'What a seat starts with. Left out: 1, and no host can change it.'
  hospitalNights: Nights that the wounded spend in Hospital.
  prisonersVote: Seats in Prison may vote.
  endEarly: A phase ends once everybody is ready (H1).
  majority: A leader needs the ballots of more than half (H10).
  quietFirstNight: Night 1 takes no orders (H10).
  wills: A seat may leave a will (H11).
  whispers: Seats may whisper by day (H11).
  anonymous: Seats go by personas (H12).
  executor: A switch for `groupVote`, and for the condition `setting`.

team:
  faction: 'What `learnFaction` and `compare` see, and what is claimed. Left out: `NEUTRAL`.'
  wins: '`at-peace`: when no hostile seat lives. A hostile team wins when no other hostile side lives, and it holds half of the living seats (`at-half`), more than half (`at-majority`) or all (`as-last`). Left out: `never`.'
  eachAlone: Each of its seats is a side by itself.
  unless: It does not win while this holds.
  says: The audit's reason for its victory.

grant:
  use: The abilities.
  via: The ability that lends them. An order names both.
  slot: Their slot, if not their own or the lender's.
  if: The seat has them only while this holds.

circle:
  chat: The channel in which its living members, and nobody else, write and read.
  abilities: What each member has, besides its own.
  knows: Other roles that the deal shows to its members.

role:
  team: Whom it wins with.
  circle: Whom it knows from the deal on.
  abilities: What it can do. A role with none is just its description, for a moderator to resolve.
  repeats: A list may hold it more than once.
  tags: Labels, for the condition `tag`.
  knows: Roles that the deal shows to it, besides its circle.
  believes: It is told that it is this role, and is offered the orders of this role.
  appearsAs: Checks see this role.
  unseen: No check sees its visits.
  strength: Its attacks are at least this strong.
  guises: 'What `learnGuises` draws from. Left out: the role itself.'
  wins: A way to win besides its team's.
  winsHow: '`alone` ends the game at once. Otherwise it joins any team that wins, or only a hostile one.'
  winsIf: What must hold of it after a phase. The dead can win. Visits, attacks and the `leader` are over by then, so keep what matters of them in a mark or a counter.
  winsSays: The audit's reason for its victory.
  needs: A list that holds it must hold such a role too.
  minSeats: Without a moderator, the smallest list that may hold it.
  countsAs: Without a moderator, the seats that it counts for in its side's margin (T3).

says:
  yes: The answer yes, or "equal".
  no: The answer no, or "not equal".
  suspects: What is told of `'{target}'`, with the seats found as `'{targets}'`.
  affected: What `tell`, `silence`, `grant` or `tellGuess` (with `'{role}'`) says to the seat; or the heading of a `message`.
  exposed: What `expose` or `denounce` says to everybody.
  why: 'For the audit: how its finding comes about.'
  cause: 'For the audit: what its harm was.'
  saves: 'For the audit: why it stopped an attack.'
  fails: 'For the audit: why it did not save its own seat.'
  marks: 'For the audit: what its mark means.'
  idle: 'For the audit: why its order came to nothing.'
  stopped: 'For the audit: what came of its being stopped.'

ability:
  rule: 'What refusals and the audit cite. Left out: the code.'
  says: Your own wording, with `'{actor}'`, `'{target}'` and `'{targets}'` for seats.
  do: What an order does.
  passive: What happens unasked, in each phase that its seat begins alive.
  whileMarked: What happens to a seat that begins a phase alive and marked, even if `self` is dead.
  ifStopped: What happens when an order is stopped.
  time: 'When it is ordered. Left out: `NIGHT`.'
  instant: It acts when it is used, at most once a phase, and cannot be retracted.
  slot: 'A seat holds one order in each slot. Left out: a slot of its own.'
  targets: The seats that an order names. A number means so many other living seats.
  targetsMin: 'The fewest. Left out: 1.'
  targetsMax: 'The most. Left out: `min`.'
  targetsMaxConfined: The most from Hospital or Prison.
  targetsState: 'Left out: `living`.'
  targetsOrSelf: The seat may name itself.
  targetsRepeats: A seat may be named twice.
  targetsOnly: What else must hold of a target. A role counts only if the seat was briefed on it, or a death has shown it.
  roles: The roles that an order names, as guesses or as choices. `1` means any one.
  rolesPer: 'One for each of these. Left out: `ORDER`.'
  rolesOptional: An order may name none.
  rolesOnly: The roles to choose from.
  text: An order carries a text, for `message`.
  untracked: An order lists abilities whose orders, if they are the seat's own, leave no trace.
  if: It can be ordered only while this holds of the seat.
  uses: How often it can be used in a game.
  usesOneFor: One use for each such role in play.
  usesOnSelf: How often a seat can name itself in a game.
  cooldown: Used in Night n, it is next usable in Night n + `cooldown`.
  fromNight: The first night, or day, of its use.
  untilNight: The last.
  oncePerTarget: It can name each seat once in a game.
  notTwiceRunning: It cannot name the seat that it named the night before.
  overlap: The most targets that an order may share with any earlier one.
  whileConfined: It can be used from Hospital or Prison.
  liftsConfinement: While its order stands, the seat's other orders are those of a free seat.
  visits: 'Which of its targets an order visits. Left out: `all`.'
  ignores: What cannot stop or turn an order.
  traceless: An order leaves no trace.
  markKeeps: Where its mark keeps a seat, whatever its health.

drawnRoles:
  draw: How many roles to draw.
  from: The deck.

lists:
  min: 'The fewest seats. Left out: 4.'
  max: 'The most. Left out: 24.'
  needs: A list holds at least one role of each of these kinds.
  fill: The role for the seats that a default list or a setup leaves over.
  knownTo: Only these roles are told the roles in play, unless a seated host chose them.
  rule: What refusals cite.

setup:
  roles: Its roles.
  settings: Its settings, which a host can override.
  guises: Other guises for these roles.
  seats: Its size, if `lists.fill` is to make up the rest.
  sizes: 'Makes it a family: one setup for each size, coded like `old-town-9`. Each adds its own `roles` and `settings`.'

definition:
  extends: The ruleset to start from. Each key that you give a role, an ability or the like replaces its own.
  name: Its name.
  description: What hosts read.
  settings: The settings that a game starts from.
  teams: Who wins together.
  circles: Who knows each other.
  roles: The roles, by code.
  abilities: The abilities, by code. `briefing` names what the deal tells.
  everyone: Abilities that every role has.
  night: The stages in which a night ends. Those of the primitives are added where they are needed.
  day: The same, for a day.
  personas: The deal gives each seat a public persona.
  tellBlocked: A seat that is blocked gets `Blocked`, even if it gave no order.
  victoryRule: What the end of a game cites.
  lists: What a role list must be.
  defaultLists: "For each size, the roles of a game whose host chooses none. An entry is a role, or `'{ draw: 2, from: [cop, seer, medic] }'`."
  setups: Ready-made role lists, by code.

bounds:
  atLeast: The least.
  atMost: The most.

check:
  truly: It sees through disguises, and sees unseen visits.
  to: 'Who is told. Left out: `self`.'

conditions:
  not: The condition does not hold.
  self: The condition holds of `self`, whichever seat is being asked about.
  target: The condition holds of the first target, whichever seat is being asked about.
  any: At least one of the conditions holds.
  all: All of the conditions hold.
  someone: The condition holds of at least one seat, living or dead.
  nobody: The condition holds of no seat, living or dead.
  seats: The number of seats of which `that` holds is `atLeast` and `atMost` so many.
  goesOut: It carries out an order that visits, even if only itself.
  visited: It visits one of these seats.
  visitedBy: One of these seats visits it.
  attacked: An attack of its own has found one of these seats, even if it did no harm.
  hurt: An attack of its own has got through to one of these seats.
  underAttack: An attack has found it, even if it did no harm.
  savedBy: This ability's protection has stopped an attack on it.
  votedFor: Its ballot today is for one of these seats.
  accused: At least one ballot today is for it.
  ordered: It has an order of this ability in this phase, which has not been stopped.
  used: It has used this ability since it was told its role.
  namedIn: An order of this ability that `self` gave in this phase names it.
  blocked: It has been blocked in this phase.
  guessed: The role that the order names is its target's true role.
  rightGuesses: At least so many of the order's guesses are right, or `all`.
  resemblesGuess: Its true role is among the guises of the role that the order names.
  actsConfined: '`self` acts from Hospital or Prison, and no order of its own lifts that.'
  exerts: It has an order of its role that could not be given from Hospital or Prison.
  role: It has one of these roles.
  team: It is on one of these teams.
  faction: Its team is of one of these factions.
  circle: It is in one of these circles.
  tag: Its role has one of these tags.
  hostile: Its team is hostile.
  is: It is one of these seats.
  alive: It lives. A seat that is killed lives until the step `deaths`.
  died: It died in this phase (`now`), or in the one before (`last-phase`).
  executed: It is dead by the vote, or is dying by it.
  dying: It will die when the deaths come.
  wounded: It is below full health.
  location: 'It is in one of these places: `FREE`, `HOSPITAL`, `PRISON`.'
  changed: It was told of a new role in this phase (`now`), or in the one before (`last-phase`).
  marked: It bears this ability's mark, whoever left it.
  markedBySelf: It bears this ability's mark, and `self` left it.
  counter: Its counter of that `name` stands at `atLeast` and `atMost` so much.
  cards: It holds `atLeast` and `atMost` so many cards. `cards` is the one counter that may limit an order.
  secondRole: It has taken this second role.
  phase: It is `NIGHT`, or `DAY`.
  round: The number of this night or day is `atLeast` and `atMost` so much.
  evenRound: The number of this night or day is even.
  quietNights: So many nights before this one have passed without a death.
  setting: This setting is on.

effects:
  addVotes: Secretly adds votes against a seat today, or takes some off.
  answer: 'Gives a yes or a no about a seat: `Answered`.'
  attack: Attacks a seat. At no health, it dies.
  awaken: A living seat that takes itself for another role is told its own, and can use its abilities from then on.
  block: Stops a seat's orders, if they belong to a later stage.
  brief: Tells a seat the true roles of some others, as the deal tells a circle.
  bust: A seat dies, and `self` learns its apparent role. Whoever passed it a card in this phase gets one back (N66).
  compare: 'Gives `Compared`: some seats are equal unless they appear to be of two factions, Neutrals aside.'
  convert: A living seat takes a new role, at most once in a phase, and starts afresh with its uses. If it enters a circle, it and the living members are briefed on each other.
  count: Changes one of a seat's counters, which start at 0. A seat is told its `cards`, its `plans`, and those that have a `shownAs`.
  denounce: '`self` comes out and accuses a seat: everybody gets `Denounced`.'
  disguise: Checks see a seat as another role, in this phase. A later stage's disguise covers an earlier one's.
  doubleCards: A seat that began the phase alive, and played no card, gains as many cards as it began with (N65).
  expose: Everybody gets `Exposed`, which names the seat and the ability.
  foldCards: A seat loses the cards that it began the phase with, but for one, which is the price of the play (N64).
  grant: Gives a living seat uses of an ability, in a slot of its own, from the next phase on. The seat is told.
  groupPick: "Of one circle's orders only one stands: that of the most senior role, and then that of the lowest seat."
  groupVote: The orders of one circle are ballots, which it sees as they are cast. They become one order, on the seat with the most. On a tie there is none, unless the chief's choice is among the tied.
  hideDeath: If a seat dies in this phase, neither its role nor its will is shown.
  hide: A seat is not at home in this phase, so attacks miss it.
  imprison: Sends a living seat to Prison.
  intercept: Attacks on a seat fall on `self` instead, in this phase.
  kill: A seat dies, whatever its health or its protection.
  learnFaction: "Shows a seat's faction: `FactionLearned`."
  learnGuises: "Draws some of the guises of a seat's apparent role: `GuisesLearned`. A seat named twice shows twice as many."
  learnLineup: A seat gets `SuspectsLearned` with other seats, drawn from those that began the phase alive. One is of the wanted kind, if any is.
  learnRole: "Shows a seat's role: `RoleLearned`."
  learnSeats: Lists some seats, in a `SuspectsLearned` about a seat. One about `self` names no `victim`.
  learnSuspects: "Draws seats from a dead seat's suspect list (N38), which holds traces, decoys and padding: `SuspectsLearned`."
  link: Marks two seats for good, each as the other's `partner`.
  mark: Leaves the ability's secret mark on a seat. From the next phase on, `whileMarked` acts on that seat.
  message: A seat gets the order's text, unsigned.
  protect: Attacks do a seat no harm in this phase.
  readCards: "`self` gets `CardsCounted`, and learns what each seat's hand and play give away of its role (N67)."
  redirect: Turns a seat's orders of later stages on another seat, if they name just one, a living one.
  release: Ends the sentence of a seat that is in Prison.
  revive: A seat that was dead as the phase began lives again, free and at full health. Everybody is told.
  shelter: No sentence falls on a seat in this phase.
  silence: The next day, a living seat cannot vote, claim, whisper or write in public. It is told, once.
  spare: If a seat is today's leader, it is not executed.
  swap: In every order of a later stage, each of two seats is replaced by the other.
  takeSecondRole: A seat takes the role that the order names as its `secondRole`, for good. With no order, one is drawn from the ability's `roles`.
  tellGuess: A seat gets `Named`, with the role that the order guessed for it.
  tell: A seat gets a private notice, which does not say from whom.
  trace: Leaves the trace of `self` on a seat, as an order does on its targets (N14).
  unmark: Lifts an ability's marks from a seat, whoever left them.
  weighBallot: A seat's ballot secretly counts for more, or for nothing, today.

effectKeys:
  addVotes:
    votes: How many.
  answer:
    yes: When the answer is yes; or always (`true`), or never (`false`).
  attack:
    damage: 'The health that it takes. Left out: 1.'
    strength: 'It gets past any protection that is weaker. Left out: 1.'
    reachesHidden: It finds a seat that is hidden.
    harmlessTo: Seats that it cannot harm.
  brief:
    on: Whose roles.
  bust:
    passedBy: The ability that passes a card.
  convert:
    into: 'The role. Left out: the one that the order names.'
    roleOf: It takes this seat's role instead.
    except: Roles that it never takes, each with the one that it takes in its place.
    introduce: If `false`, nobody is briefed.
  count:
    counter: Its name.
    shownAs: 'What players call it. Each seat then sees its own count, whatever changes it. Left out: it is secret.'
    by: 'The change. Left out: 1.'
    reset: It goes back to 0 instead.
  disguise:
    as: 'The role. Left out: the one that the order names.'
  grant:
    ability: The ability.
    abilitiesOf: It gets the abilities of this seat's true role instead, and so can tell that role.
    uses: 'How many uses. Left out: 1.'
  groupPick:
    seniors: Roles that come first, the most senior first.
  groupVote:
    chief: The role that settles a tie. If it is blocked, so is the whole group.
    chiefVotes: "What the chief's ballot counts for. Left out: 1."
    executor: Who carries the order out. Unless this says otherwise, one is drawn from those who voted for the victim.
    executorSetting: If this setting is off, the group sends nobody, and nobody is seen.
    executorNamedBy: The ability whose target is sent, if the group gave such an order.
    executorRule: The rule to cite.
  hide:
    fromOrders: Any order of a later stage that names it is stopped, too.
  imprison:
    phases: 'For how many phases. Left out: for good.'
  intercept:
    strength: 'The strongest attack that it takes. Left out: 1.'
  learnGuises:
    number: 'How many. Left out: 1.'
  learnLineup:
    size: How many seats.
    wanted: The apparent roles of which it holds at least one.
  learnSeats:
    who: The seats to list.
    unlessNobody: An empty list is not told.
  learnSuspects:
    size: How many seats.
  link:
    with: The second seat, if `link` names only the first.
  mark:
    phases: 'How many more phases it lasts. Left out: for good.'
  protect:
    strength: 'The strongest attack that it stops. Left out: 1.'
  readCards:
    passedBy: The play that shows one guise. Any other shows the role.
  redirect:
    onto: The new target. Of several, the first.
  tell:
    that: 'The notice. Left out: `affected`, which names the ability, or has its `says.affected`.'
  unmark:
    of: 'Whose marks. Left out: those of this ability.'
  weighBallot:
    times: What it is multiplied by.

anyEffect:
  if: It falls only on the seats of which this holds.
  chance: It falls on each seat with this chance, in percent.
  pick: It falls on only so many of the seats, which are drawn.
  once: It falls on a seat once in a phase, however many bring it.
  when: Only by `night`, or by `day`; at the `deal`, for a passive; when the seat (the marked one, for a mark) `dies`; or in a mark's last phase, when it `expires`.
  stage: The stage in which it acts, if not the primitive's own.
  rule: The rule to cite, if not the ability's.

branch:
  then: What happens if `if` holds. It acts in its first effect's stage, unless it has a `stage`.
  else: What happens otherwise.
  for: 'Each of these seats in turn is the `target`. Left out: the first target is asked about, or else `self`.'

seats:
  self: The seat whose ability it is. In `whileMarked`, the seat that left the mark.
  target: Each seat that the order names. In `whileMarked`, the marked seat; under `for`, the seat in turn.
  first-target: The first seat named.
  second-target: The second seat named.
  partner: In `whileMarked`, the seat that `link` tied the marked one to.
  leader: The seat that today's verdict went against.
  everyone: Every seat, living or dead.
  others: Every seat but `self`, living or dead.

steps:
  poison: A moderator's `POISON` takes 1 health, and lifts the marks that keep a seat out of Hospital (N13).
  healing: A wounded seat in Hospital that took no new harm serves a night, and heals after `hospitalNights` (N10).
  locations: The sentenced go to Prison, the wounded go to Hospital, and the rest go free (N9).
  deaths: 'What is marked `when: dies` acts, until nobody more is dying. Then all die together, in seat order.'
  decoys: Two decoys are drawn for the suspect list of each seat that has just died (N38).
  spend: Uses are spent, so an order that is stopped before this costs nothing. Left out, it comes first.
  card-costs: Each order in the slot `card` costs its actor a card (N57).
  traces: Each order leaves its actor's trace on its targets, unless it is traceless or untracked (N14, N28).
  verdict: The day's ballots are counted, with their secret changes, and give the leader (T10, H10).
  execution: The leader is to die, unless it has been spared.

roleCodes: A list of roles, or how many there are of each.
