import { definitionJsonSchema } from '#domain/format';
import { suggestionsAfter } from '../../apps/web/src/workshop/suggestions.js';

const schema = definitionJsonSchema();
const offered = (before: string) =>
  suggestionsAfter(before, schema, { team: ['town', 'mafia'] }).map(({ word, isKey }) => (isKey ? `${word}:` : word));

test.each([
  ['', 'extends:', 'team:'],
  ['name: Ours\n', 'roles:', 'team:'],
  ['roles:\n  spy:\n    ', 'team:', 'extends:'],
  ['roles:\n  spy:\n    name: Spy\n    ', 'abilities:', 'targets:'],
  ['roles:\n  spy: { name: Spy, ', 'team:', 'extends:'],
  ['abilities:\n  peek:\n    do:\n      - ', 'learnRole:', 'roles:'],
  ['abilities:\n  peek:\n    do:\n      - learnRole: ', 'target', 'learnRole:'],
  ['abilities:\n  peek:\n    do: { attack: target, if: { ', 'alive:', 'attack:'],
])('after %j the workshop offers %s, and not %s', (before, word, other) => {
  expect(offered(before).filter((found) => found === word || found === other)).toEqual([word]);
});

test.each([
  ['roles:\n  spy:\n    team: ', ['town', 'mafia']],
  ['roles:\n  spy:\n    repeats: ', ['true', 'false']],
  ['abilities:\n  peek: { time: ', ['NIGHT', 'DAY', 'ANY']],
  ['name: ', []],
  ['name: Our ', []],
  ['# a comment ', []],
  ['nonsense:\n  ', []],
])('after %j it offers exactly %j', (before, words) => expect(offered(before)).toEqual(words));
