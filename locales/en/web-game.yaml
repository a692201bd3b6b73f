tabs:
  role: Orders
  game: Game
  table: Table
  dossiers: Dossiers
  feed: Wire
sections: Part of the game
locked: The door is locked
notFound: There is no such game, or it needs a join code.
code: Join code or invitation link
unlock: Knock
home: All tables
arranged: The moderator has arranged this deal.
rolesInPlay: 'Roles in play:'
headlines: Latest
deal: The deal
noNews: Nothing to report.
timeLeft: Time left
ready: Ready
comeBack: Come back
leave: Leave the table
rematch: Rematch
toRematch: To the rematch
hints:
  order: Give your orders, then press Ready.
  ordered: Your orders stand. Press Ready when you are done.
  vote: Talk, vote, then press Ready.
  idle: '{location, select, PRISON {You have no order that works in Prison.} HOSPITAL {You have no order that works in
    Hospital.} other {You have no order to give tonight.}} Press Ready.'
  ready: Waiting for the others.
  dead: You are dead. Watch how it ends.
  away: You count as having left.
  watching: You are watching.
  moderating: You are the moderator.
  won: You won.
  lost: You lost.
  unsent: Your order is not given yet.
  deadline: The phase runs to its deadline.
  noVote: '{location, select, PRISON {A prisoner cannot vote.} other {You cannot vote today.}} Press Ready when you are done.'
living: '{alive} of {all} alive'
leaveAsk:
  lobby: Leave the table that {host} hosts, and give up your seat?
  ends: Leave the table that {host} hosts? Without you it ends, for everybody.
  running:
    Leave the game that {host} hosts? You can come back until your seat is handed on. If no living player is left,
    the game ends.
fatalGuess: 'Your {ability} had a wrong guess in it, and that has cost you your life.'
noDeadline: no limit
unsentAsk: 'You have not given the order that you began: {abilities}. Get ready without it?'
