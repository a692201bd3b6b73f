import { numbersOf, type Quota } from '#domain';
import type { Snapshot } from '../snapshot.js';
import { Cast, type State } from './cast.js';
import { DRIFTS, LISTED } from './habits.js';
import { exactly, type Inference } from './inference.js';
import type { Profile } from './profile.js';

/** Some seats, and the deck that their roles were drawn from. */
type Deck = Pick<Quota, 'seats' | 'deck'>;

/** What the roles were drawn from, if the viewer knows. A known list is a deck that was dealt whole. */
export function decksOf({ ruleset, header, view: { rolesInPlay, seats } }: Snapshot): readonly Deck[] | undefined {
  if (rolesInPlay) return [{ seats: rolesInPlay.length, deck: rolesInPlay }];
  return header.minSeats < header.maxSeats ? ruleset.defaultLists.get(seats.length) : undefined;
}

const casts = new WeakMap<object, Cast>();

/** One game's viewers share their list, and so their cast. */
export function castOf(snapshot: Snapshot, profile: Profile): Cast {
  const decks = decksOf(snapshot);
  const key = snapshot.view.rolesInPlay ?? decks ?? profile;
  const known = casts.get(key);
  if (known?.profile === profile) return known;
  const cast = new Cast(profile, decks?.flatMap(({ deck }) => deck) ?? profile.roles.map(({ code }) => code));
  casts.set(key, cast);
  return cast;
}

const copiesOf = (codes: readonly string[], role: string): number =>
  codes.reduce((count, code) => count + Number(code === role), 0);

const dealtAs =
  (role: string) =>
  ({ dealt }: State): boolean =>
    dealt.code === role;

/**
 * Adds what is known of the list. It comes after the evidence on single seats, since a seat that can have been dealt only
 * one role is then taken out of the counts. No other seat holds one of the roles in `accountedFor`.
 */
export function weighList(inference: Inference, cast: Cast, snapshot: Snapshot, accountedFor: readonly string[]): void {
  if (cast.isFluid) return weighLoosely(inference, snapshot);
  const placed: string[] = [];
  const open = numbersOf(snapshot.view.seats).filter((seat) => {
    const role = inference.dealtTo(seat);
    return role === undefined || !placed.push(role);
  });
  const vacant = cast.roles.map(({ code }) => code).filter((code) => !accountedFor.includes(code));
  const list = new OpenSeats(inference, open, vacant, placed);
  const decks = decksOf(snapshot);
  if (decks) list.drawFrom(decks);
  else list.guess(cast);
  const priors = cast.states.map(({ dealt }) => list.priors.get(dealt.code) ?? 0);
  for (const seat of open) inference.weigh(seat, ({ index }) => priors[index] ?? 0);
}

/** Any seat may have changed, so the list only makes its roles likelier than the others. */
function weighLoosely(inference: Inference, snapshot: Snapshot): void {
  const listed = decksOf(snapshot)?.flatMap(({ deck }) => deck) ?? [];
  for (const seat of numbersOf(snapshot.view.seats))
    inference.weigh(seat, ({ now }) => copiesOf(listed, now.code) + DRIFTS.unknown);
}

/** The seats whose roles as dealt are still in doubt. */
class OpenSeats {
  readonly priors = new Map<string, number>();

  constructor(
    private readonly inference: Inference,
    private readonly open: readonly number[],
    private readonly vacant: readonly string[],
    private readonly placed: readonly string[],
  ) {}

  drawFrom(decks: readonly Deck[]): void {
    // Where decks share a role, nobody can tell which of them a seat drew from, so they count as one.
    const counted = decks.reduce<Deck[]>((apart, next) => {
      const joined = [next, ...apart.filter(({ deck }) => deck.some((role) => next.deck.includes(role)))];
      const seats = joined.reduce((sum, one) => sum + one.seats, 0);
      return [...apart.filter((one) => !joined.includes(one)), { seats, deck: joined.flatMap(({ deck }) => deck) }];
    }, []);
    const largest = counted.reduce((most, deck) => (deck.seats > most.seats ? deck : most));
    for (const deck of counted) this.draw(deck, deck === largest);
  }

  guess({ roles }: Cast): void {
    const { inference, open, placed, priors } = this;
    const vacant = roles.filter(({ code }) => this.vacant.includes(code));
    const repeating = vacant.filter(({ most }) => most > 1).length;
    for (const { code, most, stance } of vacant) {
      if (most > 1) priors.set(code, 1 / repeating);
      else if (!placed.includes(code)) {
        priors.set(code, LISTED[stance] / (1 - LISTED[stance]) / open.length);
        inference.count(open, dealtAs(code), [1, 1, 0]);
      }
    }
  }

  /** A count that follows from the others would be heard twice, so the largest deck leaves one out. */
  private draw({ seats, deck }: Deck, largest: boolean): void {
    const { inference, open, placed, priors } = this;
    const toDraw = seats - placed.filter((code) => deck.includes(code)).length;
    const left = this.vacant
      .map((role) => ({ role, copies: copiesOf(deck, role) - copiesOf(placed, role) }))
      .filter(({ copies }) => copies > 0)
      .sort((a, b) => b.copies - a.copies);
    if (toDraw <= 0) return;

    const whole = left.reduce((sum, { copies }) => sum + copies, 0) === toDraw;
    const implied = whole && (largest || toDraw === open.length) ? left[0]?.role : undefined;
    if (!whole && !largest) inference.count(open, ({ dealt }) => deck.includes(dealt.code), exactly(toDraw));
    for (const { role, copies } of left) {
      priors.set(role, copies);
      if (role === implied || (!whole && toDraw === 1)) continue;
      inference.count(open, dealtAs(role), whole ? exactly(copies) : withoutReplacement(copies));
    }
  }
}

/** How much rarer each count of a role is than it would be if every card drawn went back into the deck. */
function withoutReplacement(copies: number): number[] {
  const weights = [1];
  for (let drawn = 0, weight = 1; drawn <= copies; drawn++) weights.push((weight *= 1 - drawn / copies));
  return weights;
}
