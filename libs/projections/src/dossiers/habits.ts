import type { Stance } from './profile.js';

// What players do cannot be read from the rules. These are round figures, checked against the games of bots.

export type ByStance<T = number> = Readonly<Record<Stance, T>>;

/** How often a role that can show another does so, on one night. */
export const MASKED = 0.45;
/** How readily a role is chosen as a mask. */
export const CHOSEN_AS_MASK: ByStance = { gang: 0.2, town: 1, loner: 0.2 };
/** Above a framer's one a night, since it frames the same suspects that others look into. */
export const FRAMES_A_NIGHT = 1.2;
/** Where cards may be dealt: how often any seat bluffs, and one that is known to have played a card. */
export const BLUFFED = 0.03;
export const BLUFFED_BY_CARD_PLAYER = 0.5;
/** How often disguises turn a comparison or a list of suspects. */
export const MISLED = 0.1;

/** How often a seat leaves home: with an ability for every night, with one that it saves, for its team's one kill, and with one that it may be given. */
export const GOES_OUT = { nightly: 0.95, sometimes: 0.35, forTheTeam: 0.35, seldom: 0.05 };
/** How often an order is stopped. */
export const STOPPED = 0.02;
/** How often somebody comes to a seat. */
export const VISITED = 0.35;
/** How much likelier a killer is, for having been where somebody died. */
export const AT_THE_SCENE = 6;

/** How often a change of role happens once it can: by itself, on an offer, and by the seat's own order. */
export const CHANGES = { automatic: 0.98, offer: 0.5, choice: 0.8 };
/** How many seats another's order changes in a night. */
export const CONVERTS_A_NIGHT = 0.35;
/** For each phase, the chance of a change whose cause the odds cannot follow, and of one change after another. */
export const DRIFTS = { unknown: 0.04, indirect: 0.001 };

export const WOUNDED_BY_NIGHT: ByStance = { gang: 0.3, town: 1, loner: 0.5 };
export const KILLED_BY_NIGHT: ByStance = { gang: 0.45, town: 1, loner: 0.7 };
export const LEADS_THE_VOTE: ByStance = { gang: 1.3, town: 1, loner: 1.5 };
/** The town looks into those whom it has other reasons to suspect. */
export const LOOKED_INTO: ByStance = { gang: 1.3, town: 1, loner: 1.3 };
/** And it strikes at them on stronger ones still. */
export const STRUCK_BY_THE_TOWN: ByStance = { gang: 5, town: 1, loner: 1.5 };
/** The chance that the target of a deadly guess dies that night, if the guess is right and if it is wrong. */
export const DIES_OF_GUESS = { right: 0.85, wrong: 0.12 };
/** How much likelier the role that a gang's deadly guess named is than the death of its target alone would make it. */
export const TIPPED_OFF = 20;

/** How often a list that a moderator keeps secret is taken to hold each role that cannot repeat. */
export const LISTED: ByStance = { gang: 0.75, town: 0.5, loner: 0.45 };
