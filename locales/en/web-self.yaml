title: Your role
health: Health
secondRole: Second role
cards: Cards
plans: Plans
abilities: About this role
