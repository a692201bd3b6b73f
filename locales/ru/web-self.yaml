title: Ваша роль
health: Здоровье
secondRole: Вторая роль
cards: Карты
plans: Планы
abilities: Об этой роли
