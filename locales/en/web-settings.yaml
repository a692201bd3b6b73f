nightSeconds: Night
daySeconds: Day
maxNights: Nights at most
health: Health
hospitalNights: Nights in Hospital
tie: A tied vote is settled by lot
revealRolesOnDeath: Death shows the role
prisonersVote: Prisoners vote
executor: The gang sends an executor
