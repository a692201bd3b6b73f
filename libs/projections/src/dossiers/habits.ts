import type { BySide } from './inquest.js';

// What players do cannot be read from the rules. These are round figures, checked against the games of bots.

/** How often a role shows another on one night, by its own ability. */
export const MASKED: Readonly<Record<string, number>> = { agent: 0.4, maniac: 0.5 };
/** How readily a role of each side is chosen as a mask. */
export const CHOSEN_AS_MASK: BySide = [0.2, 1, 0.2];
/** Above the Agent's one a night, since it frames the same suspects that others look into. */
export const FRAMES_A_NIGHT = 1.2;
/** Where a Joker may be dealing: how often any seat bluffs, and one that is known to have played a card. */
export const BLUFFED = 0.03;
export const BLUFFED_BY_CARD_PLAYER = 0.5;
/** How often disguises turn a comparison or a patrol. */
export const MISLED = 0.1;
export const SON_SUCCEEDS = 0.5;

export const WOUNDED_BY_NIGHT: BySide = [0.3, 1, 0.5];
export const KILLED_BY_NIGHT: BySide = [0.45, 1, 0.7];
export const LEADS_THE_VOTE: BySide = [1.3, 1, 1.5];
/** The Law looks into those whom it has other reasons to suspect. */
export const LOOKED_INTO: BySide = [1.3, 1, 1.3];
/** And it punishes them on stronger ones still. */
export const PUNISHED: BySide = [5, 1, 1.5];
/** The chance that the target of a deadly guess dies that night, if the guess is right and if it is wrong. */
export const DIES_OF_GUESS = { right: 0.85, wrong: 0.12 };
/** How much likelier the role named with the rifle is than the death of its target alone would make it. */
export const TIPPED_OFF = 20;
