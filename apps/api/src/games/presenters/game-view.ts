import {
  type Channel,
  channelsOf,
  type Header,
  isRunning,
  moderatorChannels,
  numbersOf,
  type Outcome,
  type Phase,
} from '#domain';
import type { Notice, SeatView, Snapshot } from '#projections';
import { presentDossiers, type PresentedDossier } from './dossiers.js';
import { type Page, pageOf } from './pages.js';
import type { Powers } from './powers.js';
import type { PendingRuling, Privileges } from './privileges.js';
import { Self } from './self.js';
import { presentRuleset, type RulesetView } from '../../catalogue/presenters.js';
import { type PresentedSettings, presentSettings } from '../../catalogue/settings.js';

type Identified<T> = T & { readonly id: string };
type PresentedSeat = Omit<SeatView, 'ready' | 'diedIn' | 'ballot' | 'sparing'> & {
  ready: boolean | null;
  account: string | null;
};

export const presentPhase = (gameId: string, phase: Phase): Identified<Phase> => ({
  id: `${gameId}/phase/${phase.index}`,
  ...phase,
});

/** The API's form of a `Snapshot`. It works out only what is selected, and the costly parts once for all who share it. */
export class GameView {
  private cachedSelf: Self | undefined;
  private cachedDossiers: PresentedDossier[] | undefined;

  constructor(
    readonly id: string,
    private readonly snapshot: Snapshot,
    private readonly closed: boolean,
    private readonly privileges?: Privileges,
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

  get rules(): RulesetView {
    return presentRuleset(this.snapshot.ruleset);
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

  get settings(): PresentedSettings {
    return presentSettings(`${this.gameId}/settings`, this.header.settings);
  }

  get viewer(): string {
    if (this.privileges?.admin) return 'ADMIN';
    if (this.snapshot.audience === 'moderator') return 'MODERATOR';
    return this.snapshot.seat === null ? 'SPECTATOR' : 'PLAYER';
  }

  get isHost(): boolean {
    const { audience, view } = this.snapshot;
    return audience === 'moderator' || audience === view.hostSeat;
  }

  get hostName(): string {
    return this.privileges?.hostName ?? this.snapshot.view.hostName;
  }

  get phase(): Identified<Phase> {
    return presentPhase(this.gameId, this.snapshot.view.phase);
  }

  get paused(): boolean {
    return this.snapshot.view.paused;
  }

  get hostRequests(): readonly number[] {
    return this.snapshot.view.hostRequests;
  }

  get hostPassesAt(): number | null {
    return this.snapshot.view.hostPassesAt;
  }

  get seats(): Identified<PresentedSeat>[] {
    const { seats, phase } = this.snapshot.view;
    return seats.map(({ number, name, persona, bot, present, muted, alive, location, role, ready }) => {
      const holder = this.privileges?.holderOf(number);
      return {
        id: `${this.id}/${number}`,
        number,
        name: holder?.name ?? name,
        account: holder?.account ?? null,
        persona,
        bot,
        present,
        muted,
        alive,
        location,
        role,
        ready: phase.kind === 'NIGHT' ? null : ready,
      };
    });
  }

  /** A seat whose player is away counts as ready (T14). */
  get waitingFor(): number[] | null {
    const { seats, phase } = this.snapshot.view;
    if (!isRunning(phase)) return [];
    const known = phase.kind === 'NIGHT' ? this.privileges?.readiness : seats;
    return known ? numbersOf(known.filter(({ alive, present, ready }) => alive && present && !ready)) : null;
  }

  get rulings(): PendingRuling[] | null {
    return this.privileges?.rulings ?? null;
  }

  get barred(): string[] | null {
    return this.privileges?.barred ?? null;
  }

  get invitation(): string | null {
    return this.privileges?.invitation ?? null;
  }

  get powers(): Powers | null {
    return this.privileges?.powers ?? null;
  }

  get chosenRoles(): string[] | null {
    return this.privileges?.chosenRoles ?? null;
  }

  get rolesInPlay(): readonly string[] | null {
    return this.snapshot.view.rolesInPlay;
  }

  get ballots(): { seat: number; target: number | null }[] {
    const voters = this.snapshot.view.seats.filter(({ ballot }) => ballot !== null);
    return voters.map(({ number, ballot }) => ({ seat: number, target: ballot }));
  }

  get sparing(): number[] {
    return numbersOf(this.snapshot.view.seats.filter(({ sparing }) => sparing));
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
    const { audience, knowledge, ruleset, view } = this.snapshot;
    if (this.closed) return [];
    if (audience === 'moderator')
      return moderatorChannels(
        view,
        view.seats.some(({ role }) => role !== null),
      );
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

  notices(page: Page): Notice[] {
    return pageOf(this.snapshot, page);
  }
}
