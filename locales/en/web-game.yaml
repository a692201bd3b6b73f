tabs:
  role: Orders
  game: Game
  table: Table
  dossiers: Dossiers
  feed: Wire
sections: Part of the game
locked: The door is locked
notFound: There is no such game, or it needs a join code.
code: Join code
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
leaveAsk: Leave this table?
rematch: Rematch
toRematch: To the rematch
hints:
  order: Give your orders, then press Ready.
  ordered: Your orders stand. Press Ready when you are done.
  vote: Talk, vote, then press Ready.
  idle: Nothing for you to do. Press Ready.
  ready: Waiting for the others.
  dead: You are dead. Watch how it ends.
  away: You count as having left.
  watching: You are watching.
  moderating: You are the moderator.
  won: You won.
  lost: You lost.
living: '{alive} of {all} alive'
