title: Account
secret: Recovery secret
keepSecret: Save this secret. It is the only way into your account from another browser.
unsaved: The recovery secret is not saved yet
saved: I have saved it
record: Won and played
noRecord: Finish a game, and it will show here.
id: Account id
idHint: A moderator needs it to hand you a seat, or the game itself. It is no secret.
signOut: Sign out
signOutAsk: Sign out of {name}? Only your recovery secret will let you back in, and this browser forgets your
  invitations, drafts and seals.
erase: Delete the account
eraseAsk: Delete the account {name} for good, with its name and messages in every game? You leave every table, and each
  one that you moderate ends for everybody.
