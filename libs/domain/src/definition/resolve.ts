// Makes a definition self-contained: what it extends and what it borrows are copied in.
import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { Faults, type Path } from './faults.js';
import { TIMES, topEffectsOf } from './parts.js';
import { circleSchema, type Definition, type RoleCodes, roleSchema, teamSchema } from './schema.js';
import { abilitySchema } from './ability-schema.js';
import { stagesOf, withNeededStages } from './stage-lists.js';
import type { RefKind } from './terms.js';
import { isMap, isMerged, Tidier } from './tidy.js';

/** The rulesets that can be extended or borrowed from, by id. Each is self-contained. */
export type Library = ReadonlyMap<string, Definition>;

type Section = 'roles' | 'abilities' | 'teams' | 'circles';
type Entry = Readonly<Record<string, unknown>>;

export const SECTION_OF: Partial<Record<RefKind, Section>> = {
  role: 'roles',
  ability: 'abilities',
  team: 'teams',
  circle: 'circles',
};

const SCHEMAS: Readonly<Record<Section, z.ZodType<Entry>>> = {
  roles: roleSchema,
  abilities: abilitySchema,
  teams: teamSchema,
  circles: circleSchema,
};

function merge(base: unknown, changes: unknown, path: Path): unknown {
  if (!isMap(changes) || !isMerged(path)) return changes;
  const merged = new Map(Object.entries(isMap(base) ? base : {}));
  for (const [key, change] of Object.entries(changes)) {
    if (change === null || (key === 'from' && path.length === 2)) merged.delete(key);
    else merged.set(key, merge(merged.get(key), change, [...path, key]));
  }
  return Object.fromEntries(merged);
}

/** What a definition's `extends` and `from` say. */
function sourcesOf(own: Definition): { path: Path; id: string; section?: Section; code: string; as: string }[] {
  const borrowed = (['roles', 'abilities'] as const).flatMap((section) =>
    Object.entries(own[section] ?? {}).flatMap(([as, entry]: [string, { from?: string } | null]) => {
      const [id, code = as] = entry?.from?.split('/') ?? [];
      return id === undefined ? [] : [{ path: [section, as, 'from'], id, section, code, as }];
    }),
  );
  return [...(own.extends ? [{ path: ['extends'], id: own.extends, code: '', as: '' }] : []), ...borrowed];
}

export const idsNamedIn = (own: Definition): string[] => [...new Set(sourcesOf(own).map(({ id }) => id))];

export function resolve(own: Definition, library: Library, faults: Faults): Definition {
  const { extends: baseId, ...changes } = own;
  const base = { ...library.get(baseId ?? '') };
  takeAway(own, base, faults);
  const loans = new Map<string, Loan>();
  for (const { path, id, section, code, as } of sourcesOf(own)) {
    const lender = library.get(id);
    const codes = Object.keys((section && lender?.[section]) ?? {});
    if (!lender) faults.addUnknown(path, id, [...library.keys()], 'faults.noSuchRuleset', { word: id });
    else if (section && !codes.includes(code))
      faults.addUnknown(path, code, codes, 'faults.notLent', { word: code, id });
    else if (section) {
      const loan = loans.get(id) ?? new Loan(id, lender, base);
      loans.set(id, loan);
      loan.borrow(section, code, as, path);
    }
  }

  const lenders = [...loans.values()].map(({ lender }) => lender);
  const resolved = withNeededStages(merge(base, changes, []) as Definition, lenders);
  for (const loan of loans.values()) {
    loan.checkStages(resolved, faults);
    for (const [{ section, code }, path] of loan.origins) {
      if (!own[section]?.[code]) faults.origins.set(`${section}.${code}`, path);
    }
  }
  return resolved;
}

/** Checks what `null` takes away. A role leaves the inherited default lists too, where `lists.fill` takes its seat. */
function takeAway(own: Definition, base: Definition, faults: Faults): void {
  for (const section of Object.values(SECTION_OF)) {
    const inherited = Object.keys(base[section] ?? {});
    for (const [word, entry] of Object.entries<unknown>(own[section] ?? {})) {
      if (entry !== null || inherited.includes(word)) continue;
      faults.addUnknown([section, word], word, inherited, 'faults.nothingToTakeAway', { word });
    }
  }
  if (!base.defaultLists) return;
  const stays = (role: string): boolean => (own.roles?.[role] as unknown) !== null;
  const deckOf = (deck: RoleCodes): RoleCodes =>
    Array.isArray(deck) ? deck.filter(stays) : Object.fromEntries(Object.entries(deck).filter(([role]) => stays(role)));
  base.defaultLists = Object.fromEntries(
    Object.entries(base.defaultLists).map(([size, entries]) => [
      size,
      entries
        .filter((entry) => typeof entry !== 'string' || stays(entry))
        .map((entry) => (typeof entry === 'string' ? entry : { ...entry, from: deckOf(entry.from) })),
    ]),
  );
}

/** Copies things from one ruleset, with all that they name. */
class Loan {
  /** The borrower's code for each of the lender's abilities that it has taken. */
  private readonly abilities = new Map<string, { as: string; path: Path }>();
  readonly origins = new Map<{ section: Section; code: string }, Path>();
  private path: Path = [];

  constructor(
    private readonly id: string,
    readonly lender: Definition,
    private readonly borrower: Partial<Record<Section, Record<string, Entry>>>,
  ) {}

  /** `path` is where the borrower asks for it. */
  borrow(section: Section, code: string, as: string, path: Path): void {
    this.path = path;
    this.copy(section, code, as);
  }

  private copy(section: Section, code: string, as: string): void {
    // Guises would bring the lender's whole cast along.
    const { guises, ...entry }: Entry = this.lender[section]?.[code] ?? {};
    if (section === 'abilities') this.abilities.set(code, { as, path: this.path });
    this.origins.set({ section, code: as }, this.path);
    // Put there first, so that what it names can name it in turn.
    this.borrower[section] = { ...this.borrower[section], [as]: {} };
    const rename = (kind: RefKind, named: string): string => {
      const other = SECTION_OF[kind];
      return other === section && named === code ? as : other ? this.take(other, named) : named;
    };
    const copied = new Tidier(new Faults(), rename).tidy(SCHEMAS[section], entry);
    this.borrower[section] = { ...this.borrower[section], [as]: copied };
  }

  /** The borrower's own role, team or circle stands in for the lender's. An ability does not, unless it is the same. */
  private take(section: Section, code: string): string {
    const held = this.borrower[section]?.[code];
    const taken = section === 'abilities' ? this.abilities.get(code)?.as : undefined;
    if (taken !== undefined) return taken;
    if (held && section !== 'abilities') return code;
    const as =
      held && !isDeepStrictEqual(held, this.lender.abilities?.[code])
        ? `${this.id.slice(0, 12)}-${code}`.slice(0, 40)
        : code;
    this.copy(section, code, as);
    return as;
  }

  /** An ability whose effects came in one order at home would not be the same with them in another. */
  checkStages(resolved: Definition, faults: Faults): void {
    for (const [ability, { path }] of this.abilities) {
      const used = topEffectsOf(this.lender.abilities?.[ability] ?? {}).map(({ stage }) => stage);
      for (const time of TIMES) {
        const here = stagesOf(resolved, time);
        const there = stagesOf(this.lender, time).filter((stage) => used.includes(stage) && here.includes(stage));
        for (const [i, later] of there.entries()) {
          const earlier = there[i - 1];
          if (earlier === undefined || here.indexOf(earlier) < here.indexOf(later)) continue;
          faults.add(path, 'faults.stagesReversed', { ability, earlier, later, time });
        }
      }
    }
  }
}
