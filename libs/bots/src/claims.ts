import { type Faction, type Intent, type Role, seatAt } from '#domain';
import { Deduction } from '#projections';
import { Beliefs } from './beliefs.js';
import { pick } from './bot.js';
import { isEvil } from './hearsay.js';
import type { Mind } from './mind.js';
import { isAccused } from './tactics/tactic.js';

type Claim = Intent<'claim'>;

const ACCUSES_AT = 0.55;
const VOUCHES_BELOW = 0.04;
const NAMES_A_ROLE_AT = 0.6;
const CLAIMS_A_DAY = 3;
/** From this day on, what an investigator knows is worth more than its secrecy. */
const COMES_OUT_ON_DAY = 2;
const LIES = { accuses: 0.3, covers: 0.25, poses: 0.6 };
const FINDINGS = new Set(['Answered', 'Compared', 'GuisesLearned', 'RoleLearned', 'SuspectsLearned']);

const ofFaction = (about: number, faction: Faction): Claim => ({ type: 'claim', about, role: null, faction });
const ofRole = (about: number, role: string): Claim => ({ type: 'claim', about, role, faction: null });

const lawfulFaction = ({ snapshot }: Mind): Faction =>
  snapshot.ruleset.roles.find(({ faction }) => !isEvil(faction))?.faction ?? 'TOWN';

/** A role that only one seat can hold is worth claiming, since a false claim to it can be contradicted. */
const isOffice = ({ faction, repeats, takesItselfFor }: Role): boolean =>
  !isEvil(faction) && !repeats && !takesItselfFor;

/** What it says as the day opens. */
export function openingClaims(mind: Mind): Claim[] {
  return mind.faction === 'MAFIA' ? [...tips(mind), ...lies(mind)] : testimony(mind);
}

/** What it says when the vote is going against it. */
export function defence(mind: Mind): Claim[] {
  const { me, role } = mind;
  if (!mind.leads(me) || mind.hearsay.said(me, me)) return [];
  if (!isEvil(mind.faction)) return isOffice(role) ? [ofRole(me, role.code)] : [];
  const cover = pick(vacantOffices(mind), mind.random);
  return cover && mind.random() < LIES.poses ? [ofRole(me, cover)] : [];
}

function vacantOffices({ snapshot: { ruleset, view } }: Mind): string[] {
  const offices = ruleset.roles.filter(isOffice).map(({ code }) => code);
  return offices.filter((code) => view.rolesInPlay?.includes(code) && !view.seats.some(({ role }) => role === code));
}

/** The strangers that it has looked into, and what its own evidence says: to pass hearsay on would count it twice. */
function ownFindings(mind: Mind): { seats: number[]; beliefs: Beliefs } | undefined {
  const looked = mind.snapshot.notices().some((notice) => notice.phase > 0 && FINDINGS.has(notice.type));
  if (!looked) return undefined;
  const deduction = new Deduction(mind.snapshot);
  const seats = mind.strangers.filter((seat) => {
    const { held, evidence } = seatAt(deduction.files, seat);
    return held.length === 0 && evidence.some(({ type }) => FINDINGS.has(type));
  });
  return { seats, beliefs: new Beliefs(deduction) };
}

/** The truth as it knows it, by faction: a role named would only help the Killer aim. */
function testimony(mind: Mind): Claim[] {
  const findings = ownFindings(mind);
  if (!findings) return [];
  const { seats, beliefs } = findings;
  const { me, role, hearsay } = mind;
  const accusations = mind
    .rank(seats, (seat) => beliefs.evil(seat), ACCUSES_AT)
    .filter((seat) => mind.beliefs.evil(seat) > ACCUSES_AT / 2)
    .map((seat) => ofFaction(seat, 2 * beliefs.mafia(seat) > beliefs.evil(seat) ? 'MAFIA' : 'NEUTRAL'));
  const cleared = seats.filter((seat) => beliefs.evil(seat) < VOUCHES_BELOW || clearedByCheck(mind, beliefs, seat));
  const news = [...accusations, ...cleared.map((seat) => ofFaction(seat, lawfulFaction(mind)))]
    .filter(({ about, faction }) => hearsay.said(me, about)?.faction !== faction)
    .slice(0, CLAIMS_A_DAY);
  if (!isOffice(role) || hearsay.said(me, me) || news.length === 0) return news;
  const guarded = role.code === 'commissioner' && vacantOffices(mind).includes('doctor');
  const worthIt = guarded || accusations.length > 0 || mind.knowledge.phase.number >= COMES_OUT_ON_DAY;
  return worthIt ? [ofRole(me, role.code), ...news] : [];
}

/** No check can tell the Maniac from the Town (C1), so that doubt is no reason to keep quiet. */
const clearedByCheck = (mind: Mind, beliefs: Beliefs, seat: number): boolean =>
  mind.faction === 'TOWN' && beliefs.mafia(seat) < VOUCHES_BELOW;

/** Roles that it has found out, told in public: it passes for an investigator, and its allies know where to aim. */
function tips(mind: Mind): Claim[] {
  const findings = mind.allies.length > 0 ? ownFindings(mind) : undefined;
  return (findings?.seats ?? []).flatMap((seat) => {
    const { role = '', chance = 0 } = findings?.beliefs.likeliest(seat) ?? {};
    return chance > NAMES_A_ROLE_AT && mind.hearsay.said(mind.me, seat)?.role !== role ? [ofRole(seat, role)] : [];
  });
}

function lies(mind: Mind): Claim[] {
  // Where death shows a seat's role, a lie is found out within a day, so it is kept for when there is no later.
  const safe = !mind.knowledge.settings.revealRolesOnDeath;
  const desperate = isAccused(mind) || mind.deathsToParity <= 1;
  const slander = desperate || (safe && mind.random() < LIES.accuses) ? accusation(mind) : [];
  const ally = safe && mind.random() < LIES.covers ? pick(mind.allies, mind.random) : undefined;
  return ally && !mind.hearsay.said(mind.me, ally) ? [...slander, ofFaction(ally, lawfulFaction(mind))] : slander;
}

/** Against its own accuser, or else a seat that the table is ready to doubt. */
function accusation(mind: Mind): Claim[] {
  const { me, hearsay, allies, strangers } = mind;
  const [victim] = mind.rank(
    strangers.filter((seat) => !hearsay.said(me, seat) && mind.seat(seat).role === null),
    (seat) => 9 * Number(hearsay.accusersOf(me).includes(seat)) - hearsay.standingOf(seat),
  );
  if (victim === undefined) return [];
  const poses = vacantOffices(mind).includes('commissioner') && ![me, ...allies].some((by) => hearsay.said(by, by));
  return [...(poses ? [ofRole(me, 'commissioner')] : []), ofFaction(victim, 'MAFIA')];
}
