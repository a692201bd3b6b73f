import { compile, guisesOf, resolveSettings, settingsOver } from '#domain';
import { readDefinition } from '#domain/format';
import { rulesFrom } from './kit.js';

const CLUB = `
extends: classic
setups:
  friday:
    name: Friday
    roles: [boss, doctor]
    settings: { tie: random }
    sizes:
      5: {}
      8: { roles: [mafioso, witness], settings: { quietFirstNight: true } }`;

const club = readDefinition(CLUB).definition!;
const read = (text: string) => readDefinition(text, new Map([['club', club]]));
const fridays = (text: string) =>
  compile(read(text).definition!, 'own').setups.filter(({ code }) => code.startsWith('friday'));

test('a family has one setup for each size, and each adds its own roles and settings', () => {
  expect(
    fridays('extends: club').map(({ code, name, roles, settings }) => [code, name('EN'), roles.join(), settings]),
  ).toEqual([
    ['friday-5', 'Friday', 'boss,doctor,civilian,civilian,civilian', { tie: 'RANDOM' }],
    [
      'friday-8',
      'Friday',
      'boss,doctor,mafioso,witness,civilian,civilian,civilian,civilian',
      { tie: 'RANDOM', quietFirstNight: true },
    ],
  ]);
});

test("an inherited setup that a host's changes break is left behind", () => {
  expect(fridays('extends: club\nlists: { min: 7 }\ndefaultLists: { 5: null, 6: null }')).toEqual([]);
});

test("a host's own broken setup is a fault at its size, as is a code that two have", () => {
  const faults = (setups: string) =>
    read(`extends: club\nsetups: ${setups}`).faults.map(({ path, key }) => [path, key]);
  expect(faults('{ odd: { sizes: { 6: { roles: [doctor] } } } }')).toEqual([['setups.odd.sizes.6', 'faults.badList']]);
  expect(faults('{ friday-5: { seats: 5, roles: [boss] } }')).toEqual([['setups.friday-5', 'faults.setupTwice']]);
});

describe('a setup with guises of its own', () => {
  const ours = (guises: string) =>
    `extends: noir\nsetups: { ours: { roles: { boss: 1, officer: 4 }, settings: { guises: ${guises} } } }`;

  test("has them as a game's settings take them", () => {
    expect(rulesFrom(ours('{ boss: [boss, joker] }')).setups.at(-1)!.settings).toEqual({
      guises: [{ role: 'boss', guises: ['boss', 'joker'] }],
    });
  });

  test("keeps them beside a host's, and gives them to a role that has none by default", () => {
    const text = ours('{ boss: [boss, joker], officer: [officer, joker], clerk: [clerk, boss] }');
    const ruleset = rulesFrom(`${text}\nroles: { clerk: { team: law } }`);
    const chosen = { guises: [{ role: 'boss', guises: ['agent', 'boss'] }] };
    const settings = resolveSettings(ruleset, settingsOver(ruleset.setups.at(-1), chosen));
    expect(['boss', 'officer', 'clerk', 'joker'].map((role) => guisesOf(settings, role))).toEqual([
      ['agent', 'boss'],
      ['joker', 'officer'],
      ['boss', 'clerk'],
      guisesOf(ruleset.defaults, 'joker'),
    ]);
  });

  test.each([
    [ours('{ boss: [boss, boss] }'), 'guises.boss'],
    [ours('{ boss: [boss, wizard] }'), 'guises.boss[1]'],
    [ours('{ wizard: [boss, joker] }'), 'guises.wizard'],
    [ours('{ boss: [boss, doctor] }').replace('noir', 'classic').replace('officer', 'civilian'), 'guises'],
  ])('%j is a fault at %s', (text, path) => {
    expect(readDefinition(text).faults.map((fault) => fault.path)).toEqual([`setups.ours.settings.${path}`]);
  });

  test('is left behind by a host who takes one of its guises away', () => {
    const base = readDefinition(`${ours('{ boss: [boss, clerk] }')}\nroles: { clerk: { team: law } }`).definition!;
    const { definition } = readDefinition('extends: base\nroles: { clerk: null }', new Map([['base', base]]));
    expect(Object.keys(base.setups!).filter((code) => !definition!.setups![code])).toEqual(['ours']);
  });
});
