show: Show
filters:
  all: All
  talk: Talk
  news: News
empty: Not a word yet.
channel: Who reads it
message: Message
send: Send
to:
  PUBLIC: Say to everybody…
  MAFIA: Whisper to the Mafia…
  DEAD: Speak to the dead…
silent: You cannot speak now.
closed: You can read here, but not write.
becomesPublic: Once the game ends, the chat of the Mafia and of the dead can be read in the replay.
