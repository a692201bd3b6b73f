title: Роли
others: Прочие способности
