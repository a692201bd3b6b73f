import type { Source } from '../table/events.js';
import type { Ability } from '../table/ruleset.js';
import type { Order, TextId } from '../table/vocabulary.js';

/** What brings something about, and under which rule. */
export interface Reason extends Source {
  readonly rule: string;
}

/** An ability at work: as an order, as a passive, or through its mark. */
export interface Action extends Reason {
  /** The seat that it works for. That is also its `actor`, unless a group acts and sends nobody. */
  readonly self: number;
  readonly via: string | null;
  /** After any swap or redirection. */
  readonly targets: readonly number[];
  readonly roles: readonly string[];
  readonly text: TextId | null;
  readonly partner: number | null;
}

/** An order that is being carried out. */
export interface Play extends Action {
  targets: readonly number[];
  /** As it was given. */
  readonly order: Order;
  readonly used: Ability;
  readonly lender: Ability | undefined;
}

export const sourceOf = ({ actor, ability }: Source): Source => ({ actor, ability });

export const ignores = ({ used, lender }: Play, what: Ability['ignores'][number]): boolean =>
  used.ignores.includes(what) || lender?.ignores.includes(what) === true;

export function playOf(self: number, order: Order, used: Ability, lender: Ability | undefined): Play {
  const { ability, via, targets, roles, text } = order;
  return { rule: used.rule, actor: self, ability, self, via, targets, roles, text, partner: null, order, used, lender };
}

/** An action that no order stands behind. */
export function unaskedAction(
  self: number,
  { code, rule }: Pick<Ability, 'code' | 'rule'>,
  targets: readonly number[] = [],
  partner: number | null = null,
): Action {
  return { rule, actor: self, ability: code, self, via: null, targets, roles: [], text: null, partner };
}
