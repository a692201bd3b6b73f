title: The table gathers
host: Host
moderator: Moderator
mayStart: Deal whenever you like.
waiting: Waiting for the host to deal.
join: Take a seat
fill: Fill with bots
addBot: Add a bot
start: Deal the roles
remove: Remove
vacant: Empty chair
invite: Invitation link
local: This link works on this computer only. For others, start the server with HOST=0.0.0.0 and open it by its network
  address.
missing: '{n, plural, one {# more player} other {# more players}} needed.'
startAsk: 'Deal the roles to {n, plural, one {# seat} other {these # seats}}? Nobody can join afterwards.'
removeAsk: Remove {name} from the table? A removed player cannot come back unless you allow it.
private: By invitation only
series: Its series
barred: Removed
readmit: Let {name} back
takeHost: Take over as host
takeHostAsk: Take over from {host}? A dead host is replaced at once, and a silent one when most of the players have asked.
keepHost: I am still here
requests: '{names} {n, plural, one {asks} other {ask}} to replace {host} as the host.'
