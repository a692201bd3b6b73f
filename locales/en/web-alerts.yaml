title: Alerts and hidden players
on: Tell me when a phase begins or is about to end
hint: A chime, and on a computer a notification, while this page is open in another tab.
ending: '{phase} ends in {left}'
hide: Hide the messages of these players, for me alone
