import { compile } from '#domain';
import { readDefinition } from '#domain/format';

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
