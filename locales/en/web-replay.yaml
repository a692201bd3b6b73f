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
proof: Proof of a fair game
download: Download the log
verify: 'Check the deal and every outcome yourself, with no server:'
commitment: Commitment
seed: Seed
salt: Salt
