lichina: Lichina
site: Site
forAuthors: API console
licences: Licences
loading: One moment…
close: Close
cancel: Cancel
copy: Copy
copied: Copied.
yes: yes
no: no
optional: optional
language: Language
seats: '{n, plural, one {# seat} other {# seats}}'
offline: 'The line is dead. Reconnecting…{waiting, plural, =0 {} one { # move will be sent.} other { # moves will be sent.}}'
fault: Something went wrong. Try again, or reload the page.
unitOf: '{label}: unit'
units:
  day: '{n, plural, one {day} other {days}}'
  hour: '{n, plural, one {hour} other {hours}}'
  minute: '{n, plural, one {minute} other {minutes}}'
  second: '{n, plural, one {second} other {seconds}}'
