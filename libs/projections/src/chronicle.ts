import { ascending, type Decision, evolveAll, type Facts, type Game, type Ruleset, type TextId } from '#domain';
import { AccessHistory } from './access-history.js';
import { cursorAt } from './cursors.js';
import type { Delivery } from './delivery.js';
import { Inbox } from './inbox.js';
import type { Audience, Notice, Scene } from './notices.js';
import { MASKS, ownPresence } from './seat-news.js';
import { Snapshot } from './snapshot.js';
import { inTellingOrder, selfChanges, type Teller, TELLERS } from './telling.js';
import { UnsignedMessages } from './unsigned-messages.js';

const listsSeats = (told: readonly Delivery[]): boolean => told.some(({ content }) => content.type === 'SeatsChanged');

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
  private readonly access = new AccessHistory();
  private readonly unsigned: UnsignedMessages;

  /** `rules` is not called until the game exists. */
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
    const earlier = this.state;
    const deliveries = this.tell(decision, seal);
    const { game } = this;
    if (!earlier) this.inboxes.set('spectator', new Inbox(game.header, this.published));

    const phase = earlier?.phase.index ?? 0;
    if (game.phase.index > phase) {
      this.phaseEnds.push(new Map([...this.inboxes].map(([audience, { count }]) => [audience, count])));
    }
    const earlierPublished = this.published.length;
    for (const told of deliveries) {
      this.deliver(told, told.content.type === 'PhaseBegan' ? game.phase.index : phase, decision.at, earlier ?? game);
    }
    if (game.ending) this.unsigned.restore();
    if (earlier && listsSeats(deliveries)) this.access.note(earlier, game, this.published.length);
    return this.published.slice(earlierPublished);
  }

  isBeforeHandover(account: string, cursor: string): boolean {
    return this.access.isBeforeHandover(this.game, account, cursor);
  }

  noticesOf(audience: Audience): readonly Notice[] {
    return this.inboxOf(audience).notices;
  }

  snapshotOf(audience: Audience): Snapshot {
    return this.snapshot(audience, this.inboxOf(audience).count);
  }

  /** What a spectator knew when an account lost the right to watch; nothing if it has that right. */
  snapshotAtDepartureOf(account: string): Snapshot | undefined {
    const count = this.access.countAtDeparture(this.game, account);
    return count === undefined ? undefined : this.snapshot('spectator', count);
  }

  /** What a viewer knew just before the command that ended `phase`; nothing if that phase has not ended. */
  snapshotAtEndOf(phase: number, audience: Audience): Snapshot | undefined {
    const counts = this.phaseEnds[phase];
    const count = counts?.get(audience) ?? counts?.get('spectator');
    return count === undefined ? undefined : this.snapshot(audience, count);
  }

  private snapshot(audience: Audience, count: number): Snapshot {
    return new Snapshot(this.ruleset, this.game.header, this.title, audience, this.inboxOf(audience), count);
  }

  /** Evolves the game by a command, and gives what that tells, in order. */
  private tell(decision: Decision, seal: () => string): Delivery[] {
    const { state: earlier, read } = this;
    const atOnce: Delivery[] = [];
    let outcome: Delivery[] | undefined;
    const game = evolveAll(earlier, decision, (event, after, before) => {
      if (event.type === 'PhaseEnded' || event.type === 'RolesDealt') outcome = [];
      this.unsigned.note(event, before);
      const teller = TELLERS[event.type] as Teller<keyof Facts>;
      (outcome ?? atOnce).push(...teller(event, { before, after, read, seal }));
    });
    this.state = game;
    if (!earlier) return atOnce;

    const last = outcome ?? atOnce;
    const listed = listsSeats(atOnce) || listsSeats(last);
    const { type } = decision.command;
    last.push(...selfChanges(this.ruleset, earlier, game, decision.events));
    if (listed || type === 'leaveGame' || type === 'joinGame')
      last.push(...ownPresence(earlier, { after: game, read }, listed));
    return outcome ? [...atOnce, ...inTellingOrder(outcome)] : atOnce;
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
