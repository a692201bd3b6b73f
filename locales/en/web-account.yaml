title: Account
secret: Recovery secret
keepSecret: Save this secret. It is the only way into your account from another browser.
unsaved: The recovery secret is not saved yet
saved: I have saved it
record: Won and played
noRecord: Finish a game, and it will show here.
id: Account id
idHint: A moderator needs it to hand you an empty seat. It is no secret.
signOut: Sign out
signOutAsk: Sign out? Only your recovery secret will let you back in.
erase: Delete the account
eraseAsk: Delete this account for good, with its name and messages in every game?
