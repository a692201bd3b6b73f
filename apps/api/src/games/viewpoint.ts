import { type Game, isClosed, isModerator, isRunning, seatOf } from '#domain';
import { type Audience, audienceOf, type Snapshot } from '#projections';
import { ApiError } from '../errors.js';
import type { Caller } from '../identity/caller.js';
import { GameView } from './presenters/game-view.js';
import type { LiveGame } from './runtime/live-game.js';

/** Through whose eyes a caller reads a game: its own, or a seat's that it is entitled to. */
export class Viewpoint {
  private constructor(
    readonly live: LiveGame,
    readonly caller: Caller,
    /** Null: the caller's own. */
    readonly borrowed: number | null,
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

  get audience(): Audience {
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
    return new GameView(id, live.chronicle.snapshotOf(audience), {
      admin: caller.admin && borrowed === null,
      closed: live.game.ending !== null && isClosed(live.game, Date.now()),
    });
  }
}

export function requireSeat({ seats }: Game, seat: number): void {
  if (!seats[seat - 1]) throw new ApiError('ILLEGAL_MOVE', 'seat.noSuchSeat', { seat }).with({ rule: 'T2' });
}

export const replayed = (phase: number, snapshot: Snapshot): GameView =>
  new GameView(`${snapshot.header.id}/replay/${phase}/${snapshot.audience}`, snapshot, { admin: false, closed: false });
