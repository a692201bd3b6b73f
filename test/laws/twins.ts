import {
  abilityOf,
  type Cause,
  type Command,
  type Game,
  type GameEvent,
  living,
  Refusal,
  roleOf,
  type Seat,
} from '#domain';
import { type Dice } from '../kit/dice.js';
import { issuerOf, movesOf, randomOrder } from '../kit/random-choices.js';

import { account, rulesOf } from '../kit/table.js';
import { type Trial, trial } from './kit.js';

/** A seat's number; null for a spectator. */
export type Viewer = number | null;

const seatOfViewer = (game: Game, viewer: Viewer) => game.seats.find(({ number }) => number === viewer);

const isMove = (command: Command): command is Command<'act' | 'retract' | 'vote' | 'ready'> =>
  ['act', 'retract', 'vote', 'ready'].includes(command.type);

/** The seat whose command it is, whether its player gives it or the moderator does. */
function authorOf({ seats }: Game, command: Command) {
  const { by } = command;
  const seat = by.kind === 'bot' ? by.seat : isMove(command) ? command.seat : undefined;
  return seats.find(({ number, account }) => (seat ? seat === number : 'account' in by && by.account === account));
}

/** A command that the viewer sees, with the parts changed that it does not: who relays it, and what is whispered. */
function disguised(dice: Dice, game: Game, viewer: Viewer, command: Command): Command {
  const author = authorOf(game, command);
  if (!author?.account || author.number === viewer) return command;
  if (command.type === 'say' && command.channel === 'WHISPER' && command.to !== viewer)
    return { ...command, text: 'other words' };
  if (!isMove(command) || !dice.chance(0.3)) return command;
  return command.seat && author.present
    ? { ...command, by: account(author.account), seat: undefined }
    : { ...command, by: account(game.host.account), seat: author.number };
}

/** Whether the rules keep a command from the viewer. Written from the rules, and not from what the product tells. */
export function isSecret(game: Game, viewer: Viewer, command: Command): boolean {
  const seat = seatOfViewer(game, viewer);
  if (seat && authorOf(game, command) === seat) return false;
  const circleOf = (one?: Seat) => (one?.alive && one.role ? roleOf(rulesOf(game), one.role).circle : undefined);
  const inCircle = circleOf(seat) !== undefined && circleOf(seat) === circleOf(authorOf(game, command));
  switch (command.type) {
    case 'act':
    case 'retract': {
      const { isInstant, isBallot, effects } = abilityOf(rulesOf(game), command.ability);
      if (!isInstant || command.type === 'retract') return !(isBallot && inCircle);
      return effects.every(
        ({ part, primitive, on, options }) =>
          part !== 'do' ||
          (!['expose', 'denounce'].includes(primitive) &&
            !options.to &&
            (on === 'self' || (on === 'target' && !command.targets.some((target) => target === viewer)))),
      );
    }
    case 'say':
      if (command.channel === 'MODERATOR') return command.to !== viewer;
      return ['MAFIA', 'TEAM'].includes(command.channel)
        ? !inCircle
        : command.channel === 'DEAD' && seat?.alive !== false;
    case 'ready':
      return game.phase.kind === 'NIGHT';
    case 'leaveGame':
    case 'joinGame':
      return authorOf(game, command)?.alive === false;
    default:
      return ['moderate', 'look', 'writeWill'].includes(command.type);
  }
}

/** The facts that the rules let the viewer know once a phase has ended, in no order. */
export function entitlement(game: Game, viewer: Viewer, events: readonly GameEvent[]): string {
  const { toldRole, secondRole, health, counters, briefing, knowsRolesInPlay } = seatOfViewer(game, viewer) ?? {};
  const news = events.flatMap((event): unknown[] => {
    if (event.type === 'VerdictReached') return [event.leader];
    if (event.type === 'Exposed' || event.type === 'Denounced') return [event];
    if (event.type === 'SeatDied') {
      const { role, will } = game.seats[event.seat - 1]!;
      const shown = event.hidden ? [] : [will, game.header.settings.revealRolesOnDeath && role];
      return [[event.seat, ...shown.filter(Boolean)]];
    }
    if (event.type === 'Briefed' || event.type === 'Silenced' || event.type === 'AbilityGranted') {
      return event.seat === viewer ? [{ ...event, actor: null }] : [];
    }
    if (event.type === 'AbilityUsed' && event.seat === viewer) return [event.order];
    if (event.type === 'MessageSent') return event.readers?.some((reader) => reader === viewer) ? [event.text] : [];
    return event.type === 'Learned' && event.seat === viewer ? [event.finding] : [];
  });
  return JSON.stringify([
    game.phase,
    game.ending,
    game.seats.map(({ alive, location, present, role }) => [
      alive,
      location,
      (alive || game.ending) && present,
      game.ending && role,
    ]),
    [
      toldRole,
      secondRole,
      health,
      counters?.cards ?? 0,
      counters?.plans ?? 0,
      briefing,
      knowsRolesInPlay && game.rolesInPlay,
    ],
    news.map((fact) => JSON.stringify(fact)).sort(),
  ]);
}

/** Another deal that tells the viewer the same: some of the roles that it does not know change seats, or change. */
export function twinDeal(dice: Dice, dealt: Game, viewer: Viewer): string[] {
  const me = seatOfViewer(dealt, viewer);
  const roles = dealt.seats.map(({ role }) => role);
  const unknown = dealt.seats
    .filter((seat) => seat !== me && !me?.briefing[seat.number])
    .map(({ number }) => number - 1);
  const swap = (i: number, j: number) => ([roles[i], roles[j]] = [roles[j]!, roles[i]!]);
  const double = unknown.find((i) => dealt.seats[i]!.toldRole === me?.toldRole && roles[i] !== me.role);
  if (me && double !== undefined) swap(me.number - 1, double);
  for (let swaps = dice.between(0, 3); swaps > 0 && unknown.length > 0; swaps--) {
    swap(dice.pick(unknown), dice.pick(unknown));
  }
  const law = rulesOf(dealt).roles.flatMap(({ code, faction }) => (faction === 'LAW' ? [code] : []));
  for (const i of unknown) {
    if (law.includes(roles[i]!) && !me?.knowsRolesInPlay && dice.chance(0.15)) roles[i] = dice.pick(law);
  }
  return roles;
}

/** Secret commands for a twin: some of the original's, fresh ones with chance `novelty`, and deaths of another cause. */
function* secrets(dice: Dice, twin: Game, original: readonly Trial[], novelty: number): Iterable<Command> {
  for (const { command } of original) if (!dice.chance(novelty)) yield command;
  for (const seat of twin.seats) {
    const by = issuerOf(seat);
    const moves = movesOf(twin, seat);
    if (moves.length > 0 && dice.chance(novelty)) yield { ...randomOrder(dice, dice.pick(moves)), by };
    if (dice.chance(0.1))
      yield { type: 'say', channel: seat.alive ? dice.pick(['MAFIA', 'TEAM']) : 'DEAD', text: 'a secret', by };
    if (dice.chance(0.1)) yield { type: 'ready', ready: true, by };
    if (dice.chance(0.1)) yield { type: 'say', channel: 'MODERATOR', text: 'a question', by };
    if (dice.chance(novelty / 4)) yield { type: 'writeWill', text: 'a secret will', by };
    if (!seat.alive && dice.chance(0.3)) {
      yield seat.present ? { type: 'leaveGame', by } : { type: 'joinGame', name: seat.name, entropy: null, by };
    }
  }
  if (dice.chance(0.2)) yield { type: 'look', seat: null, by: { kind: 'admin' } };
  for (const { number } of living(twin)) {
    const dies = !original.at(-1)!.game.seats[number - 1]!.alive;
    if (dies && dice.chance(0.8))
      yield { type: 'moderate', seat: number, ruling: 'REMOVE', by: account(twin.host.account) };
  }
}

export interface TwinStep {
  readonly twin: Trial;
  /** The same command in the original game; none for a secret one. */
  readonly original?: Trial;
}

/**
 * Plays one phase of a twin: the commands that the viewer sees, and other secret ones. Gives nothing if the viewer
 * would then be entitled to tell the games apart.
 */
export function twinPhase(
  dice: Dice,
  viewer: Viewer,
  starts: { original: Game; twin: Game },
  phase: readonly Trial[],
  novelty: number,
): TwinStep[] | undefined {
  const steps: TwinStep[] = [];
  const last = phase.at(-1)!;
  let game = starts.twin;
  const play = (cause: Cause, original?: Trial): boolean => {
    const twin = trial(game, cause);
    if (twin instanceof Refusal) return false;
    steps.push({ twin, original });
    game = twin.game;
    return true;
  };
  const isOver = () => game.phase.index > starts.twin.phase.index;

  for (const command of secrets(dice, starts.twin, phase, novelty)) {
    if (isSecret(game, viewer, command)) play({ command, at: game.lastCommandAt });
    if (isOver()) return undefined;
  }
  for (const [i, original] of phase.entries()) {
    const before = phase[i - 1]?.game ?? starts.original;
    if (isSecret(before, viewer, original.command)) continue;
    if (isOver()) return undefined;
    if (play({ command: disguised(dice, game, viewer, original.command), at: original.at }, original)) continue;
    if (viewer !== null && authorOf(before, original.command)?.number === viewer)
      throw new Error('Refused in the twin');
    return undefined;
  }
  if (!isOver() && !play({ command: { type: 'advancePhase', by: account(game.host.account) }, at: last.at }, last))
    return undefined;
  const ending = steps.at(-1)!;
  const same = steps.every(
    ({ twin, original }) =>
      !original ||
      (original !== last && !original.events.some(({ type }) => type === 'AbilityUsed')) ||
      entitlement(twin.game, viewer, twin.events) === entitlement(original.game, viewer, original.events),
  );
  return same && ending.twin.at === last.at ? steps : undefined;
}
