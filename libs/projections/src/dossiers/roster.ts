import { NOIR_QUOTAS, type Quota, type Role } from '#domain';
import type { Snapshot } from '../snapshot.js';
import { type File, inGang, knowsGang } from './files.js';
import { exactly, Inquest } from './inquest.js';

/** How often a list that a moderator keeps secret is taken to hold each role that cannot repeat. */
const LISTED = { MAFIA: 0.75, NEUTRAL: 0.45, LAW: 1, TOWN: 1 };

/** What the roles were drawn from, if the viewer knows. A known list is a deck that was dealt whole. */
function decksOf({ header, view: { rolesInPlay, seats } }: Snapshot): readonly Omit<Quota, 'faction'>[] | undefined {
  if (rolesInPlay) return [{ seats: rolesInPlay.length, deck: rolesInPlay }];
  return header.minSeats < header.maxSeats ? NOIR_QUOTAS.get(seats.length) : undefined;
}

/** How many seats the Mafia were dealt, or the most that they can have been. */
export function mafiaDealt(snapshot: Snapshot): number {
  const mafia = snapshot.ruleset.roles.filter(({ faction }) => faction === 'MAFIA').map(({ code }) => code);
  const dealt = decksOf(snapshot)?.map(({ seats, deck }) =>
    Math.min(seats, deck.filter((code) => mafia.includes(code)).length),
  );
  return dealt?.reduce((sum, count) => sum + count) ?? mafia.length;
}

/** Opens an inquest with what is known of the roles in play, and of the seats whose role is certain. */
export function openInquest(snapshot: Snapshot, files: readonly File[]): Inquest {
  const decks = decksOf(snapshot);
  const placed = placedRoles(files);
  const dealt = ({ code }: Role): boolean => decks?.some(({ deck }) => deck.includes(code)) ?? true;
  const roles = snapshot.ruleset.roles.filter((role) => dealt(role) || placed.includes(role.code));
  const inquest = new Inquest(roles, files.length);
  const open = files.filter(({ held }) => held.length === 0).map(({ seat }) => seat);
  const briefed = knowsGang(snapshot);
  const vacant = roles.filter((role) => !(briefed && inGang(role)));

  const priors = new Map<Role, number>();
  if (decks) for (const quota of decks) drawFrom(inquest, quota, vacant, placed, open, priors);
  else guessList(inquest, vacant, placed, open, priors);

  const weights = roles.map((role) => priors.get(role) ?? 0);
  for (const { seat, held } of files) {
    const certain = held.at(-1);
    inquest.weigh(seat, certain ? ({ code }) => Number(code === certain) : (_, i) => weights[i] ?? 0);
  }
  return inquest;
}

/** The roles as dealt of the seats whose role is certain. A second Boss was dealt as the Son (C18). */
function placedRoles(files: readonly File[]): string[] {
  const placed = files.flatMap(({ held }) => held[0] ?? []);
  return placed.map((code, i) => (code === 'boss' && placed.indexOf(code) < i ? 'son' : code));
}

const copiesOf = (codes: readonly string[], role: Role): number =>
  codes.reduce((count, code) => count + Number(code === role.code), 0);

function drawFrom(
  inquest: Inquest,
  { seats, deck }: Omit<Quota, 'faction'>,
  vacant: readonly Role[],
  placed: readonly string[],
  open: readonly number[],
  priors: Map<Role, number>,
): void {
  const toDraw = seats - placed.filter((code) => deck.includes(code)).length;
  const left = vacant
    .map((role) => ({ role, copies: copiesOf(deck, role) - copiesOf(placed, role) }))
    .filter(({ copies }) => copies > 0)
    .sort((a, b) => b.copies - a.copies);
  const [commonest] = left;
  if (toDraw <= 0 || !commonest) return;

  const whole = left.reduce((sum, { copies }) => sum + copies, 0) === toDraw;
  const { faction } = commonest.role;
  // A count that follows from the others is left out, since it would be heard twice.
  const implied = whole && (toDraw === open.length || faction === 'LAW') ? commonest.role : undefined;
  if (!whole && faction !== 'LAW') inquest.countSide(open, faction, exactly(toDraw));
  for (const { role, copies } of left) {
    priors.set(role, copies);
    if (role === implied || (!whole && toDraw === 1)) continue;
    inquest.countRole(open, role, whole ? exactly(copies) : withoutReplacement(copies));
  }
}

/** How much rarer each count of a role is than it would be if every card drawn went back into the deck. */
function withoutReplacement(copies: number): number[] {
  const weights = [1];
  for (let drawn = 0, weight = 1; drawn <= copies; drawn++) weights.push((weight *= 1 - drawn / copies));
  return weights;
}

function guessList(
  inquest: Inquest,
  vacant: readonly Role[],
  placed: readonly string[],
  open: readonly number[],
  priors: Map<Role, number>,
): void {
  const repeating = vacant.filter(({ repeats }) => repeats).length;
  for (const role of vacant) {
    const listed = LISTED[role.faction];
    if (role.repeats) priors.set(role, 1 / repeating);
    else if (!placed.includes(role.code)) {
      priors.set(role, listed / (1 - listed) / open.length);
      inquest.countRole(open, role, [1, 1, 0]);
    }
  }
}
