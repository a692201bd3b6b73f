opening: Bots play a game. You are {name}, and see only what that seat saw; ▸ marks what is told to you alone.
dossiers: 'Your dossiers, with the chance of being Mafia:'
ballots: 'The votes:'
end: The masks come off
guises: 'guises: {roles}'
cards: 'cards: {cards}'
suspectedOf: 'suspected in the death of: {names}'
you: '{name} (you)'
dead: dead
wins: ★ wins
HOSPITAL: Hospital
PRISON: Prison

badRuleset: '--ruleset must be one of {known}'
badSeats: '--seats must be from {min} to {max} for {id}'
badSeat: '--seat must be from 1 to {seats}'
lost: the connection to {url} was lost before the game ended
