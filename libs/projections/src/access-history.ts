import { type Game, isMember, isModerator, isShutOut, seatOf } from '#domain';
import { cursorAt, isPublicCursor } from './cursors.js';
import type { Audience } from './notices.js';

export function audienceOf(game: Game, account: string): Audience {
  return isModerator(game, account) ? 'moderator' : (seatOf(game, account)?.number ?? 'spectator');
}

/** Whether an account may watch with no join code. */
const isAdmitted = (game: Game, account: string): boolean =>
  !isShutOut(game, account) && (game.header.listed || isMember(game, account));

const accountsAt = ({ host, seats }: Game): string[] => [host, ...seats].flatMap(({ account }) => account ?? []);

/** When what each account may read of a game last changed, as a count of the public notices by then. */
export class AccessHistory {
  /** A seat or the moderator's office passed to or from the account. */
  private readonly handovers = new Map<string, number>();
  /** The account lost the right to watch. */
  private readonly departures = new Map<string, number>();

  /** Called after each command that changed the seats. */
  note(before: Game, after: Game, publicCount: number): void {
    // Until the deal everybody has the same notices.
    const dealt = before.rolesInPlay.length > 0;
    for (const account of new Set([...accountsAt(before), ...accountsAt(after)])) {
      if (dealt && audienceOf(before, account) !== audienceOf(after, account)) this.handovers.set(account, publicCount);
      if (isAdmitted(before, account) && !isAdmitted(after, account)) this.departures.set(account, publicCount);
    }
  }

  /**
   * Whether an account may have got a cursor from other notices than those that it reads now. Going on from it would
   * leave out a new seat's past, or take nothing back of an old seat's.
   */
  isBeforeHandover(game: Game, account: string, cursor: string): boolean {
    const isItsOwn = !isPublicCursor(cursor) && audienceOf(game, account) !== 'spectator';
    return !isItsOwn && cursor < cursorAt(this.handovers.get(account) ?? 0, 0);
  }

  /** How many public notices an account had when it lost the right to watch; nothing if it has that right. */
  countAtDeparture(game: Game, account: string): number | undefined {
    return isAdmitted(game, account) ? undefined : (this.departures.get(account) ?? 1);
  }
}
