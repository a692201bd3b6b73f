import { type Ability, type Effect, type Who } from '#domain';

/** What an ability can be good for. Where it does several things, the first of these is the chief one. */
// prettier-ignore
export const PURPOSES = [
  /** Attacks the seats that `prime` has marked. */
  'detonate',
  'convert', 'inherit', 'kill', 'revive', 'link', 'swap', 'control', 'block', 'protect',
  /** Makes the user safe, or dangerous to visit. */
  'shelter',
  'spare', 'hideDeath', 'frame', 'mask', 'investigate', 'watch',
  /** Takes a seat along if the user dies. */
  'avenge',
  'silence', 'prosecute', 'comeOut', 'dealCards', 'grant', 'harm', 'help', 'prime', 'other',
] as const;

export type Purpose = (typeof PURPOSES)[number];

/** Whether a condition, or a part of it, is one of those named. */
export const mentions = (condition: unknown, ...names: readonly string[]): boolean =>
  typeof condition === 'object' &&
  condition !== null &&
  Object.entries(condition).some(([name, value]) => names.includes(name) || mentions(value, ...names));

export const isTarget = (who: Who): boolean => who === 'target' || who === 'first-target' || who === 'second-target';

function purposeOfHarm({ on, when, part }: Effect): Purpose | undefined {
  if (on === 'self' || on === 'partner') return undefined;
  if (when === 'dies') return isTarget(on) ? 'avenge' : undefined;
  if (mentions(on, 'marked', 'markedBySelf')) return 'detonate';
  if (mentions(on, 'visited', 'attacked', 'hurt')) return part === 'do' ? 'shelter' : undefined;
  return 'kill';
}

/** A primitive that is not named here is judged by the kind that it declares. */
function purposeOf(effect: Effect): Purpose | undefined {
  const { primitive, purpose, on, options, evidence } = effect;
  switch (primitive) {
    case 'revive':
    case 'link':
    case 'swap':
    case 'block':
    case 'spare':
    case 'hideDeath':
    case 'silence':
    case 'grant':
      return primitive;
    case 'redirect':
      return 'control';
    case 'convert':
      return on === 'self' ? 'inherit' : 'convert';
    case 'protect':
    case 'hide':
    case 'intercept':
      return on === 'self' ? 'shelter' : 'protect';
    case 'disguise':
      return on === 'self' ? 'mask' : 'frame';
    case 'addVotes':
      return Number(options.votes) > 0 ? 'prosecute' : 'spare';
    case 'weighBallot':
      return options.times === 0 ? 'silence' : on === 'self' ? undefined : 'help';
    case 'expose':
      return on === 'self' ? 'comeOut' : 'harm';
    case 'denounce':
      return 'comeOut';
    case 'count':
      return options.counter === 'cards' ? 'dealCards' : 'other';
    case 'mark':
      return isTarget(on) ? 'prime' : 'other';
  }
  if (purpose === 'harm') return purposeOfHarm(effect);
  if (purpose === 'learn')
    return evidence && 'kind' in evidence && evidence.kind === 'visitors' ? 'watch' : 'investigate';
  return purpose === 'hinder' ? 'harm' : purpose === 'help' ? 'help' : 'other';
}

/** A passive is never chosen, so its purpose matters only where it can mislead a check. */
const UNASKED: readonly Purpose[] = ['mask', 'frame', 'dealCards', 'grant'];

export function purposesOf({ effects }: Ability): Purpose[] {
  // A harm that may come of a sure help is a risk, and not the point.
  const helps = effects.some(({ purpose, on, certain }) => purpose === 'help' && certain && isTarget(on));
  const meant = effects.filter(
    ({ part, purpose, certain }) => part !== 'ifStopped' && !(helps && purpose === 'harm' && !certain),
  );
  const found = new Set(
    meant.flatMap((effect) => {
      const purpose = purposeOf(effect);
      return purpose && (effect.part !== 'passive' || UNASKED.includes(purpose)) ? [purpose] : [];
    }),
  );
  return PURPOSES.filter((purpose) => found.has(purpose));
}
