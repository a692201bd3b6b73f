import type { Command } from './commands.js';
import type { Draft } from './draft.js';
import { requireModerator, requireSeat, requireUnfinished } from './guards.js';
import { forbidden, illegal } from './refusal.js';
import { type Game, isBarred, type Seat, seatOf } from './state.js';
import { requireTableRule, tableRulesOf } from './table-rules.js';
import { MINUTE } from './time.js';
import { isRunning } from './vocabulary.js';

const HOST_SILENCE = 10 * MINUTE;
const TIME_TO_OBJECT = 2 * MINUTE;
const FEWEST_REQUESTS = 2;

type Human = Seat & { readonly account: string };

/** Those who may become the host. Who among the dead is present is a secret (H7). */
function candidates(game: Game): Human[] {
  const mustLive = tableRulesOf(game).hostOffice && isRunning(game.phase);
  return game.seats.filter(
    (seat): seat is Human =>
      seat.account !== null && seat.account !== game.host.account && seat.present && (seat.alive || !mustLive),
  );
}

const makeHost = (draft: Draft, rule: string, { account, name }: Human): void =>
  draft.emit('HostChanged', rule, { account, name });

/** After the seats have changed: a seated host who has left is followed by the lowest seat (T14). */
export function settleHost(draft: Draft): void {
  const { game } = draft;
  if (game.header.moderated) return;
  const heir = seatOf(game, game.host.account)?.seemsPresent ? undefined : candidates(game)[0];
  if (heir) makeHost(draft, 'T14', heir);
  else if (game.hostRequests.length > 0) countRequests(draft, game.hostRequests);
}

/** Whether everybody can tell from a command that a living seated host is at the table (H4). */
export function showsHost(game: Game, command: Command): boolean {
  const { by } = command;
  if (by.kind !== 'account' || by.account !== game.host.account || !seatOf(game, by.account)?.alive) return false;
  switch (command.type) {
    case 'say':
      return command.channel === 'PUBLIC';
    case 'ready':
      return game.phase.kind === 'DAY';
    case 'act':
    case 'retract':
    case 'writeWill':
    case 'joinGame':
      return false;
    default:
      return true;
  }
}

export function clearRequests(draft: Draft): void {
  draft.emit('HostRequestsChanged', 'H4', { accounts: [], passesAt: null });
}

/** From when a player may ask for the office. */
export const takeHostFrom = (game: Game): number =>
  seatOf(game, game.host.account)?.alive ? game.hostHeardAt + HOST_SILENCE : game.clock.beganAt;

/** The host's own `takeHost` does no more than any public command of the host's: it clears the requests. */
export function takeHost(draft: Draft, { by }: Command<'takeHost'>): void {
  const { game, at } = draft;
  const { account, alive } = requireSeat(game, by);
  if (game.header.moderated || account === null) throw forbidden('H4', 'hosting.officeIsModerators');
  requireTableRule(game, 'hostOffice', 'H4');
  requireUnfinished(game);
  if (!alive) throw illegal('H4', 'seat.youAreDead');

  const asker = candidates(game).find((seat) => seat.account === account);
  if (!asker) return;
  if (!seatOf(game, game.host.account)?.alive) return makeHost(draft, 'H4', asker);
  if (at < takeHostFrom(game)) throw illegal('H4', 'hosting.hostIsHere');
  if (!game.hostRequests.includes(account)) countRequests(draft, [...game.hostRequests, account]);
}

function countRequests(draft: Draft, asked: readonly string[]): void {
  const { game, at } = draft;
  const voters = candidates(game);
  const askers = asked.flatMap((account) => voters.find((seat) => seat.account === account) ?? []);
  const carried = askers.length >= FEWEST_REQUESTS && 2 * askers.length > voters.length;
  // By night the host can send nothing public, so it gets time to object.
  const waits = carried && game.phase.kind === 'NIGHT';
  const passesAt = waits ? (game.hostPassesAt ?? at + TIME_TO_OBJECT) : null;
  if (askers.length !== game.hostRequests.length || passesAt !== game.hostPassesAt) {
    draft.emit('HostRequestsChanged', 'H4', { accounts: askers.map(({ account }) => account), passesAt });
  }
  if (carried && !waits && askers[0]) makeHost(draft, 'H4', askers[0]);
}

export function passOfficeIfDue(draft: Draft): void {
  const { game, at } = draft;
  if (game.hostPassesAt === null || at < game.hostPassesAt) return;
  const heir = candidates(game).find(({ account }) => account === game.hostRequests[0]);
  if (heir) makeHost(draft, 'H4', heir);
  else clearRequests(draft);
}

export function handOffice(draft: Draft, { by, account, name }: Command<'handOffice'>): void {
  const { game } = draft;
  requireModerator(game, by);
  requireTableRule(game, 'hostOffice', 'H4');
  requireUnfinished(game);
  if (account === game.host.account) return;
  if (seatOf(game, account) || game.formerPlayers.includes(account)) throw illegal('H4', 'hosting.heirHeldSeat');
  if (isBarred(game, account)) throw illegal('H5', 'hosting.heirBarred');
  draft.emit('OfficeHanded', 'H4', { account, name });
}
