title: Roles
others: Other abilities
