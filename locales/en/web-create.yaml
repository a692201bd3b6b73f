title: Host a table
ruleset: Ruleset
who: The company
unlisted: By invitation only
unlistedHint: Only those with your link can join or watch.
moderated: I will moderate
moderatedHint: You take no seat, see every role and order, and run the clock.
settings: House rules
noClock: With 0, a phase lasts until everybody is ready.
open: Open the table
pace: Pace
name: Title
series: Series
noSeries: None
search: Find a role by its name or what it does
noRole: No such role.
addRole: 'Add: {name}'
dropRole: 'Take out: {name}'
byLength: By length
byClock: By the clock
dawn: Nights end at
dusk: Days end at
timeZone: Time zone
weekdays: Phases end only on these days
leastHint: A phase that would be shorter runs on to the next such time.
lists:
  drawn: Automatic
  setup: A setup
  own: My own
drawnHint: A balanced list is drawn for however many sit down, from {least} to {most}.
size: Seats
published: Host a club’s own ruleset
link: Its link or id
take: Use it
lean: Which side does it favour?
leaning: Bots are playing it…
