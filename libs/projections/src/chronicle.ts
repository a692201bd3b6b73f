import {
  ascending,
  type Decision,
  evolveAll,
  type Facts,
  type Game,
  isModerator,
  isMember,
  isShutOut,
  type Ruleset,
  seatOf,
  type TextId,
} from '#domain';
import { cursorAt, isPublicCursor } from './cursors.js';
import type { Delivery } from './delivery.js';
import { Inbox } from './inbox.js';
import type { Audience, Notice, Scene } from './notices.js';
import { MASKS, ownPresence } from './seat-news.js';
import { Snapshot } from './snapshot.js';
import { inTellingOrder, selfChanges, type Teller, TELLERS } from './telling.js';
import { UnsignedMessages } from './unsigned-messages.js';

export function audienceOf(game: Game, account: string): Audience {
  return isModerator(game, account) ? 'moderator' : (seatOf(game, account)?.number ?? 'spectator');
}

/** Whether an account may watch with no join code. */
const isAdmitted = (game: Game, account: string): boolean =>
  !isShutOut(game, account) && (game.header.listed || isMember(game, account));

/** One game's state, and what each viewer has been told of it. */
export class Chronicle {
  /** How many private notices have been told, to anybody. No viewer may learn it. */
  privateCount = 0;
  private state: Game | undefined;
  private readonly published: Notice[] = [];
  private scene: Scene | undefined;
  /** A viewer shares the spectator's inbox until its first private notice. */
  private readonly inboxes = new Map<Audience, Inbox>();
  /** For each ended phase, how many notices each viewer had just before the command that ended it. */
  private readonly phaseEnds: ReadonlyMap<Audience, number>[] = [];
  /** For each account that a seat or the moderator's office passed to or from, the cursor at which it did. */
  private readonly handovers = new Map<string, string>();
  /** For each account that may no longer watch, how many public notices there were once it had gone. */
  private readonly departures = new Map<string, number>();
  private readonly unsigned: UnsignedMessages;

  /** `rules` is not asked until the game exists. */
  constructor(
    readonly read: (id: TextId) => string,
    private readonly rules: () => Ruleset,
  ) {
    this.unsigned = new UnsignedMessages(read);
  }

  get exists(): boolean {
    return this.state !== undefined;
  }

  get ruleset(): Ruleset {
    return this.rules();
  }

  get game(): Game {
    if (!this.state) throw new Error('The game has not been created');
    return this.state;
  }

  private get title(): string | null {
    const { title } = this.game.header;
    return title === undefined ? null : this.read(title);
  }

  /** Takes in a command and its events; `seal` gives the seal after the last of them. Returns the public notices. */
  record(decision: Decision, seal: () => string): Notice[] {
    const { state: earlier, read } = this;
    const atOnce: Delivery[] = [];
    let outcome: Delivery[] | undefined;
    let listedSeats = false;
    const game = evolveAll(earlier, decision, (event, after, before) => {
      if (event.type === 'PhaseEnded' || event.type === 'RolesDealt') outcome = [];
      if (event.type === 'PlayerLeft') this.unsigned.noteLeaving(before, event.seat);
      const tell = TELLERS[event.type] as Teller<keyof Facts>;
      const told = tell(event, { before, after, read, seal });
      listedSeats ||= told.some(({ content }) => content.type === 'SeatsChanged');
      (outcome ?? atOnce).push(...told);
    });
    this.state = game;
    if (earlier) (outcome ?? atOnce).push(...selfChanges(earlier, game));
    else this.inboxes.set('spectator', new Inbox(game.header, this.published));
    if (earlier && (listedSeats || ['leaveGame', 'joinGame'].includes(decision.command.type))) {
      (outcome ?? atOnce).push(...ownPresence(earlier, { after: game, read }, listedSeats));
    }

    const phase = earlier?.phase.index ?? 0;
    if (game.phase.index > phase) {
      this.phaseEnds.push(new Map([...this.inboxes].map(([audience, { count }]) => [audience, count])));
    }
    const earlierPublished = this.published.length;
    for (const told of outcome ? [...atOnce, ...inTellingOrder(outcome)] : atOnce) {
      this.deliver(told, told.content.type === 'PhaseBegan' ? game.phase.index : phase, decision.at, earlier ?? game);
    }
    if (game.ending) this.unsigned.restore();
    if (earlier && earlier.rolesInPlay.length > 0) this.noteHandover(earlier, decision);
    if (earlier && listedSeats) this.noteDepartures(earlier, game);
    return this.published.slice(earlierPublished);
  }

  /**
   * Whether an account may have got a cursor from another list than the one that it reads now. The notices after it
   * would then leave out its new seat's past, or take nothing back of its old one's.
   */
  isBeforeHandover(account: string, cursor: string): boolean {
    const isItsOwn = !isPublicCursor(cursor) && audienceOf(this.game, account) !== 'spectator';
    return !isItsOwn && cursor < (this.handovers.get(account) ?? '');
  }

  noticesOf(audience: Audience): readonly Notice[] {
    return this.inboxOf(audience).notices;
  }

  snapshotOf(audience: Audience): Snapshot {
    const inbox = this.inboxOf(audience);
    return new Snapshot(this.ruleset, this.game.header, this.title, audience, inbox, inbox.count);
  }

  /** What a spectator knew when an account lost the right to watch; nothing if it has that right. */
  snapshotAtDepartureOf(account: string): Snapshot | undefined {
    if (isAdmitted(this.game, account)) return undefined;
    const count = this.departures.get(account) ?? 1;
    return new Snapshot(this.ruleset, this.game.header, this.title, 'spectator', this.inboxOf('spectator'), count);
  }

  /** What a viewer knew just before the command that ended `phase`; nothing if that phase has not ended. */
  snapshotAtEndOf(phase: number, audience: Audience): Snapshot | undefined {
    const counts = this.phaseEnds[phase];
    const count = counts?.get(audience) ?? counts?.get('spectator');
    return count === undefined
      ? undefined
      : new Snapshot(this.ruleset, this.game.header, this.title, audience, this.inboxOf(audience), count);
  }

  private noteDepartures(before: Game, after: Game): void {
    for (const { account } of [before.host, ...before.seats]) {
      if (account && isAdmitted(before, account) && !isAdmitted(after, account)) {
        this.departures.set(account, this.published.length);
      }
    }
  }

  private noteHandover({ seats, host }: Game, { events }: Decision): void {
    for (const event of events) {
      if (event.type !== 'SeatHanded' && event.type !== 'OfficeHanded') continue;
      const holder = event.type === 'SeatHanded' ? seats[event.seat - 1]?.account : host.account;
      for (const account of [holder, event.account]) {
        if (account) this.handovers.set(account, cursorAt(this.published.length, 0));
      }
    }
  }

  private inboxOf(audience: Audience): Inbox {
    const inbox = this.inboxes.get(audience) ?? this.inboxes.get('spectator');
    if (!inbox) throw new Error('The game has not been created');
    return inbox;
  }

  private deliver({ to, content }: Delivery, phase: number, at: number, before: Game): void {
    if (content.type === 'SeatsChanged') {
      this.scene = { ruleset: this.ruleset, names: content.names, masks: content.masked ? MASKS : undefined };
    }
    const scene = (this.scene ??= { ruleset: this.ruleset, names: [] });
    const noticeAt = (cursor: string): Notice => ({ cursor, phase, at, scene, ...content });
    if (to === 'everybody') return void this.published.push(noticeAt(cursorAt(this.published.length + 1, 0)));

    for (const audience of to) this.deliverTo(audience, noticeAt, before);
    if (!before.header.moderated || to.length === 0) return;
    const recipients = ascending(to.filter((audience) => typeof audience === 'number'));
    this.deliverTo('dispatches', (cursor) => ({ recipients, ...noticeAt(cursor) }), before);
  }

  private deliverTo(audience: Audience, noticeAt: (cursor: string) => Notice, before: Game): void {
    const inbox = this.inboxes.get(audience) ?? new Inbox(before.header, this.published);
    this.inboxes.set(audience, inbox);
    const notice = inbox.addPrivate(noticeAt);
    if (notice.type === 'Message') this.unsigned.hideIfNeeded(notice, before);
    this.privateCount += 1;
  }
}
