import { abilityOf, fullHealth, type GameEvent, phaseAt, phaseName, roleOf, seatAt } from '#domain';
import { joined, type Optional, type Phrase, phrase, sentences } from '#words';
import { onlySource, uses } from '../words/abilities.js';
import { abilityUse, because, harmFrom } from './causes.js';
import type { Context } from './context.js';
import { type NewStep, step, type StepMakers } from './step.js';

function whatSaved({ ability, seat, stoppedBy }: GameEvent<'AttackStopped'>, context: Context): Phrase {
  const { start, story, words } = context;
  const [protection] = context.all('Protected', (given) => given.seat === seat && given.ability === stoppedBy);
  const user = start.seats.find(({ number, orders }) =>
    orders.some((order) => order.ability === stoppedBy && (number === seat || order.targets.includes(seat))),
  );
  const source = protection ?? { actor: user?.number ?? null, ability: stoppedBy };
  const own = words.saying(stoppedBy, 'saves', { actor: source.actor, targets: [seat] });
  if (own) return own;
  if (!protection && stoppedBy === ability) return phrase('audit.harm.harmless');
  const isHidden = !protection && uses(abilityOf(story.ruleset, stoppedBy), 'hide');
  return phrase(isHidden ? 'audit.harm.hidden' : 'audit.harm.stoppedBy', { cause: abilityUse(source, context) });
}

function attackStopped(event: GameEvent<'AttackStopped'>, context: Context): NewStep {
  const { rule, actor, seat } = event;
  const escaped = phrase('audit.harm.escaped', {
    name: context.words.name(seat),
    cause: harmFrom(event, seat, context),
  });
  return step(rule, actor, [seat], escaped, whatSaved(event, context));
}

/** Why a protection that the victim may have counted on did not help. */
function whyUnprotected(seat: number, context: Context): Optional<Phrase>[] {
  const { before, story, words } = context;
  if (context.has('Protected', (given) => given.seat === seat)) return [phrase('audit.harm.unprotected')];
  const { traits } = roleOf(story.ruleset, context.seat(seat).role);
  return before.phase.kind === 'NIGHT' ? traits.map(({ code }) => words.saying(code, 'fails', { actor: seat })) : [];
}

function damaged(event: GameEvent<'Damaged'>, context: Context): NewStep {
  const { rule, actor, seat, amount } = event;
  const { before, after, words } = context;
  const name = words.name(seat);
  const wound =
    fullHealth(before.header.settings) === 1
      ? phrase('audit.harm.fatal', { name })
      : phrase('audit.harm.damaged', {
          name,
          amount,
          had: context.seat(seat).health,
          has: seatAt(after.seats, seat).health,
        });
  return step(rule, actor, [seat], wound, because(harmFrom(event, seat, context)), ...whyUnprotected(seat, context));
}

function seatDied({ rule, seat, causes, hidden }: GameEvent<'SeatDied'>, context: Context): NewStep {
  const wounds = context.all('Damaged', (wound) => wound.seat === seat);
  const damage = wounds.reduce((sum, { amount }) => sum + amount, 0);
  const weakened = context.seat(seat).health === 0 && damage < fullHealth(context.before.header.settings);
  return step(
    rule,
    causes[0]?.actor ?? null,
    [seat],
    phrase('audit.harm.died', { name: context.words.name(seat) }),
    because(...causes.map((cause) => harmFrom(cause, seat, context))),
    weakened && phrase('audit.harm.oldWounds'),
    hidden && phrase('audit.harm.roleHidden'),
  );
}

function moved({ rule, seat, location }: GameEvent<'Moved'>, context: Context): NewStep | NewStep[] {
  // The prison sentence has its own step.
  if (location === 'PRISON') return [];
  const { health, location: from } = context.seat(seat);
  const name = context.words.name(seat);
  const wounded = health < fullHealth(context.before.header.settings);
  const text =
    location === 'FREE'
      ? phrase('audit.place.freed', { name, from })
      : phrase('audit.place.hospital', { name, wounded });
  return step(rule, null, [seat], text);
}

function sentenced(event: GameEvent<'Sentenced'>, context: Context): NewStep {
  const { rule, actor, seat, until } = event;
  const name = context.words.name(seat);
  const sentence =
    until === null
      ? phrase('audit.place.prisonForGood', { name })
      : phrase('audit.place.prison', { name, phase: phaseName(phaseAt(until)) });
  return step(rule, actor, [seat], sentence, because(abilityUse(event, context)));
}

function marked(event: GameEvent<'Marked'>, context: Context): NewStep | NewStep[] {
  const { rule, actor, ability, seat, until, partner } = event;
  const { words } = context;
  const values = { name: words.name(seat), cause: abilityUse(event, context) };
  const own = words.saying(ability, 'marks', { actor, targets: [seat] });
  if (partner !== undefined && !own) {
    // Each of the two gets a mark, and one step tells of both.
    const linked = phrase('audit.mark.linked', { ...values, partner: words.name(partner) });
    return seat < partner ? step(rule, actor, [seat, partner], linked) : [];
  }
  const text =
    own ??
    sentences(
      phrase('audit.mark.set', values),
      until !== null && phrase('audit.mark.until', { phase: phaseName(phaseAt(until)) }),
    );
  return step(rule, actor, [seat], text);
}

export const HARM = {
  AttackStopped: attackStopped,
  Damaged: damaged,
  SeatDied: seatDied,
  Moved: moved,
  Sentenced: sentenced,
  Marked: marked,

  AttackDiverted(event, context) {
    const { rule, seat, to, divertedBy } = event;
    const { words } = context;
    const values = { name: words.name(seat), guard: words.name(to), ability: words.use({ ability: divertedBy }) };
    return step(rule, to, [seat], phrase('audit.harm.diverted', { ...values, cause: harmFrom(event, seat, context) }));
  },

  EffectsCut: ({ rule }) => step(rule, null, [], phrase('audit.effectsCut')),

  DeathAverted({ rule, seat, causes }, context) {
    const danger = joined(
      causes.map((cause) => harmFrom(cause, seat, context)),
      '; ',
    );
    const spared = phrase('audit.harm.spared', { name: context.words.name(seat), cause: danger });
    return step(rule, null, [seat], spared);
  },

  SeatRevived({ rule, seat, by }, context) {
    const revived = phrase('hosting.revived', { name: context.words.name(seat) });
    return step(rule, by?.actor ?? null, [seat], revived, by && because(abilityUse(by, context)));
  },

  MarkLifted: ({ rule, ability, seat }, { words }) =>
    step(rule, null, [seat], phrase('audit.mark.lifted', { name: words.name(seat), ability: words.use({ ability }) })),

  Healed: ({ rule, seat, health }, { words }) =>
    step(rule, null, [seat], phrase('audit.harm.healed', { name: words.name(seat), health })),

  SentenceAverted(event, context) {
    const { story, words } = context;
    const shelter = onlySource(story.ruleset, ({ primitive }) => primitive === 'shelter');
    const escaped = phrase('audit.place.prisonEscaped', {
      name: words.name(event.seat),
      cause: abilityUse(event, context),
    });
    const why =
      shelter !== undefined &&
      phrase('audit.harm.stoppedBy', { cause: abilityUse({ actor: null, ability: shelter }, context) });
    return step(event.rule, event.actor, [event.seat], escaped, why);
  },

  SentenceLifted: ({ rule, seat }, { words }) =>
    step(rule, seat, [seat], phrase('audit.place.sentenceLifted', { name: words.name(seat) })),

  Exposed: (event, context) => step(event.rule, event.seat, [], context.announced(event)),
} satisfies Partial<StepMakers>;
