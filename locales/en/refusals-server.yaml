internal: Internal server error.
storeUnavailable: The store cannot be reached. Repeat this, with the same commandId.
stopping: The server is stopping. Repeat this, with the same commandId.
