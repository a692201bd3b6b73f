title: Clock
paused: paused
pausedHint: The game is paused. You can still talk, vote and give orders.
pause: Pause
resume: Resume
until: until {time}
untilAtLeast: until {time}, and {least} at least
extend: + {time}
extendAsk: Give {phase} {time} more? You can extend a phase only once.
limit: End in {time}
limitAsk: End {phase} in {time}? The deadline cannot be taken away.
exact: Or end at, by your clock
set: Set
setAsk: End {phase} at that time? It cannot be brought forward again.
clear: Take the deadline away
once: As the host you may extend each phase once, and pause it once. Any living player can resume.
