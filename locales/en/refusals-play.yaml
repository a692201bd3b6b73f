prisonerCannotVote: A prisoner cannot vote.
voteIsByDay: The vote is by day.
noLivingSeat: There is no living seat {seat}.
cannotWrite: You cannot write {channel, select, PUBLIC {in the public chat} MAFIA {in the Mafia's chat} DEAD {in the chat of the dead} other {in that chat}} now.
blankMessage: A message cannot be blank.
claimsAreByDay: Claims are made by day.
claimNeedsOneThing: A claim names either a role or a faction.
noSuchFaction: These rules have no side called {faction}.
silenced: You have been silenced, and today cannot vote, claim or speak in public.
