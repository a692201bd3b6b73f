import type { Condition } from '../primitives/primitive.js';
import type { Quota, RoleSetup, Ruleset } from '../table/ruleset.js';
import type { PartCompiler } from './compiler.js';
import type { Definition, RoleCodes } from './schema.js';
import { listOf, MAX_SEATS, wordsOf } from './terms.js';

type Lists = Pick<Ruleset, 'lists' | 'defaultLists' | 'defaultSizes' | 'setups' | 'rolesInPlayKnownTo'>;

const copies = (role: string, count: number): string[] => Array<string>(Math.max(0, count)).fill(role);

const spelledOut = (roles: RoleCodes = []): string[] =>
  Array.isArray(roles) ? roles : Object.entries(roles).flatMap(([role, count]) => copies(role, count));

type SetupDefinition = NonNullable<Definition['setups']>[string];

type SetupSettings = NonNullable<SetupDefinition['settings']>;

const settingsOf = ({ guises, ...plain }: SetupSettings): RoleSetup['settings'] => ({
  ...plain,
  ...(guises && { guises: Object.entries(guises).map(([role, worn]) => ({ role, guises: worn })) }),
});

interface SetupTable extends Pick<RoleSetup, 'code' | 'roles'> {
  readonly settings: SetupSettings;
  readonly path: readonly [section: string, family: string, ...rest: string[]];
  readonly setup: SetupDefinition;
  readonly seats: number | undefined;
}

/** Each setup, and each size of a family, in the order of `Ruleset.setups`. */
export const tablesOf = ({ setups = {} }: Definition): SetupTable[] =>
  Object.entries(setups).flatMap(([code, setup]): SetupTable[] => {
    const { sizes, seats, settings = {} } = setup;
    const roles = spelledOut(setup.roles);
    if (!sizes) return [{ code, path: ['setups', code], setup, seats, roles, settings }];
    return Object.entries(sizes).map(([size, own]) => ({
      code: `${code}-${size}`,
      path: ['setups', code, 'sizes', size],
      setup,
      seats: Number(size),
      roles: [...roles, ...spelledOut(own.roles)],
      settings: { ...settings, ...own.settings },
    }));
  });

export function compileLists(definition: Definition, compiler: PartCompiler): Lists {
  const { min = 4, max = MAX_SEATS, rule = 'T3', needs, fill, knownTo } = definition.lists ?? {};
  const filled = (roles: readonly string[], seats: number): string[] => [
    ...roles,
    ...(fill === undefined ? [] : copies(fill, seats - roles.length)),
  ];

  const defaultLists = new Map<number, Quota[]>();
  for (const [size, entries] of Object.entries(definition.defaultLists ?? {})) {
    const draws = entries
      .filter((entry) => typeof entry !== 'string')
      .map(({ draw, from }) => ({ seats: draw, deck: spelledOut(from), drawn: true }));
    const left = draws.reduce((rest, { seats }) => rest - seats, Number(size));
    const deck = filled(
      entries.filter((entry) => typeof entry === 'string'),
      left,
    );
    defaultLists.set(Number(size), deck.length > 0 ? [{ seats: deck.length, deck, drawn: false }, ...draws] : draws);
  }
  const sizes = [...defaultLists.keys()];

  return {
    lists: { rule, min, max, needs: listOf<Condition>(needs).map((filter) => compiler.ofRole(filter)) },
    defaultLists,
    defaultSizes: sizes.length > 0 ? { min: Math.min(...sizes), max: Math.max(...sizes) } : { min, max },
    setups: tablesOf(definition).map(({ code, path: [, family], setup, roles, seats = 0, settings }) => ({
      ...wordsOf(family, setup),
      code,
      roles: filled(roles, seats),
      settings: settingsOf(settings),
    })),
    rolesInPlayKnownTo: knownTo && compiler.ofRole(knownTo),
  };
}
