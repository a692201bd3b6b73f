help: >-
  I run games of Mafia. In a group, /new opens a table (or "/new noir ru"); its host has /bots 3, /deal, /next to end
  a phase, /pause, /resume and /stop. In your own chat with me, /menu shows your moves, and /leave takes you out of the game.
opened: A game of {rules} is open. Take a seat, and the host will /deal.
join: Take a seat
joined: You have a seat. Your role will come here.
left: You have left the game.
busy: This group already has a game. Its host can /stop it.
noGame: This group has no game. Open one with /new.
hostOnly: Only whoever opened the table can do that.
seated: You are in another game. First /leave it.
noChat: You have no secret chat now. Talk in the group.
late: That button's time has passed.
menu: What now?
reminder: The phase ends {when}, and you are not ready.
ready: Ready
vote: Vote
whom: Whom do you vote against?
nobody: Nobody
noVote: Withdraw my vote
retract: 'Retract: {ability}'
choose:
  targets: '{ability}: choose {count, plural, =1 {a player} other {player #}}.'
  roles: '{ability}: name {count, plural, =1 {a role} other {role #}}.'
  untracked: '{ability}: which {count, plural, =1 {ability} other {other ability}} is to leave no trace?'
write: '{ability}: send me the text.'
done: That is all
final: '{ability} acts at once, and cannot be taken back.'
confirm: Do it
