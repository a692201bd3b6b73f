internal: Внутренняя ошибка сервера.
storeUnavailable: Хранилище недоступно. Повторите запрос с тем же commandId.
stopping: Сервер останавливается. Повторите запрос с тем же commandId.
