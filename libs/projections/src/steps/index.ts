import { type Decision, evolveAll, type Facts, type Game, type GameEvent, type Ruleset, type TextId } from '#domain';
import { ballotKey, CommandEvents, Context, orderKey, type Story } from './context.js';
import { ENDING } from './ending.js';
import { FINDINGS } from './findings.js';
import { HARM } from './harm.js';
import { HOSTING } from './hosting.js';
import { ORDERS } from './orders.js';
import type { Step, StepMaker, StepMakers } from './step.js';
import { TABLE } from './table.js';
import { VOTES } from './votes.js';

export type { Step };

const MAKERS: StepMakers = {
  ...TABLE,
  ...ORDERS,
  ...HARM,
  ...VOTES,
  ...FINDINGS,
  ...ENDING,
  ...HOSTING,

  // These decide nothing in the game.
  GameCreated: null,
  SeatVacated: null,
  PhaseBegan: null,
  ReadinessChanged: null,
  NothingChanged: null,
  RematchOffered: null,

  // These are told where they come to matter.
  Drawn: null,
  TracesLeft: null,
  Protected: null,
  DecoysChosen: null,
  NightServed: null,
};

function note({ deaths, givenAt }: Story, event: GameEvent, at: number): void {
  if (event.type === 'SeatDied') deaths.set(event.seat, event.causes);
  if (event.type === 'OrderGiven') givenAt.set(orderKey(event.seat, event.order.slot), at);
  if (event.type === 'BallotCast') givenAt.set(ballotKey(event.seat), at);
}

/** The story of a game, in order of resolution, taken in a command at a time. It only puts the record into words. */
export class StepList {
  readonly steps: Step[] = [];
  game: Game | undefined;
  private readonly story: Story;

  constructor(
    readonly ruleset: Ruleset,
    read: (id: TextId) => string,
  ) {
    this.story = { ruleset, read, deaths: new Map(), givenAt: new Map() };
  }

  add(decision: Decision): void {
    const { story, steps, game: start } = this;
    const { at } = decision;
    const events = new CommandEvents(decision.events);
    this.game = evolveAll(start, decision, (event, after, before) => {
      const make = MAKERS[event.type] as StepMaker<keyof Facts> | null;
      for (const made of [make?.(event, new Context(story, start ?? before, before, after, events)) ?? []].flat()) {
        steps.push({ ...made, phase: before.phase.index, at: made.at ?? at, ability: made.ability ?? null });
      }
      note(story, event, at);
    });
  }
}

export function stepsOf(ruleset: Ruleset, decisions: readonly Decision[], read: (id: TextId) => string): Step[] {
  const list = new StepList(ruleset, read);
  for (const decision of decisions) list.add(decision);
  return list.steps;
}
