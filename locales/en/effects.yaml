# Notices and audit steps of the effects that neither Classic nor Noir has.
notice:
  affected: Somebody has used {ability} on you.
  silenced: On Day {day} you cannot vote, claim, whisper or write in public.
  granted: 'You may now use {granted} {uses, plural, one {once} other {# times}}.'
dropped: 'The {ability} order of {name} is dropped: that of {other} stands.'
redirected: 'The {ability} order of {name} is turned on {targets}: {cause}.'
diverted: '{guard} takes the attack that was meant for {name}, by {ability}. The attack: {cause}.'
counted: '{ability}: the counter “{counter}” of {name} stands at {count}.'
granted: '{name} is given {uses, plural, one {# use} other {# uses}} of {granted}: {cause}.'
silenced: '{name} is silenced for the next day: {cause}.'
deathAverted: '{name} would have died, but the moderator has ruled otherwise.'
