import { type Phrase, phrase } from '#words';
import { badInput } from './refusal.js';
import { knownRole } from './role-lists.js';
import { guisesOf, type RoleSetup, type Ruleset } from './ruleset.js';
import { LONGEST_PHASE_SECONDS } from './time.js';
import { ascending, HOSTING_SETTINGS, type RoleGuises, type Settings } from './vocabulary.js';

export const SETTING_RANGES = {
  nightSeconds: { min: 0, max: LONGEST_PHASE_SECONDS, rule: 'H1' },
  daySeconds: { min: 0, max: LONGEST_PHASE_SECONDS, rule: 'H1' },
  maxNights: { min: 1, max: 100, rule: 'T12' },
  health: { min: 1, max: 100, rule: 'N8' },
  hospitalNights: { min: 1, max: 100, rule: 'N10' },
} as const;

export const TABLE_DEFAULTS = { nightSeconds: 90, daySeconds: 300, maxNights: 20, tie: 'NOBODY' } as const;

const settingName = (name: string): Phrase => phrase('common.setting', { name });

export const fullHealth = ({ health = 1 }: Settings): number => health;

export const offersSetting = ({ defaults }: Ruleset, name: string): boolean =>
  Object.hasOwn(defaults, name) || HOSTING_SETTINGS.includes(name);

/** A setup's settings with the host's changes. Guises change role by role, as they do without a setup (N6). */
export function settingsOver(setup: RoleSetup | undefined, chosen: Partial<Settings>): Partial<Settings> {
  const kept = setup?.settings.guises?.filter(({ role }) => !chosen.guises?.some((other) => other.role === role));
  return { ...setup?.settings, ...chosen, ...(kept && { guises: [...kept, ...(chosen.guises ?? [])] }) };
}

export function resolveSettings(ruleset: Ruleset, chosen: Partial<Settings>): Settings {
  const foreign = Object.keys(chosen).find((name) => !offersSetting(ruleset, name));
  if (foreign) throw badInput('T3', 'setup.noSuchSetting', { setting: settingName(foreign) });

  for (const [name, { min, max, rule }] of Object.entries(SETTING_RANGES)) {
    const value = chosen[name as keyof typeof SETTING_RANGES];
    if (value !== undefined && !(Number.isInteger(value) && value >= min && value <= max)) {
      throw badInput(rule, 'setup.settingOutOfRange', { setting: settingName(name), min, max, value });
    }
  }
  return { ...ruleset.defaults, ...chosen, ...(chosen.guises && { guises: guiseTable(ruleset, chosen.guises) }) };
}

function guiseTable(ruleset: Ruleset, chosen: readonly RoleGuises[]): RoleGuises[] {
  const replaced = new Map<string, string[]>();
  for (const { role, guises } of chosen) {
    const { name } = knownRole(ruleset, 'N6', role);
    for (const code of guises) knownRole(ruleset, 'N6', code);
    if (replaced.has(role)) throw badInput('N6', 'setup.guisesTwice', { role: name });
    if (new Set(guises).size < 2) throw badInput('N6', 'setup.tooFewGuises', { role: name });
    replaced.set(role, ascending(new Set(guises)));
  }
  const roles = ascending(new Set([...(ruleset.defaults.guises ?? []), ...chosen].map(({ role }) => role)));
  return roles.map((role) => ({ role, guises: replaced.get(role) ?? guisesOf(ruleset.defaults, role) }));
}
