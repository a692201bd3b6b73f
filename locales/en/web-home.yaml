title: Pick your poison
withBots: Play with bots
host: Host a table
tables: Tables
mine: Your games
moderated: moderated
newer: Newer
older: Older
shelves:
  open: Open
  playing: In play
  ended: Ended
none:
  open: Nobody is waiting for players. Host a table and send the link.
  playing: The city is quiet.
  ended: No case has been closed yet.
  mine: Your record is clean, so far.
size: '{roles, plural, one {# role} other {# roles}} · {least}–{most} players'
