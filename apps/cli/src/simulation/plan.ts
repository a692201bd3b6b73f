import { z } from 'zod';
import { ascending, type RoleGuises, type RoleSetup, type Ruleset, type Settings, settingsOver } from '#domain';
import { type BotKind, type Report, type Series, SimulatedGame } from '#simulation';
import { t } from '#words/process';

/** What the user asks for, as typed. */
export interface Request {
  readonly seats?: string;
  readonly roles?: string;
  readonly setup?: string;
  readonly set?: readonly string[];
  readonly moderated?: boolean;
  readonly mafia: BotKind;
  readonly law: BotKind;
  readonly neutrals: BotKind;
  readonly seed: string;
}

const WHOLE_NUMBER = z.string().regex(/^\d+$/, t('simulate.wholeNumber')).transform(Number);

const SETTINGS = {
  maxNights: WHOLE_NUMBER,
  tie: z
    .string()
    .toUpperCase()
    .pipe(z.enum(['NOBODY', 'RANDOM'])),
  revealRolesOnDeath: z.stringbool(),
  health: WHOLE_NUMBER,
  hospitalNights: WHOLE_NUMBER,
  prisonersVote: z.stringbool(),
  executor: z.stringbool(),
  majority: z.stringbool(),
  quietFirstNight: z.stringbool(),
} satisfies Partial<Record<keyof Settings, z.ZodType>>;

/** One series for each size. Whatever the server would refuse is refused here, before any game is played. */
export function planOf(ruleset: Ruleset, request: Request): Omit<Report, 'series'> & { series: Series[] } {
  const { mafia, law, neutrals, seed, moderated = false } = request;
  const setup = request.setup === undefined ? undefined : setupOf(ruleset, request.setup);
  const roles = request.roles === undefined ? (setup?.roles ?? null) : rolesIn(request.roles);
  const settings = settingsOver(setup, settingsIn(request.set ?? []));
  const shared = { roles, moderated, settings, bots: { mafia, law, neutrals }, seed };
  const series = (roles ? [roles.length] : sizesIn(request.seats, ruleset)).map((seats) => ({ ...shared, seats }));
  for (const one of series) new SimulatedGame(ruleset, one, 0);
  return { ruleset: ruleset.id, ...shared, series };
}

function setupOf({ setups }: Ruleset, typed: string): RoleSetup {
  const setup = setups.find(({ code }) => code === typed);
  if (!setup)
    throw new Error(t('simulate.noSuchSetup', { typed, known: setups.map(({ code }) => code).join(', ') || '-' }));
  return setup;
}

const itemsOf = (list: string): string[] =>
  list
    .toLowerCase()
    .replace(/\s*([*-])\s*/g, '$1')
    .split(/[\s,]+/)
    .filter(Boolean);

/** Sorted, so that a list gives the same games in any order. */
export const rolesIn = (list: string): string[] =>
  ascending(
    itemsOf(list).flatMap((item) => {
      const [, role, copies = 1] = /^([^*]+)(?:\*(\d{1,2}))?$/.exec(item) ?? [];
      if (!role) throw new Error(t('simulate.badRole', { item }));
      return Array<string>(Number(copies)).fill(role);
    }),
  );

function sizesIn(list: string | undefined, { id, defaultLists, defaultSizes: { min, max } }: Ruleset): number[] {
  if (defaultLists.size === 0) throw new Error(t('simulate.noDefaultLists'));
  if (list === undefined) return ascending(defaultLists.keys());
  const sizes = itemsOf(list).flatMap((item) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(item) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (first >= min && first <= last && last <= max)
      return Array.from({ length: last - first + 1 }, (_, i) => first + i);
    throw new Error(t('simulate.badSize', { id, min, max, item }));
  });
  if (sizes.length === 0) throw new Error(t('simulate.noSize'));
  return ascending(new Set(sizes));
}

export function settingsIn(assignments: readonly string[]): Partial<Settings> {
  const settings: Record<string, unknown> = {};
  const guises: RoleGuises[] = [];
  for (const assignment of assignments) {
    const [, typed = '', value = ''] = /^\s*(\S+?)\s*=\s*(.*?)\s*$/.exec(assignment.toLowerCase()) ?? [];
    const [name, schema] = Object.entries(SETTINGS).find(([known]) => known.toLowerCase() === typed) ?? [];
    if (typed.startsWith('guises.')) guises.push({ role: typed.slice('guises.'.length), guises: itemsOf(value) });
    else if (!name || !schema) {
      throw new Error(t('simulate.badSetting', { known: Object.keys(SETTINGS).join(', '), assignment }));
    } else {
      const { data, error } = schema.safeParse(value);
      if (error) throw new Error(`--set ${assignment}: ${error.issues[0]?.message}`);
      settings[name] = data;
    }
  }
  return guises.length > 0 ? { ...settings, guises } : settings;
}
