title: Proof of a fair game
later: The commitment binds the server to its dice, and each phase’s seal to the record so far. This browser keeps them,
  so that you can check the game when it ends.
verify: Check the deal and every outcome yourself, with no server. Download the log, and run the command in its folder.
download: Download the log
command: Command
kept: It has the commitment and {seals, plural, one {# seal} other {# seals}} that this browser kept during the game.
noneKept: This browser did not see the game being played, so it has no commitment or seal to hold the log to.
commitment: Commitment
seal: Latest seal
seed: Seed
salt: Salt
