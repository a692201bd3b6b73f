import { catalogue } from './catalogue.js';
import { type Arguments, MESSAGES } from './generated/refusals.js';
import type { Phrase } from './phrases.js';

/** The key of a message of locales/<lang>/refusals-*.yaml. Clients get it as `extensions.reason`, so it stays as it is. */
export type Reason = keyof Arguments;

/** Why something is refused: a reason, and the values that its message takes. */
export type Cause = { [R in Reason]: [reason: R, ...Arguments[R]] }[Reason];

const refusals = catalogue<Arguments>(MESSAGES);

export const explain = (...[reason, ...values]: Cause): Phrase => refusals.phrase(reason, ...values);
