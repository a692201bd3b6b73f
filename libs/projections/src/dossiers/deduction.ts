import { fullHealth, numbersOf, seatAt } from '#domain';
import type { Notice } from '../notices.js';
import type { View } from '../view.js';
import { hasDisguises, throughDisguises } from './appearance.js';
import { rolesBriefed } from './candidates.js';
import type { Cast, Relation, State } from './cast.js';
import { Changes } from './changes.js';
import { castOf, decksOf, weighList } from './decks.js';
import type { Clue, File, Files, Guess } from './files.js';
import * as habits from './habits.js';
import { Inference } from './inference.js';
import type { RoleProfile } from './profile.js';
import { roleIn } from './profiling.js';

/** Stands for "never", where a zero would let one wrong assumption undo all the other evidence. */
const UNHEARD_OF = 1e-4;

/** Each piece adds to every round of the inference, and a host's rules can bring thousands. */
const MOST_NEWS = 500;

const areOpposed = (a: RoleProfile, b: RoleProfile): boolean =>
  a.faction !== b.faction && a.faction !== 'NEUTRAL' && b.faction !== 'NEUTRAL';
const comparisons = (misled: number): Record<'equal' | 'unequal', Relation> => ({
  equal: (a, b) => (areOpposed(a, b) ? misled : 1),
  unequal: (a, b) => (areOpposed(a, b) ? 1 : misled),
});
const COMPARISONS = { disguised: comparisons(habits.MISLED), plain: comparisons(UNHEARD_OF) };

/** All that a viewer of a running game has been told, as one inference. A caller may add evidence of its own. */
export class Deduction {
  readonly cast: Cast;
  readonly inference: Inference;
  private readonly view: View;
  /** Only where a role can change. */
  private readonly changes: Changes | undefined;
  /** The role that the viewer takes itself for. */
  private readonly viewer: RoleProfile | undefined;

  constructor(private readonly files: Files) {
    const { snapshot, profile, seats } = files;
    const { view } = snapshot;
    this.view = view;
    this.cast = castOf(snapshot, profile);
    this.inference = new Inference(this.cast, seats.length);
    this.changes = this.cast.changes.length > 0 ? new Changes(this.cast, files) : undefined;
    this.viewer = view.self ? roleIn(profile, view.self.role) : undefined;

    const briefed = this.cast.isFluid ? [] : rolesBriefed(files);
    for (const file of seats) this.weighFile(file, briefed);
    weighList(this.inference, this.cast, snapshot, briefed);
    for (const notice of files.news.slice(-MOST_NEWS)) this.weighNews(notice);
    for (const guess of files.guesses) this.weighGuess(guess);
    this.weighSurvivors();
  }

  /** A deadly guess is seldom made without a tip. Not for a caller that weighs the claims, and so the tips, itself. */
  allowForTips(): void {
    const { inference, viewer } = this;
    for (const { target, role, phase } of this.files.guesses.filter((guess) => this.isDeadly(guess))) {
      if (viewer?.stance === 'town') inference.weighStance(target, habits.STRUCK_BY_THE_TOWN);
      else if (viewer?.stance === 'gang' && this.diedIn(target) === phase) {
        inference.weigh(target, ({ now }) => (now.code === role ? habits.TIPPED_OFF : 1));
      }
    }
  }

  private diedIn(seat: number): number {
    return seatAt(this.view.seats, seat).diedIn ?? Infinity;
  }

  /** The last phase that a seat has begun alive. Its role has not changed since. */
  private lastPhaseOf(seat: number): number {
    return Math.min(this.diedIn(seat), this.view.phase.index);
  }

  private livingIn(phase: number): number[] {
    return numbersOf(this.view.seats.filter(({ diedIn }) => (diedIn ?? Infinity) >= phase));
  }

  /** Evidence about the role that a seat held as a phase began, which may have changed before that, or after. */
  private weighRole(seat: number, phase: number, likelihood: Clue['likelihood']): void {
    const { inference, changes } = this;
    const last = this.lastPhaseOf(seat);
    if (!changes || phase >= last) return inference.weigh(seat, ({ now }) => likelihood(now));
    const [then, now] = [changes.chancesIn(phase), changes.chancesIn(last)];
    inference.weigh(seat, (state) => {
      if (state.dealt === state.now || phase === 0) return likelihood(state.dealt);
      const changed = Math.min(0.99, (then[state.index] ?? 0) / (now[state.index] || 1));
      const either = changed * likelihood(state.now) + (1 - changed) * likelihood(state.dealt);
      // It may have held a third role then.
      return state.indirect ? Math.max(either, habits.DRIFTS.indirect) : either;
    });
  }

  private weighFile(file: File, briefed: readonly string[]): void {
    const { inference, changes, cast } = this;
    const { seat, since } = file;
    const clues = cast.isFluid ? file.clues.filter(({ phase }) => phase >= since) : file.clues;
    const own = seat === this.files.snapshot.seat;
    for (const { kind, phase, likelihood } of clues) if (kind === 'certain') this.weighRole(seat, phase, likelihood);
    if (briefed.length > 0 && !own && !clues.some(({ kind, phase }) => kind === 'certain' && phase === 0)) {
      inference.weigh(seat, ({ dealt }) => Number(!briefed.includes(dealt.code)));
    }
    if (changes) {
      const chances = changes.chancesIn(this.lastPhaseOf(seat));
      inference.weigh(seat, ({ index }) => chances[index] ?? 0);
      if (own) this.weighSelf(file, changes);
      else this.weighSilence(file);
    }

    if (clues.every(({ kind }) => kind === 'certain')) return;

    const sightings = new Map<number, Clue[]>();
    for (const clue of clues) {
      const { phase, likelihood, kind } = clue;
      if (kind === 'true') this.weighRole(seat, phase, likelihood);
      else if (kind !== 'certain') sightings.set(phase, [...(sightings.get(phase) ?? []), clue]);
    }
    if (file.guises.size > 0 && this.viewer?.stance === 'town') inference.weighStance(seat, habits.LOOKED_INTO);
    sightings.forEach((seen, phase) => {
      if (phase <= this.diedIn(seat))
        return this.weighRole(seat, phase, throughDisguises(cast, this.view.seats.length, seen));
      // Nobody disguises the dead, but a role's own looks stay.
      for (const { likelihood } of seen)
        this.weighRole(seat, phase, ({ appearsAs }) => likelihood(roleIn(cast.profile, appearsAs)));
    });
  }

  /** A seat is told of each change of its own role, and an heir is told who it is when its offer comes. */
  private weighSelf({ seat, clues, since }: File, changes: Changes): void {
    const last = this.lastPhaseOf(seat);
    const latest = clues.findLast(({ kind }) => kind === 'certain');
    const offered = this.cast.changes.filter((change) => change.cause === 'offer' && changes.isDue(change, last) === 1);
    const wouldKnow = ({ dealt }: State): boolean =>
      since === 0 && offered.some(({ from }) => from === dealt.code && from !== dealt.toldAs);
    this.inference.weigh(seat, (state) => (wouldKnow(state) ? 0 : (latest?.likelihood(state.now) ?? 1)));
  }

  /** The viewer would have been briefed, had the seat taken one of the roles that it follows. */
  private weighSilence({ seat, held }: File): void {
    const { viewer, view, files } = this;
    if (!viewer?.follows.length || files.snapshot.seat === null || this.diedIn(seat) <= view.toldIn) return;
    // Another role may be told that it is the viewer's, and then be briefed on nobody.
    if (seatAt(files.seats, files.snapshot.seat).held.length === 0) return;
    this.weighRole(seat, this.lastPhaseOf(files.snapshot.seat), ({ code }) =>
      held.includes(code) || !viewer.follows.includes(code) ? 1 : UNHEARD_OF ** 2,
    );
  }

  private weighNews(notice: Files['news'][number]): void {
    const { inference } = this;
    const byNight = notice.phase % 2 === 1;
    switch (notice.type) {
      case 'Compared': {
        const [first, second, third] = notice.seats;
        const { equal, unequal } = hasDisguises(this.cast) || this.changes ? COMPARISONS.disguised : COMPARISONS.plain;
        if (first && second && !third && first !== second)
          inference.relate(first, second, notice.equal ? equal : unequal);
        return;
      }
      case 'SuspectsLearned':
        return this.weighSuspects(notice);
      case 'Died':
        if (byNight) inference.weighStance(notice.seat, habits.KILLED_BY_NIGHT);
        return;
      case 'Moved':
        if (byNight && notice.location === 'HOSPITAL') inference.weighStance(notice.seat, habits.WOUNDED_BY_NIGHT);
        return;
      case 'Verdict':
        if (notice.leader !== null) inference.weighStance(notice.leader, habits.LEADS_THE_VOTE);
    }
  }

  private weighSuspects({ ability, victim, suspects, phase }: Notice<'SuspectsLearned'>): void {
    const list = this.files.profile.abilities.get(ability)?.suspects;
    if (list?.kind === 'lineup') this.weighLineup(suspects, phase, (role) => list.fits(role) > 0);
    // Whoever is killed by night is likely to bear the killer's trace.
    else if (list?.kind === 'traces' && victim !== null && this.diedIn(victim) % 2 === 1) {
      this.inference.count(suspects, ({ now }) => now.stance === 'gang', [1, 1.5]);
    }
  }

  /** One of the list was drawn from among some roles, so it is as likely as the share of their living that it holds. */
  private weighLineup(suspects: readonly number[], phase: number, among: (role: RoleProfile) => boolean): void {
    const { inference } = this;
    const misled = hasDisguises(this.cast) ? habits.MISLED : UNHEARD_OF;
    const living = this.livingIn(phase);
    const dead = numbersOf(this.view.seats).filter((seat) => !living.includes(seat));
    const sought = ({ now }: State): boolean => among(now);
    inference.count(suspects, sought, [misled, 1, 2, 3]);
    // With none of them left, any list is as likely as any other.
    const blind = suspects.length / Math.max(1, living.length - 1) / misled;
    const dealt = this.mostDealt(among);
    const byDead = Array.from({ length: dealt + 1 }, (_, gone) => (gone < dealt ? 1 / (dealt - gone) : blind));
    if (dead.length > 0) inference.count(dead, sought, byDead);
  }

  /** How many seats were dealt such a role, or the most that can have been. */
  private mostDealt(among: (role: RoleProfile) => boolean): number {
    const roles = this.cast.roles.filter(among);
    const dealt = decksOf(this.files.snapshot)?.map(({ seats, deck }) =>
      Math.min(seats, deck.filter((code) => roles.some((role) => role.code === code)).length),
    );
    return Math.min(
      this.view.seats.length,
      (dealt ?? roles.map(({ most }) => most)).reduce((sum, count) => sum + count, 0),
    );
  }

  private isDeadly({ ability }: Guess): boolean {
    return (ability.guess?.damage ?? 0) >= fullHealth(this.view.header.settings);
  }

  /** Nobody is told whether a guess was right, but a target that lives through a deadly one says much. */
  private weighGuess(guess: Guess): void {
    const { ability, target, role, phase } = guess;
    if (!this.isDeadly(guess)) return;
    this.weighRole(target, phase, (held) => {
      const dies = habits.DIES_OF_GUESS[ability.guess?.hits(role, held, this.view.header.settings) ? 'right' : 'wrong'];
      return this.diedIn(target) === phase ? dies : 1 - dies;
    });
  }

  /** The game goes on, so nobody has won. */
  private weighSurvivors(): void {
    const { inference, cast } = this;
    const living = this.livingIn(Infinity);
    // Victory waits for the answer to an offer.
    if (cast.profile.victoryWaits || cast.changes.some(({ cause }) => cause === 'offer')) return;
    const hostile = ({ now }: State): boolean => now.hostile;
    const dead = this.view.seats.length - living.length;
    const dealt = this.mostDealt((role) => role.hostile);
    if (dead >= dealt - 1) inference.count(living, hostile, [UNHEARD_OF, 1]);
    const half = Math.ceil(living.length / 2);
    const [gang, rival] = cast.sides.filter((side) => side.hostile);
    if (gang?.stance !== 'gang' || !gang.winsAtHalf || rival || half > dealt) return;
    inference.count(living, hostile, [...Array<number>(half).fill(1), UNHEARD_OF]);
  }
}
