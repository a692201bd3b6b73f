import { type Game, isRunning, phaseAt, phaseName, type TextId } from '#domain';
import type { Step, StepList } from '#projections';
import { type Chapter, logLines, type OpenText } from '#record';
import { ApiError } from '../errors.js';
import { LongText } from '../long-text.js';

export const EVENTS_PER_WORK = 50;

/** A game's record, for somebody who may read it. Whatever could foretell a draw stays out until the game ends. */
export class Audit {
  private readonly game: Game;
  private readonly stepsSoFar: readonly Step[];

  /** `story` and `chapters` grow until the game ends. */
  constructor(
    private readonly story: StepList,
    private readonly chapters: readonly Chapter[],
    private readonly texts: ReadonlyMap<TextId, OpenText>,
  ) {
    this.game = story.game as Game;
    this.stepsSoFar = [...story.steps];
  }

  get owesLook(): boolean {
    return isRunning(this.game.phase) && !this.game.looks.includes(null);
  }

  get commitment(): string {
    return this.game.header.commitment;
  }

  get rulesVersion(): number {
    return this.game.header.rulesVersion;
  }

  get seed(): string | null {
    return this.game.ending && this.game.setup.seed;
  }

  get salt(): string | null {
    return this.game.ending && this.game.setup.salt;
  }

  get log(): LongText | null {
    const { game, chapters, texts } = this;
    const length = chapters.reduce((sum, { events }) => sum + events.length, 0);
    return game.ending && new LongText(length / EVENTS_PER_WORK, () => logLines(this.story.ruleset, chapters, texts));
  }

  steps({ phase }: { phase?: number | null }): Step[] {
    if (phase != null && (phase < 0 || phase > this.game.phase.index)) {
      throw new ApiError('BAD_USER_INPUT', 'game.phaseNotReached', { phase: phaseName(phaseAt(phase)) });
    }
    return this.stepsSoFar.filter((step) => step.phase === (phase ?? step.phase));
  }
}
