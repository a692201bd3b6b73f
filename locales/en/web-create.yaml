title: Host a table
ruleset: Ruleset
who: The company
unlisted: By invitation only
unlistedHint: Only those with your link can join or watch.
moderated: I will moderate
moderatedHint: You take no seat, see every role and order, and can end a phase.
settings: House rules
noClock: With 0 seconds, a phase lasts until everybody is ready.
ownRoles: Choose the roles myself
ownRolesHint: Otherwise a balanced list is drawn for however many sit down.
open: Open the table
