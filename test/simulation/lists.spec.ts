import { checkRoles, roleOf, builtInRulesets, rulesetOf } from '#domain';

const sizes = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const rolesAt = (id: string, seats: number) =>
  rulesetOf(id)
    .defaultLists.get(seats)!
    .flatMap(({ deck }) => deck);

describe.each(builtInRulesets())('the setups of $id', (ruleset) => {
  const { setups, roles } = ruleset;

  test('are at least three for each size from 7 to 16, and need no moderator', () => {
    expect(sizes(7, 16).filter((seats) => setups.filter((setup) => setup.roles.length === seats).length < 3)).toEqual(
      [],
    );
    for (const setup of setups) checkRoles(ruleset, setup.roles, false);
  });

  test('have every role at a table of 12 or fewer', () => {
    const small = setups.flatMap((setup) => (setup.roles.length <= 12 ? setup.roles : []));
    expect(roles.map(({ code }) => code).filter((code) => !small.includes(code))).toEqual([]);
  });

  test('have a name and a line of flavour in both languages', () => {
    const unworded = setups.filter(({ name, description }) =>
      [name, description].some((text) => !/^[A-Z]/.test(text('EN')) || !/^[А-Я]/.test(text('RU'))),
    );
    expect(unworded.map(({ code }) => code)).toEqual([]);
  });
});

test('the full cast has every role of Noir', () => {
  const { setups, roles } = rulesetOf('noir');
  expect(new Set(setups.find(({ code }) => code === 'full-cast')!.roles).size).toBe(roles.length);
});

test.each(sizes(9, 20))(
  "at %i seats, Noir's default list can deal each Neutral, and Classic's has three Town roles with orders",
  (seats) => {
    expect(rolesAt('noir', seats)).toEqual(expect.arrayContaining(['maniac', 'genius', 'joker']));
    const able = rolesAt('classic', seats)
      .map((code) => roleOf(rulesetOf('classic'), code))
      .filter(({ faction, grants, takesItselfFor }) => faction === 'TOWN' && grants.length > 0 && !takesItselfFor);
    expect(able.length).toBeGreaterThanOrEqual(3);
  },
);
