noGuests: 'This server admits no guests: read the audit with a token.'
notEnded: The game has not ended, and has no log until it does.
