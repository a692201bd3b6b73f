// How a bot plays an ability that has no tactics of its own: by what its primitives are good for.
import { type AbilityProfile, has, type Purpose, roleIn, type RoleProfile } from '#projections';
import type { Mind } from '../mind.js';
import { isAgainstTheTown, isChecker, worthOf } from '../roles.js';
import { randomOrder } from '../simple.js';
import { type Aim, certainty, cover, grudge, isAccused, ranked, type Score, suspicion } from './tactic.js';

/** How sure the town must be that a seat is hostile. */
const SURE = { kill: 0.6, avenge: 0.3, prosecute: 0.45, block: 0.3 };
/** It sets off its marks once they are this share of the other living seats. */
const DETONATES_AT = 0.4;

const against = (mind: Mind): boolean => isAgainstTheTown(mind.role);

/** At the strangers that score best, and above `least`. */
const best =
  (score: (ability: string) => Score, least?: number): Aim =>
  (mind, move) => ({ targets: ranked(mind, move, score(move.ability), least) });

/** One way for the town and for whoever can live with it, and another for those who play against it. */
const bySide =
  (town: Aim, others: Aim): Aim =>
  (mind, move) =>
    (against(mind) ? others : town)(mind, move);

const worth: Score = ({ beliefs }, seat) => beliefs.expect(seat, worthOf);

/** While a protector lives, a checker who has come out is as good as out of reach. */
function guarded({ beliefs, others }: Mind, seat: number): number {
  const checks = beliefs.chance(seat, isChecker);
  const protects = (other: number): number =>
    beliefs.chance(other, (role) => role.stance === 'town' && has(role, 'protect'));
  return checks < 0.5
    ? 0
    : checks *
        Math.min(
          1,
          others.reduce((sum, other) => sum + protects(other), 0),
        );
}

/** Allies who cannot see each other's orders still lean the same way, by a whim that they share. */
function sharedWhim({ me, allies, knowledge }: Mind, seat: number): number {
  const secret = [me, ...allies].reduce((sum, member) => sum + member ** 3, knowledge.phase.index);
  return (Math.abs(Math.sin(secret * 31 + seat * seat)) * 1000) % 1;
}

/** A seat that is under suspicion is left for the vote, and one that outlived an attack is probably protected. */
export const prey =
  (ability: string): Score =>
  (mind, seat) =>
    worth(mind, seat) * (1 - guarded(mind, seat)) +
    2 * mind.beliefs.expect(seat, (role) => (mind.isTeammate(role) ? -1 : Number(role.hostile))) -
    mind.hearsay.accusersOf(seat).length / 2 -
    4 * mind.timesUsed(ability, seat) +
    sharedWhim(mind, seat) / 10;

/** Where one order stands for the team, the seat with the least else to do gives it, and a human before a bot. */
function isDesignated(mind: Mind, ability: AbilityProfile): boolean {
  const busyness = (role: RoleProfile): number =>
    2 * role.abilities.filter(({ purposes }) => purposes.length > 0).length + role.goesOut;
  return !mind.allies.some((ally) => {
    const role = roleIn(mind.files.profile, mind.knowledge.briefing[ally] ?? mind.role.code);
    const lead = busyness(mind.role) - busyness(role);
    const { bot, present } = mind.seat(ally);
    return present && role.abilities.includes(ability) && (lead > 0 || (lead === 0 && (!bot || ally < mind.me)));
  });
}

const strike: Aim = (mind, move) => {
  const ability = mind.files.profile.abilities.get(move.ability);
  return ability?.shared === 'rank' && !isDesignated(mind, ability) ? undefined : best(prey)(mind, move);
};

/** The town does no harm at random, so it leaves alone what takes no aim. */
const ifSure =
  (least: number): Aim =>
  (mind, move) =>
    move.targets.max === 0 ? undefined : best(() => suspicion, least)(mind, move);

/** An answer is worth most where it is least foreseen. */
const investigate: Aim = (mind, move) => {
  const yes = mind.files.profile.abilities.get(move.ability)?.chanceOfYes;
  const doubt: Score = (_, seat) => {
    if (against(mind) && !yes) return 1 - certainty(mind, seat);
    const chance = yes && isChecker(mind.role) ? mind.beliefs.expect(seat, yes) : suspicion(mind, seat);
    return Math.min(chance, 1 - chance) + (1 - certainty(mind, seat)) / 10;
  };
  return { targets: ranked(mind, move, (_, seat) => doubt(mind, seat) / (1 + 2 * mind.timesUsed(move.ability, seat))) };
};

/** Those whom an enemy would most like dead: for the town its most useful seats, and for the others their own. */
function dearest(mind: Mind, seats: readonly number[]): number[] {
  const own = (seat: number): number => Number(seat === mind.me || mind.isAlly(seat));
  return mind.rank(
    seats,
    (seat) => (mind.role.stance === 'town' ? worth(mind, seat) : 9 * own(seat)) + mind.random() / 2,
  );
}

const protect: Aim = (mind, move) => ({ targets: dearest(mind, move.targets.options) });

/** With few uses, it waits until it has drawn attention, or the table is small. */
const shelter: Aim = (mind, move) => {
  const { me, hearsay, others } = mind;
  const noticed = hearsay.standingOf(me) > 0;
  const chance = move.usesLeft === null || noticed ? 1 : (2 * move.usesLeft) / others.length;
  return mind.random() < chance ? protect(mind, move) : undefined;
};

const kills: Score = ({ beliefs }, seat) => beliefs.chance(seat, (role) => role.hostile && has(role, 'kill'));

/** To stop a seat of the town does harm, unless the seat is also kept safe. */
const restrain: Aim = (mind, move) => {
  const protects = mind.files.profile.abilities.get(move.ability)?.purposes.includes('protect');
  return best(() => kills, protects ? undefined : SURE.block)(mind, move);
};

/** Whatever comes for its dearest seat falls on its likeliest enemy instead. */
const swap: Aim = (mind, move) => {
  const [dear] = dearest(mind, move.targets.options);
  const foes = ranked(mind, move, against(mind) ? worth : suspicion).filter((seat) => seat !== dear);
  return dear === undefined ? undefined : { targets: [dear, ...foes] };
};

/** The town turns a killer on another suspect; the others turn the town's best on a seat that tells it nothing. */
const control = bySide(
  best(() => kills),
  best((ability) => (mind, seat) => worth(mind, seat) - mind.timesUsed(ability, seat) / 4),
);

/** Marks go on seats that are not marked yet. */
const prime = bySide(ifSure(SURE.avenge), best(prey));

const detonate: Aim = (mind) => {
  const { profile } = mind.files;
  const primed = mind.knowledge.spent.filter(({ ability }) =>
    profile.abilities.get(ability)?.purposes.includes('prime'),
  );
  const marked = mind.others.filter((seat) => primed.some(({ targets }) => targets.includes(seat))).length;
  return marked >= DETONATES_AT * mind.others.length || (marked > 0 && isAccused(mind)) ? {} : undefined;
};

/** A limited use waits for the days that decide the game. */
const hush: Aim = (mind, move) =>
  move.usesLeft !== null && mind.deathsToParity > 4
    ? undefined
    : best(() => (_, seat) => grudge(mind, seat) + mind.hearsay.standingOf(seat) / 4)(mind, move);

/** By day, the seat that is about to be executed, if it is a friend; by night, a friend under suspicion. */
const spare: Aim = (mind, move) => {
  const isFriend = (seat: number): boolean =>
    seat === mind.me || mind.isAlly(seat) || (mind.role.stance === 'town' && suspicion(mind, seat) < 0.1);
  const atRisk = (seat: number): boolean =>
    mind.knowledge.phase.kind === 'DAY' ? mind.leads(seat) : isAccused(mind, seat);
  const friends = (move.targets.max > 0 ? move.targets.options : [mind.me]).filter(
    (seat) => atRisk(seat) && isFriend(seat),
  );
  return friends.length > 0 ? { targets: friends } : undefined;
};

/** To a seat that others may look into, and that is not about to die. */
const frame = best((ability) => (mind, seat) => mind.hearsay.accusersOf(seat).length - prey(ability)(mind, seat) / 4);

const convert = best(
  (ability) => (mind, seat) =>
    mind.beliefs.chance(seat, ({ stance }) => stance === 'town') -
    mind.timesUsed(ability, seat) -
    Number(isAccused(mind, seat)) / 2,
);

/** Itself and a seat that it trusts: they learn of each other, and a secret shared is worth the risk. */
const link: Aim = (mind, move) => ({
  targets: mind.rank(move.targets.options, (seat) => (seat === mind.me ? 1 : -suspicion(mind, seat))),
});

/** The dead seat whose role has the most to do. */
const inherit: Aim = (mind, move) => ({
  targets: mind.rank(move.targets.options, (seat) =>
    mind.beliefs.expect(seat, (role) => worthOf(role) + 2 * Number(role.hostile)),
  ),
});

const revive: Aim = (mind, move) => ({
  targets: mind.rank(
    move.targets.options,
    (seat) => mind.beliefs.expect(seat, (role) => Number(mind.isTeammate(role)) * (1 + worthOf(role))),
    0.5,
  ),
});

/** It shows itself when that saves its neck, or when every vote counts. */
const comeOut: Aim = (mind, move) =>
  mind.role.stance === 'town' && (mind.leads(mind.me) || mind.others.length < 6)
    ? best(() => suspicion)(mind, move)
    : undefined;

export const DEFAULT_TACTICS: Readonly<Record<Purpose, Aim>> = {
  detonate,
  convert,
  inherit,
  kill: bySide(ifSure(SURE.kill), strike),
  revive,
  link,
  swap,
  control,
  protect,
  shelter,
  spare,
  investigate,
  watch: protect,
  block: bySide(
    restrain,
    best(() => worth),
  ),
  prime,
  avenge: bySide(ifSure(SURE.avenge), best(prey)),
  hideDeath: best(prey),
  frame: bySide(() => undefined, frame),
  mask: bySide(() => undefined, cover),
  silence: bySide(ifSure(SURE.prosecute), hush),
  prosecute: bySide(ifSure(SURE.prosecute), hush),
  comeOut,
  dealCards: best(() => (mind, seat) => 1 - certainty(mind, seat)),
  harm: bySide(ifSure(SURE.prosecute), best(prey)),
  help: protect,
  grant: protect,
  other: (mind, move) => randomOrder(move, mind.random),
};
