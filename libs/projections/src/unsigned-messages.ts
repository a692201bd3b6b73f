import { type Game, type Seat, seatAt, type TextId } from '#domain';
import { ERASED, type Notice } from './notices.js';

/**
 * An unsigned message that went blank together with a player's name would show who had sent it (T16). So until the
 * game ends, every one that an erased player could have written reads as erased, whoever wrote it.
 */
export class UnsignedMessages {
  private readonly bodies = new Map<Notice<'Message'>, string>();
  /** The latest phase in which an erased player left the table. */
  private leftIn: number | undefined;

  constructor(private readonly read: (id: TextId) => string) {}

  noteLeaving({ phase, seats }: Game, seat: number): void {
    if (this.isErasedPlayer(seatAt(seats, seat))) this.leftIn = phase.index;
  }

  /** `game` is as the command that sends the message found it. */
  hideIfNeeded(message: Notice<'Message'>, game: Game): void {
    if (message.senderName !== null) return;
    // A note waits for the morning, so its author may have left since. A call arrives at once.
    const left = message.channel === 'JOKER' && this.leftIn === game.phase.index;
    if (!left && !game.seats.some((seat) => this.isErasedPlayer(seat))) return;
    this.bodies.set(message, message.body);
    Object.assign(message, { body: ERASED });
  }

  restore(): void {
    for (const [message, body] of this.bodies) Object.assign(message, { body });
    this.bodies.clear();
  }

  private isErasedPlayer({ alive, present, name }: Seat): boolean {
    return alive && present && this.read(name) === ERASED;
  }
}
