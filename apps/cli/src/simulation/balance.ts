import { type Found, leanOf, searchForFairest } from '#simulation';
import { LANG, t } from '#words/process';
import { rulesetAt } from '../rules-file.js';
import { rolesIn, settingsIn } from './plan.js';
import { withProgress } from './running.js';
import { columns, outcomeRows } from './table.js';
import { shareExplained } from './wording.js';

export interface Options {
  readonly seats: number;
  readonly roles?: string;
  readonly without?: string;
  readonly set?: readonly string[];
  readonly moderated?: boolean;
  readonly games: number;
  readonly seed: string;
  readonly threads: number;
  /** The server that has the published rulesets. */
  readonly url: string;
  readonly format: 'table' | 'json';
}

export async function runSearch(idOrFile: string, options: Options): Promise<string> {
  const { seats, games, seed, url, moderated = false } = options;
  const ruleset = await rulesetAt(idOrFile, { url, lang: LANG });
  const [roles, without] = [rolesIn(options.roles ?? ''), rolesIn(options.without ?? '')];
  const unknown = [...roles, ...without].find((role) => !ruleset.rolesByCode.has(role));
  if (unknown !== undefined) throw new Error(t('simulate.noSuchRole', { role: unknown }));
  if (roles.length > seats) throw new Error(t('simulate.tooManyRoles', { roles: roles.length, seats }));

  const search = { seats, roles, without, settings: settingsIn(options.set ?? []), moderated, seed, games };
  const found = await withProgress(games, options.threads, (simulator, onPlayed) =>
    searchForFairest(simulator, ruleset, search, onPlayed),
  );
  if (options.format === 'json') {
    return JSON.stringify(
      found.map((one) => ({ ...one, leansTo: leanOf(one.report) })),
      null,
      2,
    );
  }
  const notes = `${shareExplained({ series: found.map(({ report }) => report) })}\n${t('simulate.caveat')}`;
  return [...found.map(describe), notes].join('\n\n');
}

/** The list and the settings are written as `lichina simulate` takes them. */
function describe({ roles, settings, report }: Found, index: number): string {
  const list = [...new Set(roles)].map((role) => {
    const copies = roles.filter((other) => other === role).length;
    return copies > 1 ? `${role}*${copies}` : role;
  });
  const { guises = [], ...plain } = settings;
  const assignments = [
    ...Object.entries(plain).map(([name, value]) => `${name}=${String(value)}`),
    ...guises.map(({ role, guises: worn }) => `guises.${role}=${worn.join()}`),
  ];
  return [
    t('simulate.found', { place: index + 1, lean: leanOf(report) ?? 'FAIR', games: report.games }),
    `--roles '${list.join()}'${assignments.length > 0 ? ` --set ${assignments.join(' ')}` : ''}`,
    columns(outcomeRows({ series: [report] })),
  ].join('\n');
}
