import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';
import { CONDITIONS } from '../../libs/domain/src/primitives/conditions/index.js';
import { EFFECTS } from '../../libs/domain/src/primitives/effects/index.js';
import { Dice } from '../kit/dice.js';
import { movesOf, randomOrder } from '../kit/random-choices.js';
import { faultsOf, gameOf, rulesFrom } from './kit.js';
import { REFERENCE } from './reference.js';

const PAGE = new URL('../../docs/definitions.md', import.meta.url);
const MARK =
  '<!-- The rest is written from the schemas: WRITE_REFERENCE=1 npm test -- test/definitions/reference -->\n\n';
const [guide, written] = readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n').split(MARK) as [string, string];

test('the reference says what the schemas say', () => {
  if (process.env.WRITE_REFERENCE) writeFileSync(PAGE, `${guide}${MARK}${REFERENCE}\n`);
  else expect(written).toBe(`${REFERENCE}\n`);
  expect(REFERENCE).not.toContain('undefined');
});

test("the page's own examples have no fault", () => {
  const examples = [...guide.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => faultsOf(text!));
  expect(examples).toEqual([[], []]);
});

const hostOf = (base: string, team: string, abilities: Record<string, unknown>) =>
  rulesFrom(
    JSON.stringify({
      extends: base,
      roles: Object.fromEntries(Object.keys(abilities).map((code) => [`${code}-user`, { team, abilities: code }])),
      abilities,
    }),
  );

describe.each([
  { base: 'gallery', team: 'town', others: 'goon cop medic villager villager2', withSteps: false },
  { base: 'noir', team: 'law', others: 'boss officer officer2 officer3 officer4', withSteps: true },
])('in $base', ({ base, team, others, withSteps }) => {
  const primitives = [...EFFECTS.values()].filter(({ needs }) => Boolean(needs) === withSteps);
  const codeOf = (name: string) => `try-${name.toLowerCase()}`;
  const ruleset = hostOf(
    base,
    team,
    Object.fromEntries(primitives.map(({ name, example }) => [codeOf(name), parse(example)])),
  );

  test.each(primitives.map(({ name }) => name))('the example of %s uses it, and can be played', (name) => {
    const [code, dice] = [codeOf(name), new Dice(name)];
    const game = gameOf(ruleset, `${code}-user ${others}`);
    const { table } = game;
    game.play(`moderator REMOVE ${table.names.at(-1)}`);
    for (let phase = 1; phase <= 3 && table.game.seats[0]!.spent.length === 0; phase++, table.next()) {
      const [move] = movesOf(table.game, table.game.seats[0]!);
      if (move) table.send(`${code}-user`, randomOrder(dice, move));
    }
    const { effects } = ruleset.abilities.get(code)!;
    expect(effects.map(({ primitive }) => primitive)).toContain(name);
    expect(table.game.seats[0]!.spent).toHaveLength(effects.some(({ part }) => part === 'do') ? 1 : 0);
  });
});

test('every example of a condition can be judged, and is the opposite of its own denial', () => {
  const asking = ({ name, example }: { name: string; example: string }) => {
    const condition = { [name]: parse(example) };
    return { targets: 1, roles: 1, do: [condition, { not: condition }].map((yes) => ({ answer: 'target', yes })) };
  };
  const abilities = Object.fromEntries(
    [...CONDITIONS.values()].map((one) => [`is-${one.name.toLowerCase()}`, asking(one)]),
  );
  const ruleset = hostOf('gallery', 'town', abilities);
  for (const code of Object.keys(abilities)) {
    const news = gameOf(ruleset, `${code}-user goon cop villager`).end(`${code}-user ${code} cop as=cop`);
    expect(news).toEqual({ [`${code}-user`]: [`Answered ${code} @cop false`, `Answered ${code} @cop true`] });
  }
});
