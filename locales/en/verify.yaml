# What `lichina verify` and `lichina replay` say of a log.
file:
  standardInput: standard input
  ENOENT: there is no such file
  EISDIR: it is a folder
  EACCES: this user may not read it
  encoding: it is not UTF-8 text, nor UTF-16 with a byte-order mark
notHex: '{option} takes 64 hex digits, and "{typed}" is not that'
otherCommitment: 'the log has another commitment, {commitment}: it is of another game, or the seed was swapped'
noSuchSeal: 'the seal {seal} is not in the log: it is of another game, or the record was rewritten'
noSuchSeat: the game has {seats, plural, one {# seat} other {# seats}}, so there is no seat {seat}
game: Game {id}, {ruleset}, rules version {version}
chain: 'ok       hash chain: {events} events'
commitment: 'ok       commitment: {commitment}'
draws: 'ok       draws: {draws}'
outcomes: 'ok       outcomes: {commands} commands decided again'
texts: 'ok       texts: {readable} readable, {erased} erased'
seals: 'ok       seals: {seals} given, which vouch for the log through line {line}'
noSeals: 'none     seals: give one that a player kept, with --seal, to show that the record was not rewritten'
definitionHelp: the definitionHash of the rules that the game should have had
otherDefinition: the log holds another definition than {hash}
rules:
  first: 'Rules: the built-in {id} of Lichina 1.0.0.'
  builtIn: 'Rules: the built-in {id}, definition {hash}.'
  own: 'Rules: not built in. "{name}", definition {hash}. Read them with `lichina rules show --log`.'
  notBuiltIn: >-
    Rules: NOT the built-in {id} of this version, though the log calls them so. Definition {hash} is of another version,
    or was altered. Read it with `lichina rules show --log`.
  table: "The table's rules are not those of this version: {table}"
arranged: 'This game is arranged: its moderator fixed the deal or chose the seed.'
verified: Verified.
