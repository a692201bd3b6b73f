title: Your role
health: Health
secondRole: Second role
cards: Cards
plans: Plans
abilities: About this role
will: Will
willHint: Nobody reads it until you die.
keepWill: Keep the will
unsaved: not saved
