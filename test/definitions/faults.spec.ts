import { readFileSync } from 'node:fs';
import { BUILT_INS, FORMAT_1_DEFINITIONS } from '#domain';
import { checkDefinition, readDefinition, writeDefinition } from '#domain/format';
import { faultsOf } from './kit.js';

const ability = (body: string, base = 'gallery') =>
  `extends: ${base}\nroles:\n  hero: { team: mafia, abilities: power }\nabilities:\n  power: ${body}`;

test.each([...BUILT_INS])('%s has no fault, as its file has it and as it is served', (id, definition) => {
  expect(faultsOf(readFileSync(new URL(`../../rulesets/${id}.yaml`, import.meta.url), 'utf8'))).toEqual([]);
  expect(readDefinition(writeDefinition(definition))).toEqual({ definition, faults: [] });
});

test('the rules of format 1 have no fault', () => {
  expect([...FORMAT_1_DEFINITIONS.values()].map(checkDefinition)).toEqual([[], []]);
});

test('a fault has its line, its path, its key and the nearest right word, in both languages', () => {
  const [fault] = readDefinition(
    ability('\n    targets: 1\n    do:\n      - protect: target\n      - atack: target'),
  ).faults;
  expect({ ...fault, message: [fault!.message('EN'), fault!.message('RU')] }).toEqual({
    line: 9,
    path: 'abilities.power.do[1].atack',
    key: 'faults.unknownEffect',
    nearest: 'attack',
    message: [
      '“atack” is not an effect. Did you mean “attack”?',
      'Эффекта «atack» не существует. Может быть, «attack»?',
    ],
  });
});

test.each([
  ['{ target: 1 }', '.target: “target” is not a key that can stand here. Did you mean “targets”?'],
  ['{ time: noon }', '.time: “noon” is not one of the words that can stand here. The choices are: NIGHT, DAY, ANY.'],
  ['{ uses: 0 }', '.uses: This takes a whole number from 1 to 100.'],
  ['{ uses: 1.5 }', '.uses: This takes a whole number from 1 to 100.'],
  ['{ uses: [1] }', '.uses: This should be a number / keys with values, not a list.'],
  ['{ uses: 1, Uses: 2 }', '.Uses: “uses” is given twice.'],
  ['{ name: "a\\u202eb" }', '.name: This text is over 60 characters long, or holds a control character.'],
  [
    '{ do: { attack: self, protect: self } }',
    '.do: attack and protect are different effects. Write them as a list, with a dash before each.',
  ],
  [
    '{ do: { if: { alive: true } } }',
    '.do: This names no effect. Begin it with one, such as “attack”, or give it a “then”.',
  ],
  ['{ do: { answer: self } }', '.do: The key “yes” is needed here.'],
  ['{ do: { convert: self } }', '.do[0]: The key “into” is needed here.'],
  ['{ do: { convert: self, into: jestr } }', '.do.into: There is no role “jestr”. Did you mean “jester”?'],
  ['{ do: { kill: { tag: stedfast } } }', '.do.kill.tag: No role has the tag “stedfast”. Did you mean “steadfast”?'],
  ['{ do: { kill: target } }', '.do[0]: There is no target here. Only an order has one, if its ability has “targets”.'],
  [
    '{ do: { kill: self, stage: information } }',
    '.do[0]: “kill” must act before “deaths”, but its stage “information” comes after it.',
  ],
  ['{ do: { kill: self, stage: atacks } }', '.do[0].stage: The night has no stage “atacks”. Did you mean “attacks”?'],
  [
    '{ do: { kill: self, when: expires } }',
    '.do[0].when: Only an effect in “whileMarked” can wait for its mark to expire.',
  ],
  [
    '{ instant: true, do: { kill: self } }',
    '.do[0]: “kill” acts only when a phase ends: not at the deal, in an instant ability, or in “ifStopped”.',
  ],
  ['{ whileMarked: { kill: target } }', '.whileMarked: This never happens, since the ability has no “mark” or “link”.'],
  [
    '{ targets: 1, do: { kill: second-target } }',
    '.do[0]: There is no second target here. Give the ability “targets: 2”.',
  ],
  [
    '{ do: { kill: partner } }',
    '.do[0]: There is no partner here. Only “whileMarked” has one, if its ability has a “link”.',
  ],
  ...['{ kill: self, when: day }', '{ spare: self }'].map((effect) => [
    `{ do: ${effect} }`,
    '.do[0]: The order is given by night, and this acts only by day. Change the ability’s “time”, or let it leave a “mark”, and put this in “whileMarked”.',
  ]),
  ['{ targets: { min: 3, max: 2 } }', '.targets: The least is greater than the most.'],
  [
    '{ targets: 2, do: { groupVote: target } }',
    '.do[0]: “groupVote” must stand by itself in “do”, with no condition. A vote is for a night’s order with one target.',
  ],
  [
    '{ targets: { only: { not: { marked: douse } } } }',
    '.targets.only.not.marked: “marked” cannot limit an order, since the seat does not know it and would find it out. Put it in an effect’s “if”.',
  ],
  [
    '{ roles: { only: { alive: true } } }',
    '.roles.only.alive: “alive” cannot stand here, where only a role is being asked about.',
  ],
  ['{ roles: { only: { team: town, faction: mafia } } }', '.roles: No role fits this, so no order could be given.'],
  ['{ do: { grant: self, ability: blast } }', ': “blast” cannot be granted, since it is a passive or a group’s vote.'],
])('the ability %s is refused', (body, fault) => {
  expect(faultsOf(ability(body))).toEqual([`5 abilities.power${fault}`]);
});

test.each([
  ['extends: clasic', '1 extends: There is no ruleset “clasic”. Did you mean “classic”?'],
  [
    'extends: classic\nroles: { jest: { from: gallery } }',
    '2 roles.jest.from: The ruleset “gallery” has no “jest”. Did you mean “jester”?',
  ],
  ['extends: classic\nroles:\n  hero: {}', '3 roles.hero: The key “team” is needed here.'],
  [
    'extends: classic\nroles:\n  Герой: {}',
    '3 roles.Герой: “герой” is not a code. A code has Latin letters, digits and hyphens, 40 at most.',
  ],
  [
    'extends: classic\nroles:\n  constructor: {}',
    '3 roles.constructor: “constructor” is not a code. A code has Latin letters, digits and hyphens, 40 at most.',
  ],
  [
    'extends: classic\nroles:\n  hero: { team: town, believes: boss }',
    '3 roles.hero.believes: A role can believe that it is “boss” only if both are in the same circle, or in none, and “boss” knows itself.',
  ],
  [
    'extends: classic\nday: [ballots, execution, verdict, deaths]',
    '2 day: Of the steps verdict, execution and deaths, the day must have just these, in this order: verdict, execution, deaths.',
  ],
  [
    'extends: classic\ndefaultLists:\n  5: [boss, doctor, doctor]',
    '3 defaultLists.5: This list could not be played. A list can hold only one Doctor.',
  ],
  [
    'extends: classic\ndefaultLists:\n  5: [{ draw: 1, from: [boss, maniac] }]',
    '3 defaultLists.5: This list could not be played. A list needs the role Boss.',
  ],
  [
    'extends: classic\ndefaultLists:\n  7: null',
    '2 defaultLists.6: Default lists may skip no size, and there is none for 7 seats.',
  ],
  [
    'extends: classic\nsetups:\n  ours: { seats: 6, roles: [boss], settings: { health: 2 } }',
    '3 setups.ours.settings.health: A setup can change “health” only if the ruleset’s own “settings” have it.',
  ],
  [
    'name: Peace\nteams: { town: { wins: at-peace } }\nroles: { sheep: { team: town } }',
    '2 teams: No role is on a hostile team, so every game would end at once. Give a team “wins” of “at-half”, “at-majority” or “as-last”.',
  ],
  [
    'extends: classic\nroles:\n  doctor: { usesOnSelf: 1 }',
    '3 roles.doctor.usesOnSelf: “usesOnSelf” is a key of an ability, not of a role. Put it under the ability’s code in the top-level “abilities”.',
  ],
  [
    'extends: classic\nroles:\n  docter: null',
    '3 roles.docter: With no value, this takes “docter” away, but the ruleset that is extended has none. Did you mean “doctor”?',
  ],
  [
    'extends: gallery\nroles:\n  cop: null',
    '3 roles.cop: “cop” is taken away, but abilities.promotion still names it. Change that too, or take it away.',
  ],
  ['name: One\nname: Two', '2 : “name” is given twice.'],
  [
    'name: One\ndescription: Rule: two',
    '2 : This line is indented too far, or has a second colon. Put a text that holds “: ” in quotes.',
  ],
  ['', 'null : This needs a value.'],
  ['[]', 'null : This should be keys with values, not a list.'],
])('the definition %j is refused', (text, fault) => {
  expect(faultsOf(text)).toEqual([fault]);
});

test('a definition reads the same however it was saved and spelled', () => {
  const plain =
    'extends: classic\nroles:\n  village-idiot:\n    team: town\n    repeats: true\n    abilities: babble\nabilities:\n  babble:\n    fromNight: 2\n    time: DAY\n    do: { learnRole: self, chance: 50 }\n';
  const typed =
    '\ufeffExtends: Classic\r\n\r\nROLES:\r\n\tVillage Idiot:  \r\n\t\tTeam: Town\r\n\t\trepeats: Yes\r\n\t\tabilities: " Babble"\r\nabilities:\r\n\u00a0\u00a0babble:\r\n    from-night: "2"\r\n    time: day\r\n    do: { learn role: SELF, chance: 50% }';
  const { definition } = readDefinition(plain);
  expect(definition!.abilities!.babble).toEqual({ fromNight: 2, time: 'DAY', do: { learnRole: 'self', chance: 50 } });
  expect(readDefinition(typed)).toEqual({ definition, faults: [] });
});

const repeated = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join('\n');

test.each([
  ['tooLarge', `# ${'x'.repeat(300_000)}`],
  [
    'tooLarge',
    `extends: classic\ndescription: &long { en: ${'я'.repeat(1000)}, ru: ${'я'.repeat(1000)} }\nroles:${Array.from({ length: 80 }, (_, i) => `\n  r${i}: { team: town, description: *long }`).join('')}`,
  ],
  ['tooDeep', '['.repeat(10_000)],
  ['tooDeep', `${'- '.repeat(10_000)}x`],
  ['tooDeep', ability(`{ if: ${'{ not: '.repeat(25)}{}${'}'.repeat(25)} }`)],
  ['tooDeep', ability('{ if: &loop { not: *loop } }')],
  ['aliases', `a0: &a0 [x]\n${repeated(12, (i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`)}`],
  ['syntax', '%YAML 1.1\n---\n<<: 1'],
  ['tooManyValues', `[${'1,'.repeat(60_000)}]`],
  ['tooMany', `extends: classic\nroles:\n${repeated(200, (i) => `  r${i}: { team: town }`)}`],
  ['tooMany', ability(`{ do: [${Array(21).fill('{ tell: self }')}] }`)],
  ['tooCostly', ability('{ do: { for: everyone, then: { learnRole: everyone, to: everyone } } }')],
  ['tooCostly', ability('{ instant: true, do: { learnRole: everyone, to: everyone } }')],
  ['tooCostly', ability('{ do: { tell: { someone: { someone: { alive: true } } } } }')],
])('a definition past a limit is refused as %s (%#)', (key, text) => {
  expect([...new Set(readDefinition(text).faults.map((fault) => fault.key))]).toEqual([`faults.${key}`]);
});

test('an ability whose marks are too costly for every role is named once, on its own line', () => {
  const spread = '{ for: everyone, then: { mark: everyone } }';
  const text = `extends: gallery\nabilities:\n  douse:\n    whileMarked: ${spread}`;
  expect(readDefinition(text).faults.map(({ line, path, key }) => [line, path, key])).toEqual([
    [3, 'abilities.douse', 'faults.tooCostly'],
  ]);
});
