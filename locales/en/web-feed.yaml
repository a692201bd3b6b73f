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
  dead…} WHISPER {Whisper…} other {Write in private…}}'
shut: This chat is closed for now. Your words are kept, and go nowhere else.
hidden: You have hidden the messages of {names}.
