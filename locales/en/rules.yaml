# What `lichina rules` says.
faults: '{file} has {count, plural, one {# fault} other {# faults}}'
sound: '{name}: no faults. {roles, plural, one {# role} other {# roles}}, {setups, plural, one {# setup} other {# setups}}.'
setups: Setups
published: Published. Host it at {link}
about: write rules of your own (see docs/your-own-rules.md)
file: a definition, in YAML or JSON; - reads standard input
check:
  about: list the faults of a definition
show:
  about: print a ruleset's role cards, or its whole definition
  ruleset: a built-in id, a published id, or a file
  yaml: the definition, with all that it extends or borrows written out
  log: "the file is a game's log: show the rules that it holds"
publish:
  about: publish a definition on a server, and print its id
  token: the account to publish as
schema:
  about: print the JSON Schema of a definition, for an editor
