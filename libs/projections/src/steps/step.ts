import type { Facts, GameEvent } from '#domain';
import { type Optional, type Phrase, sentences } from '#words';
import type { Context } from './context.js';

/** One thing that happened, and why. */
export interface Step {
  readonly phase: number;
  /** When it happened. For an order or a ballot, when it was given. */
  readonly at: number;
  readonly rule: string;
  readonly actor: number | null;
  readonly targets: readonly number[];
  /** Set if the step states an order as it stood when the phase ended. */
  readonly ability: string | null;
  readonly text: Phrase;
}

/** What is left out is taken from the event's command. */
export type NewStep = Pick<Step, 'rule' | 'actor' | 'targets' | 'text'> & Partial<Pick<Step, 'at' | 'ability'>>;

/** A sentence, and whatever there is to add to it. */
export const step = (
  rule: string,
  actor: number | null,
  targets: readonly number[],
  ...text: Optional<Phrase>[]
): NewStep => ({
  rule,
  actor,
  targets,
  text: sentences(...text),
});

export type StepMaker<T extends keyof Facts> = (event: GameEvent<T>, context: Context) => NewStep | readonly NewStep[];

/** Null: the event has no step of its own. */
export type StepMakers = { readonly [T in keyof Facts]: StepMaker<T> | null };
