title: Replay
timeline: Timeline
eyes: Through whose eyes
truth: The whole truth
spectator: A spectator
noRole: 'No role: this viewer knows only what is public.'
visits: Who went to whom
ballots: Who voted for whom
pick: Pick a seat to follow its story alone.
steps: What happened
noSteps: Nothing happened.
notYet: This phase is still being played.
