import { evolveAll, type Game, isRunning, type Ruleset, type TextId, phaseAt, phaseName } from '#domain';
import { ERASED, type Lang, type Step, stepsOf } from '#projections';
import { type Chapter, type OpenText, upToTheEnd, writeLog } from '#record';
import { ApiError } from '../errors.js';

type StepView = Omit<Step, 'text'> & { text(args: { lang: Lang }): string };

function presentStep(step: Step): StepView {
  const worded: Partial<Record<Lang, string>> = {};
  return { ...step, text: ({ lang }) => (worded[lang] ??= step.text(lang)) };
}

/** A game's record, for somebody who may read it. Whatever could foretell a draw stays out until the game ends. */
export class Audit {
  private readonly chapters: readonly Chapter[];
  private readonly game: Game;
  private cachedLog: string | undefined;
  private cachedSteps: StepView[] | undefined;

  constructor(
    private readonly ruleset: Ruleset,
    chapters: readonly Chapter[],
    private readonly texts: ReadonlyMap<TextId, OpenText>,
  ) {
    this.chapters = upToTheEnd(chapters);
    this.game = this.chapters.reduce<Game | undefined>((game, chapter) => evolveAll(game, chapter), undefined) as Game;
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

  get log(): string | null {
    return this.game.ending && (this.cachedLog ??= writeLog(this.chapters, this.texts));
  }

  steps({ phase }: { phase?: number | null }): StepView[] {
    if (phase != null && (phase < 0 || phase > this.game.phase.index)) {
      throw new ApiError('BAD_USER_INPUT', 'game.phaseNotReached', { phase: phaseName(phaseAt(phase)) });
    }
    this.cachedSteps ??= stepsOf(this.ruleset, this.chapters, (id) => this.texts.get(id)?.text ?? ERASED).map(
      presentStep,
    );
    return this.cachedSteps.filter((step) => step.phase === (phase ?? step.phase));
  }
}
