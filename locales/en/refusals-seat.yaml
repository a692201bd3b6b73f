tooFewPlayers: The game needs {needed} seats taken, and has {taken}.
notSeated: You have no seat in this game.
youLeft: 'You have left this game: join it again first.'
youAreDead: The dead cannot do that.
noSuchSeat: There is no seat {seat}.
dead: Seat {seat} is dead.
needsAccount: Only an account can take a seat.
moderatorTakesNone: A moderator takes no seat.
barred: The host has removed you from this lobby.
noBots: Add at least one bot.
moderatorCannotLeave: A moderator cannot leave a game that has begun.
handedByModeratorOnly: Only a moderator can hand a seat to an account.
notVacant: Nobody has left seat {seat}.
alreadyTookPart: That account has had a part in this game.
noRoom: '{free, plural, =0 {The table is full.} other {The table has room for # more.}}'
