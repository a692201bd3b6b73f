import { type Decision, evolveAll, type Facts, type Game, type Ruleset, type Source, type TextId } from '#domain';
import { type Lang, sentences } from '../words/language.js';
import { FINDINGS } from './findings.js';
import { HARM } from './harm.js';
import { type Line, Moment, type Narration, type Narrations, Narrator } from './moment.js';
import { ORDERS } from './orders.js';
import { TABLE } from './table.js';
import { VOTES } from './votes.js';

/** One thing that happened, and why. */
export interface Step {
  readonly phase: number;
  readonly rule: string;
  readonly actor: number | null;
  readonly targets: readonly number[];
  /** Set if the step states an order, and not what came of one. */
  readonly ability: string | null;
  text(lang: Lang): string;
}

const silent = (): Line[] => [];

const NARRATIONS: Narrations = {
  ...TABLE,
  ...ORDERS,
  ...HARM,
  ...VOTES,
  ...FINDINGS,

  // These decide nothing in the game.
  GameCreated: silent,
  PlayerJoined: silent,
  BotsSeated: silent,
  SeatVacated: silent,
  HostChanged: silent,
  PhaseBegan: silent,
  ReadinessChanged: silent,
  NothingChanged: silent,
  RematchOffered: silent,

  // Only what stands when the phase ends is told.
  OrderGiven: silent,
  OrderRetracted: silent,
  BallotCast: silent,

  // These are told where they come to matter.
  Drawn: silent,
  TracesLeft: silent,
  Protected: silent,
  DecoysChosen: silent,
  NightServed: silent,
};

function stepOf({ rule, actor, targets, ability, words }: Line, moment: Moment): Step {
  return {
    phase: moment.before.phase.index,
    rule,
    actor,
    targets,
    ability: ability ?? null,
    text(lang) {
      const say = new Narrator(moment, lang);
      return sentences(...words.map((remark) => remark && say.tell(remark)));
    },
  };
}

/** The story of a game, or of one of its phases, in order of resolution. It only puts the record into words. */
export function stepsOf(
  ruleset: Ruleset,
  decisions: readonly Decision[],
  read: (id: TextId) => string,
  phase?: number | null,
): Step[] {
  const steps: Step[] = [];
  const deaths = new Map<number, readonly Source[]>();
  let game: Game | undefined;
  for (const decision of decisions) {
    game = evolveAll(game, decision, (event, after, before) => {
      if (event.type === 'SeatDied') deaths.set(event.seat, event.causes);
      if (phase != null && before.phase.index !== phase) return;
      const moment = new Moment(ruleset, before, after, decision.events, deaths, read);
      const narrate = NARRATIONS[event.type] as Narration<keyof Facts>;
      steps.push(...narrate(event, moment).map((line) => stepOf(line, moment)));
    });
  }
  return steps;
}
