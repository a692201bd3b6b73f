phase: '{kind, select, LOBBY {the lobby} NIGHT {Night {number}} DAY {Day {number}} other {the end of the game}}'
