import { canBeStored } from '../engine/size-limit.js';
import { claim, mute, say, writeWill } from './chat.js';
import { pause, resume, setDeadline } from './clock.js';
import type { Command, Intents } from './commands.js';
import { createGame } from './create.js';
import { startGame } from './deal.js';
import { Draft } from './draft.js';
import type { Cause, GameEvent } from './events.js';
import { clearRequests, handOffice, showsHost, takeHost } from './host.js';
import { advancePhase, endByOfficial, forsake, look, noteErasure, offerRematch } from './officiating.js';
import { endGame, expire } from './phases.js';
import { act, ready, retract, vote } from './playing.js';
import { phaseAt, phaseName } from './phase-names.js';
import { illegal, Refusal } from './refusal.js';
import type { Ruleset } from './ruleset.js';
import { moderate } from './rulings.js';
import { addBots, carryOver, handSeat, joinGame, leaveGame, readmit, removeSeat } from './seating.js';
import { type Game, isClosed } from './state.js';
import { dueAt } from './time.js';

type InGame = Exclude<keyof Intents, 'createGame'>;

const HANDLERS: { readonly [T in InGame]: (draft: Draft, command: Command<T>) => void } = {
  joinGame,
  leaveGame,
  addBots,
  removeSeat,
  readmit,
  carryOver,
  handSeat,
  takeHost,
  handOffice,
  startGame,
  act,
  retract,
  vote,
  ready,
  say,
  claim,
  writeWill,
  mute,
  advancePhase,
  setDeadline,
  pause,
  resume,
  moderate,
  offerRematch,
  expire,
  look,
  endGame: endByOfficial,
  forsake,
  noteErasure,
};

type Handler = (draft: Draft, command: Command) => void;

/** Refuses a command that was meant for another phase. With no `meant`, any phase will do. */
export function requirePhase({ phase }: Game, meant: number | undefined): void {
  if (meant !== undefined && meant !== phase.index) {
    throw new Refusal('STALE_PHASE', 'T6', 'game.stalePhase', {
      now: phaseName(phase),
      meant: phaseName(phaseAt(meant)),
    });
  }
}

/** What comes of a command: no events if it changes nothing and has no id. Throws a `Refusal`. */
export function decide(ruleset: Ruleset, game: Game | undefined, { command, at }: Cause): GameEvent[] {
  if (command.type === 'createGame') {
    if (game) throw illegal('T1', 'game.exists');
    return createGame(ruleset, command, at);
  }
  if (!game) throw illegal('T1', 'game.notCreated');
  if (command.type !== 'expire' && at >= dueAt(game)) throw new Refusal('STALE_PHASE', 'T6', 'game.deadlinePassed');
  requirePhase(game, command.phase);

  const draft = new Draft(game, ruleset, at, command.deadlines);
  if (game.hostRequests.length > 0 && showsHost(game, command)) clearRequests(draft);
  (HANDLERS[command.type] as Handler)(draft, command);
  // Checked last, since a caller with no seat or office hears of that first.
  if (draft.events.length > 0 && isClosed(game, at)) throw illegal('T12', 'game.closed');
  if (draft.events.length === 0 && command.id !== undefined && !isClosed(game, at))
    draft.emit('NothingChanged', 'T16', {});
  return canBeStored(draft.events) ? draft.events : endedInstead(new Draft(game, ruleset, at));
}

/** Refusing the end of a phase would leave the game in it for ever. */
function endedInstead(draft: Draft): GameEvent[] {
  draft.emit('EffectsCut', 'T6', {});
  endGame(draft, 'T12', 'TIMEOUT');
  return draft.events;
}
