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
ruled: A ruling takes effect when the phase ends, and can be withdrawn until then.
newPlayer: Substitute’s account id
hand: Hand over to {name}
advanceAsk: End {phase} now, with the orders and ballots as they stand?
noOrder: 'No order yet:'
noBallot: 'No ballot yet:'
notReady: 'Not ready:'
unread: '{n, plural, one {# unread message} other {# unread messages}}'
parts:
  chat: Chat
  act: Move
  rule: Ruling
  player: Player
  seats: Seats
  clock: Clock
  chats: Chats
  office: Office
effects:
  REMOVE: The seat dies, and nothing protects it.
  POISON: The seat takes 1 damage.
  SPARE: The seat does not die in this phase, unless it is removed.
  BLOCK: The seat’s orders of this phase are spent and stopped.
  REVIVE: The seat lives again, free and in full health.
pending: when the phase ends
withdraw: Withdraw
reason: Reason, for the record (optional)
rule: Make the ruling
noRuling: No ruling can be made on this seat now.
actHint: You move for {name}, who is told of it. Nobody else is, until the game ends.
cannotAct: You can move only for a living person.
ballot: Ballot
abstains: No ballot
eyes: See all that this seat knows
noReader: Nobody is at this seat to read a message.
chats: The players’ private chats
mute: Mute
unmute: Let them speak
muteHint: A muted player still votes and gives orders, and can write only to you.
idHint: They find it by pressing their name at the top of any page.
handSeatAsk: Hand seat {seat}, with all that it knows, to {name}? Its player cannot take it back.
office: The moderator’s office
newModerator: New moderator’s account id
handOfficeAsk: Make {name} the moderator of “{table}”? You become a spectator, and can never take a seat in it.
end: End the game
endAsk: End “{table}” for everybody? Nobody wins, and every role is shown.
