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
