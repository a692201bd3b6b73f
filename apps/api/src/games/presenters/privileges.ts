import { ascending, type Game, type Ruleset, type Ruling, type TextId } from '#domain';
import type { Audience } from '#projections';
import { invitationTo } from '../inputs.js';
import { barredNames } from '../seating.js';
import { Powers } from './powers.js';

export interface PendingRuling {
  readonly seat: number;
  readonly ruling: Ruling;
  readonly reason: string | null;
}

/**
 * What a caller has by its seat or office, and no notice tells. This alone of a view is read from the game's state, so
 * each getter says who gets it. A borrowed or replayed view has none.
 */
export class Privileges {
  constructor(
    private readonly ruleset: Ruleset,
    private readonly game: Game,
    private readonly read: (id: TextId) => string,
    private readonly audience: Audience,
    readonly admin: boolean,
  ) {}

  private get moderator(): boolean {
    return this.audience === 'moderator';
  }

  /** Null for a spectator. */
  private get account(): string | null {
    const { audience, game } = this;
    if (typeof audience === 'number') return game.seats[audience - 1]?.account ?? null;
    return this.moderator ? game.host.account : null;
  }

  /** Who is in a seat, for the moderator and the admin (H6, H12). */
  holderOf(seat: number): { account: string | null; name: string } | undefined {
    const holder = this.moderator || this.admin ? this.game.seats[seat - 1] : undefined;
    return holder && { account: holder.account, name: this.read(holder.name) };
  }

  get hostName(): string | undefined {
    return this.admin ? this.read(this.game.host.name) : undefined;
  }

  get barred(): string[] | null {
    return this.account === this.game.host.account ? barredNames(this.game, this.read) : null;
  }

  get invitation(): string | null {
    return this.account === null || this.game.header.listed ? null : invitationTo(this.game);
  }

  get chosenRoles(): string[] | null {
    const { setup, header } = this.game;
    // The deal tells the list to all, unless a moderator chose it and the ruleset keeps it secret.
    const isSecret = header.moderated && this.ruleset.rolesInPlayKnownTo !== undefined;
    return setup.roles && (this.moderator || !isSecret) ? ascending(setup.roles) : null;
  }

  get readiness(): Game['seats'] | null {
    return this.moderator ? this.game.seats : null;
  }

  get rulings(): PendingRuling[] | null {
    if (!this.moderator) return null;
    return this.game.seats.flatMap(({ number, rulings, reasons }) =>
      rulings.map((ruling) => {
        const reason = reasons[ruling];
        return { seat: number, ruling, reason: reason === undefined ? null : this.read(reason) };
      }),
    );
  }

  get powers(): Powers | null {
    const { account } = this;
    return account === null ? null : new Powers(this.ruleset, this.game, account);
  }
}

/** Changes whenever the moderator's `readiness` or `rulings` do. */
export const deskOf = ({ seats }: Game): string =>
  seats.map(({ ready, rulings }) => `${ready} ${rulings.join()}`).join();
