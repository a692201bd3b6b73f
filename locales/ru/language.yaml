name: Русский
locale: ru
