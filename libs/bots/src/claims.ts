import { type Faction, type Intent, seatAt } from '#domain';
import { has, type RoleProfile } from '#projections';
import type { Beliefs } from './beliefs.js';
import { pick } from './bot.js';
import type { Mind } from './mind.js';
import { isAgainstTheTown, isChecker } from './roles.js';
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

/** The faction of such a role as could be at the table, if there is one. */
const factionOf = ({ cast }: Mind, fits: (role: RoleProfile) => boolean): Faction | undefined =>
  cast.roles.find(fits)?.faction;

function vouchFor(mind: Mind, seats: readonly number[]): Claim[] {
  const faction = factionOf(mind, ({ stance }) => stance === 'town');
  return faction ? seats.map((seat) => ofFaction(seat, faction)) : [];
}

/** Where a right guess at a role does harm, a role named in public only helps somebody aim. */
const namesAreTargets = ({ cast }: Mind): boolean =>
  cast.roles.some(({ abilities }) => abilities.some(({ guess }) => guess));

/** A role that stands out is worth claiming, since a false claim to it can be contradicted. */
const isOffice = (mind: Mind, { stance, code, toldAs, abilities, knows }: RoleProfile): boolean =>
  stance === 'town' && toldAs === code && abilities.length + knows.length > 0 && !namesAreTargets(mind);

/** The offices of which one at least has not been shown to be somebody else's. */
function vacantOffices(mind: Mind): RoleProfile[] {
  const { rolesInPlay, seats } = mind.snapshot.view;
  const isVacant = (code: string): boolean =>
    (rolesInPlay ?? []).filter((role) => role === code).length > seats.filter(({ role }) => role === code).length;
  return mind.cast.roles.filter((role) => isVacant(role.code) && isOffice(mind, role));
}

/** What it says as the day opens. */
export function openingClaims(mind: Mind): Claim[] {
  const { role, files, me, hearsay, others } = mind;
  if (role.stance === 'gang') return [...tips(mind), ...lies(mind)];
  if (role.goals.includes('executeMark') && files.mark && others.includes(files.mark)) {
    return hearsay.said(me, files.mark) ? [] : slander(mind, files.mark, true);
  }
  // A lie that is found out is the surest way to the gallows.
  if (role.goals.includes('beExecuted')) return slander(mind, victimOf(mind), true);
  return testimony(mind);
}

/** What it says once the others have spoken, and have cast their first ballots. */
export function defence(mind: Mind): Claim[] {
  const { me, role, hearsay } = mind;
  if (role.goals.includes('beExecuted')) return [];
  const accuser = role.stance === 'gang' ? hearsay.accusersOf(me).find((seat) => isFairGame(mind, seat)) : undefined;
  if (accuser !== undefined) return slander(mind, accuser, isSpokesman(mind, isAccused));
  if (!mind.leads(me) || hearsay.said(me, me)) return [];
  if (role.stance === 'town') return isOffice(mind, role) ? [ofRole(me, role.code)] : [];
  const cover = pick(vacantOffices(mind), mind.random);
  return cover && isAgainstTheTown(role) && mind.random() < LIES.poses ? [ofRole(me, cover.code)] : [];
}

/** The strangers that it has looked into, and what its own evidence says: to pass hearsay on would count it twice. */
function ownFindings(mind: Mind): { seats: number[]; beliefs: Beliefs } | undefined {
  const seats = mind.strangers.filter((seat) => {
    const { held, evidence } = seatAt(mind.files.seats, seat);
    return held.length === 0 && evidence.some(({ type }) => FINDINGS.has(type));
  });
  return seats.length > 0 ? { seats, beliefs: mind.ownBeliefs() } : undefined;
}

/** The truth as it knows it, by faction. */
function testimony(mind: Mind): Claim[] {
  const findings = ownFindings(mind);
  if (!findings) return [];
  const { seats, beliefs } = findings;
  const { me, role, hearsay } = mind;
  const accusations = mind
    .rank(seats, (seat) => beliefs.hostile(seat), ACCUSES_AT)
    .map((seat) => ofFaction(seat, 2 * beliefs.mafia(seat) > beliefs.hostile(seat) ? 'MAFIA' : 'NEUTRAL'));
  // A yes or a no may leave a loner unseen, and that doubt is no reason to keep quiet.
  const asks = role.abilities.some(({ chanceOfYes }) => chanceOfYes);
  const least = isChecker(role) ? 3 * VOUCHES_BELOW : VOUCHES_BELOW;
  const cleared = seats.filter(
    (seat) => (asks ? beliefs.mafia(seat) : beliefs.hostile(seat)) < least && beliefs.hostile(seat) < ACCUSES_AT,
  );
  const news = [...accusations, ...vouchFor(mind, cleared)]
    .filter(({ about, faction }) => hearsay.said(me, about)?.faction !== faction)
    .slice(0, CLAIMS_A_DAY);
  if (!isOffice(mind, role) || hearsay.said(me, me) || news.length === 0) return news;
  const guarded = isChecker(role) && vacantOffices(mind).some((office) => has(office, 'protect'));
  const worthIt = guarded || accusations.length > 0 || mind.knowledge.phase.number >= COMES_OUT_ON_DAY;
  return worthIt ? [ofRole(me, role.code), ...news] : [];
}

/** Roles that it has found out, told in public: it passes for an investigator, and its allies know where to aim. */
function tips(mind: Mind): Claim[] {
  const findings = mind.allies.length > 0 && namesAreTargets(mind) ? ownFindings(mind) : undefined;
  return (findings?.seats ?? []).flatMap((seat) => {
    const { role = '', chance = 0 } = findings?.beliefs.likeliest(seat) ?? {};
    return chance > NAMES_A_ROLE_AT && mind.hearsay.said(mind.me, seat)?.role !== role ? [ofRole(seat, role)] : [];
  });
}

function lies(mind: Mind): Claim[] {
  // Where death shows a seat's role, a lie is found out within a day, so it is kept for when there is no later.
  const safe = !mind.knowledge.settings.revealRolesOnDeath;
  const lastDay = mind.deathsToParity <= 1 && isSpokesman(mind, () => true);
  const accusation = lastDay || (safe && mind.random() < LIES.accuses) ? slander(mind, victimOf(mind), lastDay) : [];
  const ally = safe && mind.random() < LIES.covers ? pick(mind.allies, mind.random) : undefined;
  return ally && !mind.hearsay.said(mind.me, ally) ? [...accusation, ...vouchFor(mind, [ally])] : accusation;
}

/** Allies who speak at once would contradict each other, so the lowest seat speaks for all that have cause to. */
const isSpokesman = (mind: Mind, hasCause: (mind: Mind, seat: number) => boolean): boolean =>
  !mind.allies.some((ally) => ally < mind.me && hasCause(mind, ally));

const isFairGame = (mind: Mind, seat: number): boolean =>
  mind.strangers.includes(seat) && !mind.hearsay.said(mind.me, seat) && seatAt(mind.files.seats, seat).shown === null;

/** A seat that the table is ready to doubt. */
const victimOf = (mind: Mind): number | undefined =>
  mind.rank(
    mind.strangers.filter((seat) => isFairGame(mind, seat)),
    (seat) => -mind.hearsay.standingOf(seat),
  )[0];

/** A false accusation, which it may back by posing as a role that could have found it out. */
function slander(mind: Mind, victim: number | undefined, poses: boolean): Claim[] {
  const { me, hearsay, allies } = mind;
  const faction = factionOf(mind, (role) => role.faction === 'MAFIA') ?? factionOf(mind, ({ hostile }) => hostile);
  if (victim === undefined || !faction) return [];
  const pose = poses && ![me, ...allies].some((by) => hearsay.said(by, by)) && vacantOffices(mind).find(isChecker);
  return [...(pose ? [ofRole(me, pose.code)] : []), ofFaction(victim, faction)];
}
