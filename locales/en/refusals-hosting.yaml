olderRules: This game was created under older rules, which do not allow that.

unknownTimeZone: There is no time zone "{timeZone}". Give a name such as Europe/Moscow.
badClockTime: '"{time}" is no time of day. Give hours and minutes, such as 09:00 or 21:30.'
badWeekdays: Give at least one weekday, each from 1 (Monday) to 7 (Sunday).
unscheduled: The command lacks a deadline that fits the game's schedule.
deadlineOutOfRange: A deadline must fall within the next 14 days.
firstDeadlineOutOfRange: A deadline must be at least two minutes away, and at most 14 days.
extensionOutOfRange: A host who plays can only move a deadline later, by no more than the phase's length.
extendedAlready: A host who plays can move the deadline once a phase.
deadlineStays: Only a moderator can take a deadline away.
pausedAlready: A host who plays can pause once a phase.

deadHost: A dead host has no powers. Any living player can take over.
officeIsModerators: In a moderated game, only the moderator can hand the office on.
hostIsHere: You can ask to be the host once the host has been silent for ten minutes.
creatorStays: Whoever created the table cannot be removed from it.
heirHeldSeat: That account has held a seat in this game, so it cannot moderate it.
heirBarred: That account was removed from this table. Readmit it first.
formerModerator: You have moderated this game, so you cannot take a seat in it.
endedByOfficial: Only the moderator or the admin can end a game.
notBarred: Nobody of that name has been removed from this table.
wrongName: Seat {seat} has another name now, so nobody was removed.

muted: The moderator has muted you. You can write only to the moderator.
notDead: Seat {seat} is alive.
roleTaken: Another seat has taken the role of seat {seat}, and that role cannot repeat.
botsSeat: A bot plays seat {seat}.
playerAway: The player of seat {seat} has left.
needsAddressee: Say which seat the message is for.
noAddressee: Only a whisper, or the moderator's private message, names a seat.
whisperToOtherLiving: You can whisper only to another living player.
nobodyHasNoTarget: A ballot is for a seat or for nobody, not both.
noWills: This game has no wills.
