nightSeconds: Night
daySeconds: Day
maxNights: Nights at most
health: Health
hospitalNights: Nights in Hospital
tie: A tied vote is settled by lot
revealRolesOnDeath: Death shows the role
prisonersVote: Prisoners vote
executor: The gang sends an executor
endEarly: A phase ends early once all are ready
majority: An execution needs a majority
quietFirstNight: A quiet first night
wills: Wills
whispers: Whispers
anonymous: Masks
least:
  nightSeconds: Shortest night
  daySeconds: Shortest day
hints:
  majority: The day ends as soon as more than half of the living agree.
  quietFirstNight: Only what can be done in no other night is done in the first.
  wills: Each player may keep a text, which is read out when they die.
  whispers: By day players may write to each other, and the table sees who wrote to whom.
  anonymous: Players go by personas until the game ends.
