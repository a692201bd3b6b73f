import { type Game, isClosed, isModerator, isRunning, seatOf } from '#domain';
import { type Audience, audienceOf, type Snapshot } from '#projections';
import { ApiError } from '../errors.js';
import type { Caller } from '../identity/caller.js';
import { GameView } from './presenters/game-view.js';
import { Privileges } from './presenters/privileges.js';
import type { LiveGame } from './runtime/live-game.js';

/** Whose view of a game a caller reads: its own, a seat's that it is entitled to, or the dispatches. */
export class Viewpoint {
  private constructor(
    readonly live: LiveGame,
    readonly caller: Caller,
    /** Null: the caller's own. */
    readonly borrowed: number | null,
    private readonly ofDispatches = false,
  ) {}

  static own(live: LiveGame, caller: Caller): Viewpoint {
    return new Viewpoint(live, caller, null);
  }

  static of(live: LiveGame, caller: Caller, seat: number | null | undefined): Viewpoint {
    const { game } = live;
    if (seat == null || seatOf(game, caller.id)?.number === seat) return Viewpoint.own(live, caller);
    if (!caller.admin && !isModerator(game, caller.id)) {
      throw new ApiError('FORBIDDEN', 'game.viewIsSecret');
    }
    requireSeat(game, seat);
    return new Viewpoint(live, caller, seat);
  }

  static dispatches(live: LiveGame, caller: Caller): Viewpoint {
    if (!isModerator(live.game, caller.id)) throw new ApiError('FORBIDDEN', 'game.moderatorOnly');
    return new Viewpoint(live, caller, null, true);
  }

  /** Whether the caller read this as the moderator, and has handed the office on (H4). */
  get hasLapsed(): boolean {
    const { live, caller, borrowed, ofDispatches } = this;
    return (borrowed !== null || ofDispatches) && !caller.admin && !isModerator(live.game, caller.id);
  }

  /** Whether a cursor is from before a seat, or the moderator's office, passed to or from the caller. */
  isBeforeHandover(cursor: string): boolean {
    return this.borrowed === null && !this.ofDispatches && this.live.chronicle.isBeforeHandover(this.caller.id, cursor);
  }

  get audience(): Audience {
    if (this.ofDispatches) return 'dispatches';
    return this.borrowed ?? audienceOf(this.live.game, this.caller.id);
  }

  /** Whether the admin's look must be recorded before it sees any more (T19). */
  get owesLook(): boolean {
    if (!this.caller.admin || this.borrowed === null) return false;
    const { phase, looks } = this.live.game;
    return isRunning(phase) && !looks.includes(this.borrowed);
  }

  view(audience = this.audience): GameView {
    const { live, caller, borrowed } = this;
    const id = borrowed === null ? live.id : `${live.id}/seat/${borrowed}`;
    const { chronicle, game } = live;
    const closed = game.ending !== null && isClosed(game, Date.now());
    const privileges =
      borrowed === null ? new Privileges(chronicle.ruleset, game, chronicle.read, audience, caller.admin) : undefined;
    return new GameView(id, chronicle.snapshotOf(audience), closed, privileges);
  }
}

export function requireSeat({ seats }: Game, seat: number): void {
  if (!seats[seat - 1]) throw new ApiError('ILLEGAL_MOVE', 'seat.noSuchSeat', { seat }).with({ rule: 'T2' });
}

/** The answer to a command. A repeated one succeeds even for a caller who has gone since, and must tell it no more. */
export function viewAfterCommand(live: LiveGame, caller: Caller): GameView {
  const last = caller.admin ? undefined : live.chronicle.snapshotAtDepartureOf(caller.id);
  return last ? new GameView(live.id, last, false) : Viewpoint.own(live, caller).view();
}

export const replayed = (phase: number, snapshot: Snapshot): GameView =>
  new GameView(`${snapshot.header.id}/replay/${phase}/${snapshot.audience}`, snapshot, false);
