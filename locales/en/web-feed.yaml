show: Show
filters:
  all: All
  talk: Talk
  news: News
empty: Not a word yet.
channel: Who reads it
message: Message
send: Send
silent: You cannot speak now.
closed: You can read here, but not write.
becomesPublic: Once the game ends, every private chat can be read in the replay.
to: '{channel, select, PUBLIC {Say to everybody…} MAFIA {Say to the Mafia…} TEAM {Say to your team…} DEAD {Speak to the
  dead…} other {Write in private…}}'
shut: This chat is closed for now. Your words are kept, and go nowhere else.
hidden: You have hidden the messages of {names}.
toSeat: To {name}…
toYou: to you alone
oneSeat: One player
addressee: To whom
muted: The moderator has muted you. You can still write to the moderator.
whisper: Everybody sees whom you whisper to, and after the game can read what.
earlier: Show earlier lines ({n})
