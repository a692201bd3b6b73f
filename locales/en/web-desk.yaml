title: Moderator’s desk
tab: Desk
seat: Seat
record: The story so far
advance: End the phase
rulings:
  REMOVE: Remove
  POISON: Poison
  SPARE: Spare
  BLOCK: Block
  REVIVE: Revive
ruled: The ruling takes effect when the phase ends.
newPlayer: New player’s account id
hand: Hand over
ruleAsk: '{ruling} {name}? It cannot be undone.'
advanceAsk: End {phase} now, with the orders and ballots as they stand?
