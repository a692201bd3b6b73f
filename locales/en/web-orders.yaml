title: Orders
oneOf: One of these
instant: Takes effect at once
target: Target
role: Role
text: Message
untracked: Leave no trace of
give: Give the order
useNow: Do it now
retract: Retract
usesLeft: '{n} left'
useNowAsk: Use {ability}{n, plural, =0 {} other { on {seats}}} now? It cannot be taken back.
done: done
withheld: 'Not open to you now: {n}'
