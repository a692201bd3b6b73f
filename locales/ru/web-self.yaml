title: Ваша роль
health: Здоровье
secondRole: Вторая роль
cards: Карты
plans: Планы
abilities: Об этой роли
will: Завещание
willHint: Его прочтут только после вашей смерти.
keepWill: Сохранить завещание
unsaved: не сохранено
