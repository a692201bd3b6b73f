import { type GameEvent, numbersOf, phaseName, roleOf, seatAt } from '#domain';
import { phrase } from '#words';
import { onlySource } from '../words/abilities.js';
import { abilityUse, because } from './causes.js';
import type { Context } from './context.js';
import { standingOrders } from './orders.js';
import { type NewStep, step, type StepMakers } from './step.js';
import { standingBallots } from './votes.js';

function rolesDealt({ rule, roles, toldRoles }: GameEvent<'RolesDealt'>, { before, words }: Context): NewStep {
  const deceived = numbersOf(before.seats).filter((seat) => seatAt(roles, seat) !== seatAt(toldRoles, seat));
  return step(
    rule,
    null,
    [],
    phrase(before.setup.fixedDeal ? 'audit.deal.fixed' : 'audit.deal.shuffled', { roles: words.rolesBySeat(roles) }),
    ...deceived.map((seat) =>
      phrase('audit.deal.toldOtherRole', { name: words.name(seat), role: words.aRole(seatAt(toldRoles, seat)) }),
    ),
  );
}

function claimed({ rule, seat, about, role, faction }: GameEvent<'Claimed'>, context: Context): NewStep {
  const fits = (held: string): boolean => held === role || roleOf(context.story.ruleset, held).faction === faction;
  const subject = context.seat(about);
  const known = about === seat ? subject.toldRole : context.seat(seat).briefing[about];
  const truth = fits(subject.role) ? 'true' : known === undefined ? 'unknown' : fits(known) ? 'believed' : 'lie';
  return step(rule, seat, [about], context.words.claim(seat, about, role, faction), phrase(`audit.claim.${truth}`));
}

function roleAssumed({ rule, seat, role, told }: GameEvent<'RoleAssumed'>, context: Context): NewStep {
  const { words } = context;
  const name = words.name(seat);
  if (role === context.seat(seat).role) return step(rule, seat, [], phrase('audit.role.learned', { name }));
  const ability = onlySource(
    context.story.ruleset,
    ({ primitive, options }, source) =>
      primitive === 'convert' && (options.rule ?? source.rule) === rule && (options.into ?? role) === role,
  );
  const cause = ability !== undefined && because(abilityUse({ actor: null, ability }, context));
  const changed = phrase('audit.role.changed', { name, role: words.aRole(role) });
  const deceived =
    told !== undefined &&
    phrase('audit.deal.toldOtherRole', { name: context.plain.name(seat), role: words.aRole(told) });
  return step(rule, seat, [], changed, cause, deceived);
}

export const TABLE = {
  RolesDealt: rolesDealt,
  Claimed: claimed,
  RoleAssumed: roleAssumed,

  PersonasGiven: ({ rule, personas }, { words }) =>
    step(rule, null, [], phrase('audit.deal.personas', { personas: words.personasBySeat(personas) })),

  RolesAnnounced: ({ rule, seats }, { words }) =>
    seats?.map((seat) => step(rule, null, [seat], phrase('audit.deal.rolesTold', { name: words.name(seat) }))) ??
    step(rule, null, [], phrase('audit.deal.rolesToldToAll')),

  Briefed({ rule, seat, on }, { words }) {
    const others = on.map((other) => other.seat);
    return step(
      rule,
      seat,
      others,
      phrase('audit.deal.briefed', { name: words.name(seat), names: words.names(others) }),
    );
  },

  PhaseEnded: ({ rule, reason }, context) => [
    step(rule, null, [], phrase('audit.table.phaseEnded', { phase: phaseName(context.before.phase), reason })),
    ...standingOrders(context),
    ...standingBallots(context),
  ],

  Denounced: (event, context) => step(event.rule, event.seat, [event.accused], context.announced(event)),

  AdminLooked: ({ rule, seat }, { words }) =>
    seat === null
      ? step(rule, null, [], phrase('audit.table.adminReadsAudit'))
      : step(rule, null, [seat], phrase('audit.table.adminLooks', { name: words.name(seat) })),

  PlayerLeft: ({ rule, seat, idle }, { words }) =>
    step(rule, seat, [], phrase(idle ? 'audit.table.idle' : 'audit.table.left', { name: words.name(seat) })),

  PlayerReturned: ({ rule, seat }, { words }) =>
    step(rule, seat, [], phrase('notices.seats.RETURNED', { name: words.name(seat) })),

  SeatHanded({ rule, seat, account, name }, { words, story }) {
    const values = { name: words.name(seat), successor: story.read(name), bot: account === null };
    return step(rule, null, [seat], phrase('audit.table.handed', values));
  },
} satisfies Partial<StepMakers>;
