stalePhase: That was meant for {meant}, but it is now {now}.
exists: The game exists already.
notCreated: The game does not exist.
notFound: There is no such game, or it needs a join code.
deadlinePassed: The deadline has passed.
closed: The game is closed.
over: The game is over.
begun: The game has begun.
notBegun: The game has not begun.
rematchTooEarly: A rematch follows a game that is over.
damaged: This game's record is damaged. Tell the server's admin.
hostOnly: Only the host can do that.
moderatorOnly: Only a moderator can do that.
adminTakesNoPart: The admin takes no part in a game.
recordIsSecret: Until a game ends, its record is the moderator's and the admin's alone.
viewIsSecret: Only the moderator and the admin see another seat's view.
phaseNotReached: This game has not reached {phase}.
phaseNotEnded: This game has not reached the end of {phase}.
badCursor: That is not the cursor of a notice.
cursorAhead: The cursor is past the latest of these notices.
noSuchRuling: These rules do not let a moderator {ruling, select, POISON {poison} SPARE {spare} BLOCK {block} REVIVE {revive} other {remove}} a player.
