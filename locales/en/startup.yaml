# Why a server does not start. Each of `settings` follows a setting's name.
settings:
  flag: must be 1 or 0
  networks: must list addresses or ranges, such as 10.0.0.7 or 10.0.0.0/8
  origins: must list origins, such as https://club.example
  weakToken: 'is too weak: it needs 24 or more varied ASCII characters, as `openssl rand -hex 32` gives'
  port: must be a whole number from 0 to 65535
  days: must be a number of days, above 0 and up to 3650
  host: must be an address or a host name
  storeUrl: must start with esdb:// or kurrentdb://
  url: must be a URL
  https: must use https, except on loopback
  oneOf: must be one of {choices}
missing: '{names} must be set {guests, select, true {for OpenID Connect} other {when LICHINA_GUESTS is 0}}'

listen:
  EADDRINUSE: PORT is taken by another program
  EACCES: PORT is one that this user may not listen on
  EADDRNOTAVAIL: HOST is not an address of this machine
  ENOTFOUND: HOST is not a known name
  EAI_AGAIN: HOST could not be looked up

indexInUse: '{file} is in use by another Lichina process. Give each its own LICHINA_DATA_DIR.'
