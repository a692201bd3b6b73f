import type { TextId } from '#domain';
import { Chronicle, ERASED, type Lang, type Notice, noticeText, stepsOf } from '#projections';
import { sealOf } from '#record';
import type { VerifiedLog } from '#record/verify';
import { say } from '#words';
import { readLog } from './log-file.js';
import { hasKnownRules, rulesReport } from './rules-report.js';
import { plain } from '../terminal/plain.js';

export interface Options {
  readonly seat?: number;
  readonly lang: Lang;
}

interface Line {
  readonly phase: number;
  readonly heading: boolean;
  readonly text: string;
}

const lineOf = (notice: Notice, lang: Lang): Line => ({
  phase: notice.phase,
  heading: notice.type === 'PhaseBegan',
  text: noticeText(notice, lang),
});

/** With no seat, each phase has all that was said in it, in any channel, and then the steps of its audit. */
function linesOf({ ruleset, decisions, texts }: VerifiedLog, seat: number | undefined, lang: Lang): Line[] {
  const read = (id: TextId): string => texts.get(id)?.text ?? ERASED;
  const chronicle = new Chronicle(read, () => ruleset);
  const told: Notice[] = [];
  for (const decision of decisions) {
    const published = chronicle.record(decision, () => sealOf(chronicle.game.setup.salt, decision.head));
    told.push(...published.filter(({ type }) => type === 'PhaseBegan'));
    const [event] = decision.events;
    if (event?.type === 'MessageSent') told.push(...chronicle.noticesOf(event.readers?.[0] ?? 'spectator').slice(-1));
  }

  if (seat === undefined) {
    const steps = stepsOf(ruleset, decisions, read).map((step) => ({
      phase: step.phase,
      heading: false,
      text: `${step.text(lang)} [${step.rule}]`,
    }));
    return [...told.map((notice) => lineOf(notice, lang)), ...steps].sort((a, b) => a.phase - b.phase);
  }
  const { length } = chronicle.game.seats;
  if (seat > length) throw new Error(say(lang, 'verify.noSuchSeat', { seats: length, seat }));
  return chronicle.noticesOf(seat).map((notice) => lineOf(notice, lang));
}

export async function replayFile(file: string, { seat, lang }: Options): Promise<void> {
  const log = await readLog(file, lang);
  const lines = linesOf(log, seat, lang);
  // A story is only as true as its rules, and the log brought its own.
  if (!hasKnownRules(log)) console.error(rulesReport(log, lang).map(plain).join('\n'));
  console.log(lines.map(({ heading, text }) => (heading ? `\n${plain(text)}` : `  ${plain(text)}`)).join('\n'));
}
