progress: 'Прочитано игр: {done, number} из {total, number}'
damaged: '{stream} пропущена, её запись повреждена: {why}'
written: '{games, plural, one {Записана # игра} few {Записаны # игры} many {Записано # игр} other {Записано # игры}}: {files} в {folder}.'
