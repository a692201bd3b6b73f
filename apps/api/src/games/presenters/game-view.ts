import { type Channel, channelsOf, type Header, type Outcome, type Phase, type Settings } from '#domain';
import { isCursor, type Notice, type SeatView, type Snapshot } from '#projections';
import { ApiError } from '../../errors.js';
import type { Nullable } from '../inputs.js';
import { presentDossiers, type PresentedDossier } from './dossiers.js';
import { Self } from './self.js';

type Identified<T> = T & { readonly id: string };
type Page = Nullable<{ after: string; first: number; before: string; last: number }>;

export const presentPhase = (gameId: string, phase: Phase): Identified<Phase> => ({
  id: `${gameId}/phase/${phase.index}`,
  ...phase,
});

export function checkedCursor(typed: string): string {
  const cursor = typed.trim();
  if (!isCursor(cursor)) throw new ApiError('BAD_USER_INPUT', 'game.badCursor');
  return cursor;
}

/** The API's form of a `Snapshot`. It works out only what is selected, and the costly parts once for all who share it. */
export class GameView {
  private cachedSelf: Self | undefined;
  private cachedDossiers: PresentedDossier[] | undefined;

  constructor(
    readonly id: string,
    private readonly snapshot: Snapshot,
    private readonly standing: { readonly admin: boolean; readonly closed: boolean },
  ) {}

  private get header(): Header {
    return this.snapshot.header;
  }

  get gameId(): string {
    return this.header.id;
  }

  get ruleset(): string {
    return this.header.ruleset;
  }

  get title(): string | null {
    return this.snapshot.title;
  }

  get series(): string | null {
    return this.header.series ?? null;
  }

  get minSeats(): number {
    return this.header.minSeats;
  }

  get maxSeats(): number {
    return this.header.maxSeats;
  }

  get moderated(): boolean {
    return this.header.moderated;
  }

  get arranged(): boolean {
    return this.header.arranged;
  }

  get listed(): boolean {
    return this.header.listed;
  }

  get commitment(): string {
    return this.header.commitment;
  }

  get settings(): Identified<Settings> {
    return { id: `${this.gameId}/settings`, ...this.header.settings };
  }

  get viewer(): string {
    if (this.standing.admin) return 'ADMIN';
    if (this.snapshot.audience === 'moderator') return 'MODERATOR';
    return this.snapshot.seat === null ? 'SPECTATOR' : 'PLAYER';
  }

  get isHost(): boolean {
    const { audience, view } = this.snapshot;
    return audience === 'moderator' || audience === view.hostSeat;
  }

  get hostName(): string {
    return this.snapshot.view.hostName;
  }

  get phase(): Identified<Phase> {
    return presentPhase(this.gameId, this.snapshot.view.phase);
  }

  get seats(): Identified<Omit<SeatView, 'ready' | 'diedIn' | 'ballot'> & { ready: boolean | null }>[] {
    const { seats, phase } = this.snapshot.view;
    return seats.map(({ number, name, persona, bot, present, alive, location, role, ready }) => ({
      id: `${this.id}/${number}`,
      number,
      name,
      persona,
      bot,
      present,
      alive,
      location,
      role,
      ready: phase.kind === 'NIGHT' ? null : ready,
    }));
  }

  get rolesInPlay(): readonly string[] | null {
    return this.snapshot.view.rolesInPlay;
  }

  get ballots(): { seat: number; target: number | null }[] {
    const voters = this.snapshot.view.seats.filter(({ ballot }) => ballot !== null);
    return voters.map(({ number, ballot }) => ({ seat: number, target: ballot }));
  }

  get winners(): readonly number[] | undefined {
    return this.snapshot.view.ending?.winners;
  }

  get outcome(): Outcome | undefined {
    return this.snapshot.view.ending?.outcome;
  }

  get closesAt(): number | undefined {
    return this.snapshot.view.ending?.closesAt;
  }

  get rematch(): string | null {
    return this.snapshot.view.rematch;
  }

  get channels(): Channel[] {
    const { audience, knowledge, ruleset } = this.snapshot;
    if (this.standing.closed) return [];
    if (audience === 'moderator') return ['PUBLIC'];
    return knowledge ? channelsOf(ruleset, knowledge) : [];
  }

  get me(): Self | null {
    const { knowledge } = this.snapshot;
    return knowledge && (this.cachedSelf ??= new Self(this.id, this.snapshot, knowledge));
  }

  get dossiers(): PresentedDossier[] {
    return (this.cachedDossiers ??= presentDossiers(this.id, this.snapshot));
  }

  get cursor(): string {
    return this.snapshot.view.cursor;
  }

  notices({ after, first, before, last }: Page): Notice[] {
    const { snapshot } = this;
    if ((first ?? 0) < 0 || (last ?? 0) < 0) throw new ApiError('BAD_USER_INPUT', 'lists.negativeCount');
    const from = after == null ? 0 : snapshot.countUpTo(checkedCursor(after), true);
    const bound = before == null ? snapshot.noticeCount : snapshot.countUpTo(checkedCursor(before), false);
    const to = Math.min(bound, from + (first ?? Infinity));
    return snapshot.notices(Math.max(from, to - (last ?? Infinity)), to);
  }
}
