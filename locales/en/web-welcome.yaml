kicker: Mafia, by any club’s rules
invited: A table is waiting for you
title: Everybody wears a mask.
lead: The city falls asleep. Lichina deals the roles, keeps the secrets and, when it is over, proves that it was fair.
name: Your name
enter: Find a table
toTable: Go to the table
returning: I have played here before
recover: Sign in
withBots: Play {ruleset} with bots
