phase:
  LOBBY: Lobby
  NIGHT: Night {number}
  DAY: Day {number}
  OVER: Case closed
faction:
  MAFIA: Mafia
  LAW: Law
  TOWN: Town
  NEUTRAL: Neutral
outcome:
  WON: Victory
  DRAW: Nobody survived
  TIMEOUT: Out of time
  ABANDONED: Abandoned
channel:
  PUBLIC: Everybody
  MAFIA: Mafia
  DEAD: The dead
  BOSS: A call
  JOKER: A note
  MODERATOR: Moderator
  WHISPER: Whisper
  TEAM: Team
