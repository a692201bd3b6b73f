adminOnly: Only the admin can do that.
adminHasNone: 'The admin has no account: give the "id" of one.'
notFound: There is no such account.
pastIsPrivate: Only its owner and the admin see an account's past.
gamesArePrivate: Only the admin lists another account's games.
noGuests: Sign in with this server's identity provider.
notGuest: Only a guest account's token is refreshed here.
adminTokenIsSetting: The admin's token is a setting of the server.
badRecoverySecret: No account has this recovery secret.
providerUnavailable: The identity provider cannot be reached.
badToken: The token is unknown, has expired or was revoked.
suspended: The account is suspended.
needsToken: 'This needs a token, sent as "Authorization: Bearer <token>".'
