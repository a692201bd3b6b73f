import { commitmentOf } from './chance.js';
import type { Command } from './commands.js';
import { Draft } from './draft.js';
import type { GameEvent } from './events.js';
import { initialState } from './evolve.js';
import { badInput, forbidden } from './refusal.js';
import { checkRoles } from './role-lists.js';
import type { Ruleset } from './ruleset.js';
import { seatPlayer } from './seating.js';
import { resolveSettings } from './settings.js';
import type { Header } from './vocabulary.js';

/** It stays as it is, since what differs between games is in the definition and the table's rules that each carries. */
const RULES_VERSION = 1;

export function createGame(ruleset: Ruleset, command: Command<'createGame'>, at: number): GameEvent[] {
  const { by, gameId, salt, seed, roles, fixedDeal, joinCode, moderated, name, entropy } = command;
  const arranged = fixedDeal || command.seedChosen;
  if (by.kind !== 'account') throw forbidden('T1', 'setup.needsAccount');
  if (arranged && !moderated) throw badInput('T4', 'setup.arrangedNeedsModerator');
  if (fixedDeal && !roles) throw badInput('T4', 'setup.fixedDealNeedsRoles');
  if (roles) checkRoles(ruleset, roles, moderated);
  else if (ruleset.defaultLists.size === 0) throw badInput('T3', 'setup.noDefaultLists');

  const header: Header = {
    id: gameId,
    ruleset: ruleset.id,
    rulesVersion: RULES_VERSION,
    ...(command.definition !== undefined && { definition: command.definition }),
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
