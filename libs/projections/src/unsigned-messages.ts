import { type Game, type GameEvent, type Seat, seatAt, type TextId } from '#domain';
import { ERASED, type Notice } from './notices.js';

/**
 * An unsigned message that went blank together with a player's name would show who had sent it (T16). So until the
 * game ends, every one that an erased account could have written reads as erased, whoever wrote it.
 */
export class UnsignedMessages {
  private readonly bodies = new Map<Notice<'Message'>, string>();
  /** The latest phase in which an erased player left the table, or an erased moderator its office. */
  private leftIn: number | undefined;

  constructor(private readonly read: (id: TextId) => string) {}

  /** `game` is as the event found it. */
  note(event: GameEvent, game: Game): void {
    const playerLeft = event.type === 'PlayerLeft' || event.type === 'SeatHanded';
    const erasedLeft = playerLeft
      ? this.isErasedPlayer(seatAt(game.seats, event.seat))
      : event.type === 'OfficeHanded' && this.hasErasedModerator(game);
    if (erasedLeft) this.leftIn = game.phase.index;
  }

  /** `game` is as the command that sends the message found it. */
  hideIfNeeded(message: Notice<'Message'>, game: Game): void {
    if (message.senderName !== null) return;
    // A note waits for the morning, so its author may have left since. A call arrives at once.
    const left = message.channel === 'JOKER' && this.leftIn === game.phase.index;
    if (!left && !this.hasErasedModerator(game) && !game.seats.some((seat) => this.isErasedPlayer(seat))) return;
    this.bodies.set(message, message.body);
    Object.assign(message, { body: ERASED });
  }

  restore(): void {
    for (const [message, body] of this.bodies) Object.assign(message, { body });
    this.bodies.clear();
  }

  /** A moderator may have written it for a seat (H9). */
  private hasErasedModerator({ header, host }: Game): boolean {
    return header.moderated && this.read(host.name) === ERASED;
  }

  private isErasedPlayer({ alive, present, name }: Seat): boolean {
    return alive && present && this.read(name) === ERASED;
  }
}
