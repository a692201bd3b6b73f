import {
  deadlineRange,
  decide,
  dueAt,
  type Game,
  type Intent,
  type Issuer,
  Refusal,
  type Ruleset,
  type Ruling,
  rulingsOf,
  tableRulesOf,
  takeHostFrom,
  type TimeRange,
} from '#domain';
import { withDeadlines } from '../schedule.js';

/** Stands for a name or an account that is nobody's. */
const ANYBODY = '';

/**
 * What an account can do in a game now, besides its moves. Each command is tried on the rules, so the two agree. A
 * refusal is slow, so what cannot succeed is not tried.
 */
export class Powers {
  private readonly at: number;
  private readonly by: Issuer;
  private readonly isHost: boolean;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly game: Game,
    account: string,
  ) {
    // A deadline that has just passed is about to bring a new view.
    this.at = Math.min(Date.now(), dueAt(game) - 1);
    this.by = { kind: 'account', account };
    this.isHost = game.host.account === account;
  }

  get rematch(): boolean {
    return this.game.ending !== null && this.may({ type: 'offerRematch', gameId: ANYBODY });
  }

  get pause(): boolean {
    return this.hostMay({ type: 'pause' });
  }

  get resume(): boolean {
    return this.game.pause !== null && this.may({ type: 'resume' });
  }

  get setDeadline(): TimeRange | null {
    const range = this.isHost ? deadlineRange(this.game, this.at) : null;
    return range && this.may({ type: 'setDeadline', endsAt: range.earliest }) ? range : null;
  }

  get clearDeadline(): boolean {
    return this.hostMay({ type: 'setDeadline', endsAt: null });
  }

  get takeHostFrom(): number | null {
    const { game } = this;
    if (game.header.moderated || !this.may({ type: 'takeHost' }, { ...game, hostHeardAt: -Infinity })) return null;
    return this.isHost ? game.hostHeardAt : takeHostFrom(game);
  }

  get handOffice(): boolean {
    return this.hostMay({ type: 'handOffice', account: ANYBODY, name: ANYBODY });
  }

  get endGame(): boolean {
    return this.hostMay({ type: 'endGame' });
  }

  get readmit(): boolean {
    return this.hostMay({ type: 'readmit', account: this.game.barred[0]?.account ?? null });
  }

  get removeSeat(): number[] {
    if (this.game.phase.kind !== 'LOBBY') return [];
    return this.seatsFor(({ number }) => ({ type: 'removeSeat', seat: number }));
  }

  get handSeat(): number[] {
    const account = this.game.header.moderated ? ANYBODY : null;
    return this.seatsFor(({ number }) => ({ type: 'handSeat', seat: number, account, name: ANYBODY }));
  }

  get mute(): number[] {
    if (!this.game.header.moderated) return [];
    return this.seatsFor(({ number, muted }) => ({ type: 'mute', seat: number, muted: !muted }));
  }

  get actFor(): number[] {
    if (!this.game.header.moderated) return [];
    // Tried in a pause, where readiness ends nothing.
    const paused = { ...this.game, pause: { since: this.at, endsAt: null } };
    return this.seatsFor(({ number, ready }) => ({ type: 'ready', seat: number, ready: !ready }), paused);
  }

  get rulings(): { ruling: Ruling; seats: number[] }[] {
    if (!this.game.header.moderated) return [];
    return rulingsOf(this.ruleset, tableRulesOf(this.game))
      .map((ruling) => ({ ruling, seats: this.seatsFor(({ number }) => ({ type: 'moderate', seat: number, ruling })) }))
      .filter(({ seats }) => seats.length > 0);
  }

  private seatsFor(intent: (seat: Game['seats'][number]) => Intent, game = this.game): number[] {
    return this.isHost ? game.seats.filter((seat) => this.may(intent(seat), game)).map(({ number }) => number) : [];
  }

  private hostMay(intent: Intent): boolean {
    return this.isHost && this.may(intent);
  }

  /** Whether it would be accepted, and change something. */
  private may(intent: Intent, game = this.game): boolean {
    const { ruleset, at, by } = this;
    try {
      return decide(ruleset, game, { command: withDeadlines(game, { ...intent, by }, at), at }).length > 0;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }
}
