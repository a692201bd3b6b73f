about: The game master for Mafia, as a service
language: one of {known}; LICHINA_LANG sets it for every command
unknownLanguage: It must be one of {known}.
wholeNumber: It must be a whole number from 1{bounded, select, true { to {max}} other {}}.
logFile: a game's log, as `lichina export` saves it; - reads standard input
unreachable: '{url} cannot be reached ({reason})'
notLichina: "{url} is not Lichina's API (HTTP {status}); its path is /graphql"
badUrl: '--url must begin with http:// or https://'

serve:
  about: serve the API, with settings from the environment (see docs/settings.md)

export:
  about: fetch an ended game's log from a server
  game: the game's id
  url: the server's address
  token: whom to ask as; needed where the server admits no guests
  joinCode: for an unlisted game
  out: where to save it, in place of standard output

verify:
  about: check a game's log, with no server (see docs/fairness.md)
  seal: a seal that a player kept; may be repeated
  commitment: the commitment that a player saw in the lobby

replay:
  about: 'print a game from its log: the whole truth, or what one seat was told'
  seat: only what this seat was told

demo:
  about: play a game of bots over the API, and print it as one seat saw it
  ruleset: the id of the rules to play
  seats: how many bots play
  seat: 'whom to follow (default: the seat that learns the most)'
  url: 'a server to play on (default: a temporary one)'

simulate:
  about: play many games with bots, in memory, and report who wins (see docs/balance.md)
  ruleset: a ruleset's id, or a file with a definition
  setup: one of the ruleset's setups, by its code
  seats: 'sizes whose default lists to play, such as 9 or 7-12,20 (default: all)'
  roles: a list of your own, such as boss,doctor,civilian*4
  set: settings of the game, such as health=3 tie=random guises.boss=agent,joker
  moderated: 'as if a moderator hosted: a list of your own is then a secret in Noir'
  mafia: who plays the Mafia
  law: who plays the Law, or the Town
  neutrals: who plays the Neutrals
  games: games for each size
  seed: the same seed gives the same games
  threads: games played at once
  format: how to print the report

balance:
  about: search for the fairest role list and settings that hold the roles you want (see docs/balance.md)
  seats: how many will play
  roles: the roles that must be in the list, such as doctor,maniac,mafioso*2
  without: roles that it must not add
  set: settings that it must not change, such as health=2 quietFirstNight=no
  games: how many games to play in all

report:
  about: write the ended games in LICHINA_DATA_DIR or EVENTSTORE_URL as CSV files, even while a server runs
  folder: where to write games.csv, seats.csv, ballots.csv and orders.csv
  series: only this series' games
  delimiter: a spreadsheet that writes 1,5 for 1.5 expects ;

backup:
  about: copy the embedded store in LICHINA_DATA_DIR, even while a server uses it
  folder: a new folder; to restore, serve with LICHINA_DATA_DIR set to a copy of it
  notEmbedded: 'EVENTSTORE_URL is set, so the events are in EventStoreDB: copy them with `lichina migrate`'
  done: Backed up {events, number} events from {from} to {to}.

migrate:
  about: copy a whole store into another and verify the copy; run it again to resume or update it
  from: a data folder, an esdb:// connection string, or the word EVENTSTORE_URL for that setting
  to: likewise; it must be empty, or an earlier copy of <from>
  noUrl: EVENTSTORE_URL is not set
  emptyArgument: A store is named by an empty argument
  progress: '{step}: {events, number}{total, plural, =0 {} other { of #}} events'
  done: >-
    Copied {copied, number} events. Verified {events, number} events in {streams, number} streams, and {erased, number}
    erased streams.
  leftOut: Left out {stream}, which has lost events in the source.
  outdated: The source has been written to since the start. To move, stop its servers and run this again.

help:
  about: display help for command
  version: output the version number
  usage: 'Usage:'
  arguments: 'Arguments:'
  options: 'Options:'
  commands: 'Commands:'
