import type { EffectPrimitive } from '../primitive.js';
import { addVotes } from './add-votes.js';
import { answer } from './answer.js';
import { attack } from './attack.js';
import { awaken } from './awaken.js';
import { block } from './block.js';
import { brief } from './brief.js';
import { bust } from './bust.js';
import { compare } from './compare.js';
import { convert } from './convert.js';
import { count } from './count.js';
import { denounce } from './denounce.js';
import { disguise } from './disguise.js';
import { doubleCards } from './double-cards.js';
import { expose } from './expose.js';
import { foldCards } from './fold-cards.js';
import { grant } from './grant.js';
import { groupPick } from './group-pick.js';
import { groupVote } from './group-vote.js';
import { hide } from './hide.js';
import { hideDeath } from './hide-death.js';
import { imprison } from './imprison.js';
import { intercept } from './intercept.js';
import { kill } from './kill.js';
import { learnGuises } from './learn-guises.js';
import { learnFaction, learnRole } from './learn-identity.js';
import { learnLineup } from './learn-lineup.js';
import { learnSeats } from './learn-seats.js';
import { learnSuspects } from './learn-suspects.js';
import { link } from './link.js';
import { mark } from './mark.js';
import { message } from './message.js';
import { protect } from './protect.js';
import { readCards } from './read-cards.js';
import { redirect } from './redirect.js';
import { release } from './release.js';
import { revive } from './revive.js';
import { shelter } from './shelter.js';
import { silence } from './silence.js';
import { spare } from './spare.js';
import { swap } from './swap.js';
import { takeSecondRole } from './take-second-role.js';
import { tell } from './tell.js';
import { tellGuess } from './tell-guess.js';
import { trace } from './trace.js';
import { unmark } from './unmark.js';
import { weighBallot } from './weigh-ballot.js';

/** In the order of the reference. */
export const EFFECTS: ReadonlyMap<string, EffectPrimitive> = new Map(
  [
    attack,
    kill,
    protect,
    intercept,
    hide,
    block,
    swap,
    redirect,
    disguise,
    mark,
    unmark,
    link,
    count,
    convert,
    awaken,
    brief,
    revive,
    grant,
    expose,
    denounce,
    hideDeath,
    silence,
    tell,
    message,
    answer,
    learnRole,
    learnFaction,
    learnGuises,
    learnSeats,
    learnLineup,
    compare,
    learnSuspects,
    weighBallot,
    addVotes,
    spare,
    imprison,
    release,
    shelter,
    trace,
    groupVote,
    groupPick,
    takeSecondRole,
    tellGuess,
    doubleCards,
    foldCards,
    bust,
    readCards,
  ].map((primitive) => [primitive.name, primitive]),
);
