faulty: >-
  The definition has a fault{line, plural, =0 {} other { on line {line}}}: {message}{more, plural, =0 {}
  one { It has # more, which checkRuleset lists.} other { It has # more, which checkRuleset lists.}}
tooComplex: The definition took too much time or memory to check. Make it smaller.
quota: An account may publish at most {most} rulesets.
damaged: These rules are missing from the store, or damaged. Tell the server's admin.
noSuchSetup: These rules have no setup "{setup}".
setupAndRoles: Give a setup or a list of roles, not both.
tooManyBases: A definition may extend or borrow from at most {most} published rulesets.
