import { ascending, fullHealth, guisesOf, isRunning, numbersOf, type Order, type Role, roleOf, seatAt } from '#domain';
import type { Notice } from '../notices.js';
import type { Snapshot } from '../snapshot.js';
import { type Clue, type File, filesOf } from './files.js';
import * as habits from './habits.js';
import { type Inquest, SIDES } from './inquest.js';
import { mafiaDealt, openInquest } from './roster.js';
import { Succession } from './succession.js';

export interface RoleOdds {
  readonly role: string;
  readonly chance: number;
}

const ROUNDS = 40;
const DEADLY_GUESSES = ['rifle', 'punish', 'bloodbath'];
const DEADLY_DAMAGE = 2;
/** Stands for "never", where a zero would let one wrong assumption undo all the other evidence. */
const UNHEARD_OF = 1e-4;

/** For each seat, the chance of each of the ruleset's roles, sorted by role. */
export function oddsOf(snapshot: Snapshot): RoleOdds[][] {
  const codes = ascending(snapshot.ruleset.roles.map(({ code }) => code));
  const { phase, seats } = snapshot.view;
  if (!isRunning(phase)) {
    return seats.map(({ role: shown }) =>
      codes.map((role) => ({ role, chance: shown === null ? 1 / codes.length : Number(role === shown) })),
    );
  }
  const deduction = new Deduction(snapshot);
  deduction.allowForTips();
  const { roles } = deduction.inquest;
  return deduction
    .solve(ROUNDS)
    .map((row) => codes.map((role) => ({ role, chance: row[roles.findIndex(({ code }) => code === role)] ?? 0 })));
}

/** All that a viewer of a running game has been told, as one inquest. A caller may add evidence of its own. */
export class Deduction {
  readonly files: readonly File[];
  readonly inquest: Inquest;
  /** Only where there is a Son. */
  private readonly succession: Succession | undefined;
  private readonly rifleKills: { readonly target: number; readonly guess: string | undefined }[] = [];
  private readonly punished: number[] = [];
  private orders: readonly Order[] = [];

  constructor(private readonly snapshot: Snapshot) {
    this.files = filesOf(snapshot);
    this.inquest = openInquest(snapshot, this.files);
    this.succession = this.inPlay('son') && new Succession(snapshot, this.files);

    for (const file of this.files) if (file.held.length === 0) this.weighClues(file);
    for (const notice of snapshot.notices()) this.weighNotice(notice);
    this.weighSurvivors();
  }

  /** For each seat, the chance that it now holds each of the inquest's roles. More rounds are more exact. */
  solve(rounds: number): number[][] {
    const odds = this.inquest.solve(rounds);
    const { succession, files, snapshot } = this;
    if (!succession) return odds;
    const [son = 0, boss = 0] = ['son', 'boss'].map((role) => this.inquest.roles.findIndex((r) => r.code === role));
    odds.forEach((row, i) => {
      const succeeded = (row[son] ?? 0) * succession.chance(seatAt(files, i + 1), snapshot.view.phase.index);
      row[son] = (row[son] ?? 0) - succeeded;
      row[boss] = (row[boss] ?? 0) + succeeded;
    });
    return odds;
  }

  /** A deadly guess is seldom made without a tip. Not for a caller that weighs the claims, and so the tips, itself. */
  allowForTips(): void {
    for (const target of this.punished) this.inquest.weighSide(target, habits.PUNISHED);
    for (const { target, guess } of this.rifleKills) {
      this.inquest.weigh(target, ({ code }) => (code === guess ? habits.TIPPED_OFF : 1));
    }
  }

  private inPlay(role: string): Role | undefined {
    return this.inquest.roles.find(({ code }) => code === role);
  }

  private livingIn(phase: number): number[] {
    return numbersOf(this.snapshot.view.seats.filter(({ diedIn }) => (diedIn ?? Infinity) >= phase));
  }

  private weighClues(file: File): void {
    const { inquest, snapshot } = this;
    const { seat, clues } = file;
    const diedIn = seatAt(snapshot.view.seats, seat).diedIn ?? Infinity;
    if (this.succession?.rulesOut(file)) inquest.weigh(seat, ({ code }) => Number(code !== 'son'));

    const nights = new Map<number, Clue[]>();
    for (const clue of clues) {
      const { phase, likelihood, sighting } = clue;
      const succeeded = this.succession?.chance(file, phase) ?? 0;
      const asBoss = succeeded && succeeded * likelihood(roleOf(snapshot.ruleset, 'boss'));
      const asSon = (role: Role): number => asBoss + (1 - succeeded) * likelihood(role);
      if (sighting && phase <= diedIn) nights.set(phase, [...(nights.get(phase) ?? []), clue]);
      else inquest.weigh(seat, (role) => (role.code === 'son' ? asSon(role) : likelihood(role)));
    }
    if (nights.size > 0 && snapshot.view.self?.role === 'vigilante') inquest.weighSide(seat, habits.LOOKED_INTO);
    for (const sightings of nights.values()) this.weighAppearance(seat, sightings);
  }

  /** One night's sightings of a seat are all of one apparent role, which may not be its own (N7). */
  private weighAppearance(seat: number, sightings: readonly Clue[]): void {
    const { roles } = this.snapshot.ruleset;
    const looksLike = (role: Role): number => sightings.reduce((all, { likelihood }) => all * likelihood(role), 1);
    const appeal = (role: Role): number => habits.CHOSEN_AS_MASK[SIDES[role.faction]];
    const anyMask =
      roles.reduce((sum, role) => sum + appeal(role) * looksLike(role), 0) /
      roles.reduce((sum, role) => sum + appeal(role), 0);
    const agent = this.inPlay('agent');
    const framed = agent ? habits.FRAMES_A_NIGHT / this.files.length : 0;
    const asFramed = agent ? framed * looksLike(agent) : 0;
    const playedCard = sightings.some(({ sighting }) => sighting === 'cardPlayer');
    const bluffed = playedCard ? habits.BLUFFED_BY_CARD_PLAYER : this.inPlay('joker') ? habits.BLUFFED : 0;

    this.inquest.weigh(seat, (role) => {
      const masked = 1 - (1 - bluffed) * (1 - (habits.MASKED[role.code] ?? 0));
      const unframed = masked * anyMask + (1 - masked) * looksLike(role);
      return role === agent ? unframed : asFramed + (1 - framed) * unframed;
    });
  }

  private get misled(): number {
    return ['agent', 'maniac', 'joker'].some((role) => this.inPlay(role)) ? habits.MISLED : UNHEARD_OF;
  }

  private weighNotice(notice: Notice): void {
    const byNight = notice.phase % 2 === 1;
    switch (notice.type) {
      case 'Compared': {
        const [first = 1, second = 1] = notice.seats;
        const [alike, opposed] = notice.equal ? [1, this.misled] : [this.misled, 1];
        return this.inquest.relate(first, second, [
          [alike, opposed, alike],
          [opposed, alike, alike],
          [alike, alike, alike],
        ]);
      }
      case 'SuspectsLearned':
        if (notice.ability === 'patrol') this.weighPatrol(notice);
        // Whoever is killed by night is likely to bear the killer's trace (N38).
        else if (notice.victim === null || (seatAt(this.snapshot.view.seats, notice.victim).diedIn ?? 0) % 2 === 0)
          return;
        else this.inquest.countSide(notice.suspects, 'MAFIA', [1, 1.5]);
        return;
      case 'Died':
        if (byNight) this.inquest.weighSide(notice.seat, habits.KILLED_BY_NIGHT);
        return;
      case 'Moved':
        if (byNight && notice.location === 'HOSPITAL') this.inquest.weighSide(notice.seat, habits.WOUNDED_BY_NIGHT);
        return;
      case 'Verdict':
        if (notice.leader !== null) this.inquest.weighSide(notice.leader, habits.LEADS_THE_VOTE);
        return;
      case 'OrdersChanged':
        this.orders = notice.orders;
        return;
      case 'AbilityUsed':
        if (DEADLY_GUESSES.includes(notice.ability)) this.weighGuess(notice);
    }
  }

  /** Nobody is told whether a guess was right, but a target that lives through a deadly one says much. */
  private weighGuess({ ability, targets: [target = 1], phase }: Notice<'AbilityUsed'>): void {
    const { header, view } = this.snapshot;
    if (fullHealth(header.settings) > DEADLY_DAMAGE) return;
    const guess = this.orders.find((order) => order.ability === ability)?.roles[0];
    const died = seatAt(view.seats, target).diedIn === phase;
    if (ability === 'punish') this.punished.push(target);
    if (died && ability === 'rifle') this.rifleKills.push({ target, guess });
    // N41: a punishment also falls on those of the Law whom the role named has for guises.
    const mistaken = ability === 'punish' && guess ? guisesOf(header.settings, guess) : [];
    this.inquest.weigh(target, ({ code, faction }) => {
      const hits = code === guess || (faction === 'LAW' && mistaken.includes(code));
      const dies = habits.DIES_OF_GUESS[hits ? 'right' : 'wrong'];
      return died ? dies : 1 - dies;
    });
  }

  /** N36: a list is as likely as the share of the living Mafia that it holds. */
  private weighPatrol({ suspects, phase }: Notice<'SuspectsLearned'>): void {
    const { inquest, misled } = this;
    const living = this.livingIn(phase);
    const dead = numbersOf(this.snapshot.view.seats).filter((seat) => !living.includes(seat));
    inquest.countSide(suspects, 'MAFIA', [misled, 1, 2, 3]);
    // With no Mafia left, any list is as likely as any other.
    const blind = suspects.length / Math.max(1, living.length - 1) / misled;
    const dealt = mafiaDealt(this.snapshot);
    const byDeadMafia = Array.from({ length: dealt + 1 }, (_, gone) => (gone < dealt ? 1 / (dealt - gone) : blind));
    if (dead.length > 0) inquest.countSide(dead, 'MAFIA', byDeadMafia);
  }

  /** The game goes on, so nobody has won (N72, C22). */
  private weighSurvivors(): void {
    const { inquest } = this;
    const living = this.livingIn(Infinity);
    if (this.succession) return;
    inquest.countSide(living, 'EVIL', [UNHEARD_OF, 1]);
    const half = Math.ceil(living.length / 2);
    if (half > mafiaDealt(this.snapshot) || inquest.roles.some(({ faction }) => faction === 'NEUTRAL')) return;
    inquest.countSide(living, 'MAFIA', [...Array<number>(half).fill(1), UNHEARD_OF]);
  }
}
