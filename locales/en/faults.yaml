# What can be wrong with a ruleset's definition.
didYouMean: Did you mean “{nearest}”?
choices: 'The choices are: {choices}.'

tooLarge: A definition may be {most} KB at most.
tooManyValues: This definition has too many parts. The limit is {most, number}.
tooDeep: This is nested too deeply. The limit is {most} levels.
aliases: 'An alias (a word that begins with *) names no anchor, or there are too many aliases. If it is a text, put it in quotes.'
syntax: >-
  {code, select,
  BAD_INDENT {This line is not indented like its neighbours, or a bracket above it is not closed.}
  TAB_AS_INDENT {Indent this line with spaces.}
  BLOCK_AS_IMPLICIT_KEY {This line is indented too far, or has a second colon. Put a text that holds “: ” in quotes.}
  MULTILINE_IMPLICIT_KEY {A colon and a space are missing here, or the next line is indented too far.}
  MISSING_CHAR {Something is missing here: a colon, a comma, a dash, or a closing quote or bracket.}
  MULTIPLE_DOCS {A file holds one definition: take out the line “---”.}
  BAD_SCALAR_START {A text that begins with this character must be in quotes.}
  RESOURCE_EXHAUSTION {This is nested too deeply.}
  other {This is neither YAML nor JSON. Look for a stray character, or for a text that needs quotes.}}
notResolved: This definition is not in the form in which definitions are stored.

empty: This needs a value.
shape: '{shape, select, map {keys with values} list {a list} number {a number} flag {true or false} other {a word or a text}}'
wrongShape: This should be {wanted}, not {found}.
unknownKey: “{word}” is not a key that can stand here.
unknownWord: “{word}” is not one of the words that can stand here.
unknownEffect: “{word}” is not an effect.
noEffect: This names no effect. Begin it with one, such as “attack”, or give it a “then”.
twoEffects: '{names} are different effects. Write them as a list, with a dash before each.'
missing: The key “{key}” is needed here.
twice: “{word}” is given twice.
secret: “{word}” cannot limit an order, since the seat does not know it and would find it out. Put it in an effect’s “if”.
notAboutRole: “{word}” cannot stand here, where only a role is being asked about.
ofAbility: “{word}” is a key of an ability, not of a role. Put it under the ability’s code in the top-level “abilities”.
badWord: >-
  {kind, select,
  code {“{word}” is not a code. A code has Latin letters, digits and hyphens, {most} at most.}
  rule {“{word}” is not a rule’s id, such as “C5”.}
  language {“{word}” is not a language’s tag, such as “en” or “ru”.}
  size {“{word}” is not a number of seats from 3 to 24.}
  source {“{word}” is not a ruleset’s id, such as “gallery” or “gallery/medic”.}
  other {This text is over {most} characters long, or holds a control character.}}
outOfRange: This takes a whole number from {min} to {max}.
tooMany: There may be {most} of these at most.
tooFew: There must be at least {least} different ones.
minOverMax: The least is greater than the most.

noSuchRuleset: There is no ruleset “{word}”.
notLent: The ruleset “{id}” has no “{word}”.
noSuch: >-
  {kind, select,
  role {There is no role “{word}”.}
  ability {There is no ability “{word}”.}
  team {There is no team “{word}”.}
  circle {There is no circle “{word}”.}
  tag {No role has the tag “{word}”.}
  other {No effect counts “{word}”.}}
nothingToTakeAway: With no value, this takes “{word}” away, but the ruleset that is extended has none.
stillNamed: “{word}” is taken away, but {by} still names it. Change that too, or take it away.
reserved: The audit uses “{word}” for something else. Give this ability another code.

noSuchStage: The {time, select, DAY {day} other {night}} has no stage “{word}”.
requiredSteps: 'Of the steps verdict, execution and deaths, the {time, select, DAY {day} other {night}} must have just these, in this order: {steps}.'
needsStep: “{name}” needs the step “{step}”, which the {time, select, DAY {day} other {night}} of this ruleset does not have.
tooLate: “{name}” must act before “{step}”, but its stage “{stage}” comes after it.
tooEarly: “{name}” must act after “{step}”, but its stage “{stage}” does not come after it.
stagesReversed: The ability “{ability}” acts in “{earlier}” and then in “{later}”, but this ruleset’s {time, select, DAY {day} other {night}} has those stages the other way round.
stageInBranch: All of a branch acts at one moment. Put “stage” and “when” beside its “then”.
wrongTrigger: >-
  {when, select,
  deal {Only a passive can act at the deal.}
  expires {Only an effect in “whileMarked” can wait for its mark to expire.}
  other {This acts at once, so it takes no “when”.}}
notAtOnce: '“{name}” acts only when a phase ends: not at the deal, in an instant ability, or in “ifStopped”.'
noTarget: There is no target here. Only an order has one, if its ability has “targets”.
noSecondTarget: 'There is no second target here. Give the ability “targets: 2”.'
noPartner: There is no partner here. Only “whileMarked” has one, if its ability has a “link”.
wrongTime: >-
  The order is given by {time, select, DAY {day, and this acts only by night} other {night, and this acts only by day}}.
  Change the ability’s “time”, or let it leave a “mark”, and put this in “whileMarked”.
neverMarks: This never happens, since the ability has no “mark” or “link”.
cannotChoose: “{name}” must stand by itself in “do”, with no condition. A vote is for a night’s order with one target.
cannotGrant: “{word}” cannot be granted, since it is a passive or a group’s vote.
rolesPerTarget: To name a role for each target, an order must have a fixed number of targets.
noRoleFits: No role fits this, so no order could be given.
badCover: A role can believe that it is “{word}” only if both are in the same circle, or in none, and “{word}” knows itself.
nobodyHostile: No role is on a hostile team, so every game would end at once. Give a team “wins” of “at-half”, “at-majority” or “as-last”.
tooCostly: >-
  With this, one seat could do too much in one phase:
  {what, select, events {up to {total, number} events} other {up to {total, number} tests of a condition}},
  where the limit is {most, number}. Let effects fall on fewer seats, or nest effects and conditions less.

badList: This list could not be played. {why}
wrongSize: This list has {count, plural, one {# role} other {# roles}} for {size} seats.
sizeSkipped: Default lists may skip no size, and there is none for {size} seats.
settingNotOffered: A setup can change “{key}” only if the ruleset’s own “settings” have it.
usesNeedPublicList: Uses cannot follow from the roles in play, since this ruleset keeps those secret. Give a number.
setupTwice: Two setups have the code "{word}".
