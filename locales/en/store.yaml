# Why a store cannot be used, for whoever runs the server.
folder: The data folder {folder}
database: EventStoreDB at {hosts}
newerFormat: '{where} has stored format {format}, and this version of Lichina reads up to format {known}. Upgrade Lichina.'

inUse: The data folder {folder} is in use by another Lichina process.
noStore: There is no Lichina store in {folder}.
emptied: '{file} holds no store: it was emptied, or has lost its events.db-wal. Restore the folder from a backup.'
fileMissing: events.db is missing from {folder}. Restore the folder from a backup, or empty it to start afresh.
walMissing: events.db-wal, which had the last events, is missing from {folder}.
eventsLost: >-
  The store in {folder} has lost its last {count} events: events.db-wal is missing or cut short, or events.db is an
  older copy.
copiedInUse: The store in {folder} was copied while it was in use, without the events.db-wal that has its last events.
wayOut: Put it back, or restore the folder from a backup. To go on with what is left, serve a copy made by `lichina backup`.
failed: 'The embedded store failed: {cause}'

badAddress: The EventStoreDB connection string is not valid. {reason}
addressForm: Expected esdb://[user:password@]host[:port][,host…][?options].
unavailable: 'EventStoreDB at {hosts} is unavailable: {cause}'
denied: it refuses the user name and password, or that user may not read $all and write

backup:
  notEmpty: '{folder} is not empty. A backup goes into a new folder.'
  damaged: 'The copy is damaged: {verdict}'

migration:
  unfinished: A migration into this store has not finished. Run the same `lichina migrate` again.
  sameStore: The source and the target are the same store.
  emptySource: The source holds no events.
  foreignTarget: 'The target is neither empty nor an earlier copy of the source: they differ in {stream}. Nothing was copied.'
  differs: The copy differs from the source in {stream}. Is a server writing to the target?
