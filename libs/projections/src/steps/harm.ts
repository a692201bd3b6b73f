import { fullHealth, type GameEvent, phaseAt, phaseName, roleOf, seatAt } from '#domain';
import { type Optional, type Phrase, phrase, sentences } from '#words';
import { abilityUse, because, harmFrom } from './causes.js';
import type { Context } from './context.js';
import { type NewStep, step, type StepMakers } from './step.js';

function attackStopped(event: GameEvent<'AttackStopped'>, context: Context): NewStep {
  const { rule, actor, seat, stoppedBy } = event;
  const { words } = context;
  const [protection = { actor: null, ability: stoppedBy }] = context.all(
    'Protected',
    (given) => given.seat === seat && given.ability === stoppedBy,
  );
  return step(
    rule,
    actor,
    [seat],
    phrase('audit.harm.escaped', { name: words.name(seat), cause: harmFrom(event, context) }),
    words.saying(stoppedBy, 'saves', { actor: protection.actor, targets: [seat] }) ??
      phrase('audit.harm.stoppedBy', { cause: abilityUse(protection, context) }),
  );
}

/** Why a protection that the victim may have counted on did not help. */
function whyUnprotected(seat: number, context: Context): Optional<Phrase>[] {
  const { before, story, words } = context;
  if (context.has('Protected', (given) => given.seat === seat)) return [phrase('audit.harm.notAnAttack')];
  const { traits = [] } = roleOf(story.ruleset, context.seat(seat).role);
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
  return step(rule, actor, [seat], wound, because(harmFrom(event, context)), ...whyUnprotected(seat, context));
}

function seatDied({ rule, seat, causes }: GameEvent<'SeatDied'>, context: Context): NewStep {
  const wounds = context.all('Damaged', (wound) => wound.seat === seat);
  const damage = wounds.reduce((sum, { amount }) => sum + amount, 0);
  const weakened = context.seat(seat).health === 0 && damage < fullHealth(context.before.header.settings);
  return step(
    rule,
    causes[0]?.actor ?? null,
    [seat],
    phrase('audit.harm.died', { name: context.words.name(seat) }),
    because(...causes.map((cause) => harmFrom(cause, context))),
    weakened && phrase('audit.harm.oldWounds'),
  );
}

function moved({ rule, seat, location }: GameEvent<'Moved'>, context: Context): NewStep | NewStep[] {
  // The sentence has its own step.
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

function marked(event: GameEvent<'Marked'>, context: Context): NewStep {
  const { rule, actor, ability, seat, until } = event;
  const { words } = context;
  const text =
    words.saying(ability, 'marks', { actor, targets: [seat] }) ??
    sentences(
      phrase('audit.mark.set', { name: words.name(seat), cause: abilityUse(event, context) }),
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
    return step(rule, to, [seat], phrase('effects.diverted', { ...values, cause: abilityUse(event, context) }));
  },

  DeathAverted: ({ rule, seat }, { words }) =>
    step(rule, null, [seat], phrase('effects.deathAverted', { name: words.name(seat) })),

  Silenced(event, context) {
    const values = { name: context.words.name(event.seat), cause: abilityUse(event, context) };
    return step(event.rule, event.actor, [event.seat], phrase('effects.silenced', values));
  },

  MarkLifted: ({ rule, ability, seat }, { words }) =>
    step(rule, null, [seat], phrase('audit.mark.lifted', { name: words.name(seat), ability: words.use({ ability }) })),

  Healed: ({ rule, seat, health }, { words }) =>
    step(rule, null, [seat], phrase('audit.harm.healed', { name: words.name(seat), health })),

  SentenceAverted(event, context) {
    const values = { name: context.words.name(event.seat), cause: abilityUse(event, context) };
    return step(event.rule, event.actor, [event.seat], phrase('audit.place.prisonEscaped', values));
  },

  SentenceLifted: ({ rule, seat }, { words }) =>
    step(rule, seat, [seat], phrase('audit.place.sentenceLifted', { name: words.name(seat) })),

  Exposed: ({ rule, seat, ability }, { words }) =>
    step(rule, seat, [], phrase('audit.exposed', { name: words.name(seat), ability: words.use({ ability }) })),
} satisfies Partial<StepMakers>;
