import { type Phrase, phrase } from '#words';
import { commitmentOf } from './chance.js';
import type { Command } from './commands.js';
import { Draft } from './draft.js';
import type { GameEvent } from './events.js';
import { initialState } from './evolve.js';
import { badInput, forbidden } from './refusal.js';
import type { Role, Ruleset } from './ruleset.js';
import { seatPlayer } from './seating.js';
import { LONGEST_PHASE_SECONDS } from './time.js';
import { ascending, type Header, HOSTING_SETTINGS, type RoleGuises, type Settings } from './vocabulary.js';

/** Rises with each change to what a command decides. */
export const RULES_VERSION = 1;

export const SETTING_RANGES = {
  nightSeconds: { min: 0, max: LONGEST_PHASE_SECONDS, rule: 'H1' },
  daySeconds: { min: 0, max: LONGEST_PHASE_SECONDS, rule: 'H1' },
  maxNights: { min: 1, max: 100, rule: 'T12' },
  health: { min: 1, max: 100, rule: 'N8' },
  hospitalNights: { min: 1, max: 100, rule: 'N10' },
} as const;

export const TABLE_DEFAULTS = { nightSeconds: 90, daySeconds: 300, maxNights: 20, tie: 'NOBODY' } as const;

const settingName = (name: string): Phrase => phrase('common.setting', { name });

export function createGame(ruleset: Ruleset, command: Command<'createGame'>, at: number): GameEvent[] {
  const { by, gameId, salt, seed, roles, fixedDeal, joinCode, moderated, name, entropy } = command;
  const arranged = fixedDeal || command.seedChosen;
  if (by.kind !== 'account') throw forbidden('T1', 'setup.needsAccount');
  if (arranged && !moderated) throw badInput('T4', 'setup.arrangedNeedsModerator');
  if (fixedDeal && !roles) throw badInput('T4', 'setup.fixedDealNeedsRoles');
  if (roles) checkRoles(ruleset, roles, moderated);

  const header: Header = {
    id: gameId,
    ruleset: ruleset.id,
    rulesVersion: RULES_VERSION,
    ...(command.table && { table: command.table }),
    settings: resolveSettings(ruleset, command.settings),
    moderated,
    arranged,
    listed: joinCode === null,
    minSeats: roles?.length ?? ruleset.defaultSizes.min,
    maxSeats: roles?.length ?? ruleset.defaultSizes.max,
    ...(command.title !== undefined && { title: command.title }),
    ...(command.series !== undefined && { series: command.series }),
    commitment: commitmentOf(gameId, salt, seed),
    createdAt: at,
  };
  const host = { account: by.account, name };
  const setup = { salt, seed, roles, fixedDeal, joinCode };
  const created: GameEvent<'GameCreated'> = { type: 'GameCreated', rule: 'T1', header, setup, host };
  const draft = new Draft(initialState(created), ruleset, at);
  if (!moderated) seatPlayer(draft, host, entropy);
  return [created, ...draft.events];
}

function knownRole(ruleset: Ruleset, rule: string, code: string): Role {
  const role = ruleset.roles.find((candidate) => candidate.code === code);
  if (!role) throw badInput(rule, 'setup.noSuchRole', { role: code });
  return role;
}

export function checkRoles(ruleset: Ruleset, codes: readonly string[], moderated: boolean): void {
  const { rule, min, max } = ruleset.lists;
  if (codes.length < min || codes.length > max) {
    throw badInput(rule, 'setup.roleCount', { min, max, count: codes.length });
  }
  const roles = codes.map((code) => knownRole(ruleset, rule, code));
  const repeated = roles.find((role, i) => !role.repeats && roles.indexOf(role) < i);
  const mafia = roles.filter(({ faction }) => faction === 'MAFIA').length;
  const objection = ruleset.objectToRoles(roles, moderated);
  if (repeated) throw badInput(rule, 'setup.roleRepeats', { role: repeated.code });
  if (objection) throw badInput(rule, ...objection);
  if (2 * mafia >= roles.length) throw badInput(rule, 'setup.tooManyMafia');
  if (!moderated && roles.length < 2 * mafia + 2) {
    throw badInput('T3', 'setup.tooFewSeatsForMafia', { mafia, seats: 2 * mafia + 2 });
  }
}

function resolveSettings(ruleset: Ruleset, chosen: Partial<Settings>): Settings {
  const foreign = Object.keys(chosen).find(
    (name) => !Object.hasOwn(ruleset.defaults, name) && !HOSTING_SETTINGS.includes(name),
  );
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
    for (const code of [role, ...guises]) knownRole(ruleset, 'N6', code);
    if (replaced.has(role)) throw badInput('N6', 'setup.guisesTwice', { role });
    if (new Set(guises).size < 2) throw badInput('N6', 'setup.tooFewGuises', { role });
    replaced.set(role, ascending(new Set(guises)));
  }
  return (ruleset.defaults.guises ?? []).map(({ role, guises }) => ({ role, guises: replaced.get(role) ?? guises }));
}
