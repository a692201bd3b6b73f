import { storedDefinition } from '#record';
import { type Lang, say } from '#words';
import { readLog } from './log-file.js';
import { word } from '../options.js';
import { rulesReport } from './rules-report.js';
import { plain } from '../terminal/plain.js';

export interface Options {
  readonly seal?: string[];
  readonly commitment?: string;
  readonly definition?: string;
  readonly lang: Lang;
}

function hexOf(option: string, typed: string, lang: Lang): string {
  if (/^[0-9a-f]{64}$/.test(word(typed))) return word(typed);
  throw new Error(say(lang, 'verify.notHex', { option, typed: plain(typed) }));
}

export async function verifyFile(file: string, { lang, ...options }: Options): Promise<void> {
  const kept = new Set(options.seal?.map((seal) => hexOf('--seal', seal, lang)));
  const seen = options.commitment === undefined ? undefined : hexOf('--commitment', options.commitment, lang);
  const hash = options.definition === undefined ? undefined : hexOf('--definition', options.definition, lang);
  const log = await readLog(file, lang);
  const { header, decisions, texts, seals, draws } = log;
  const { id, ruleset, commitment } = header;

  if (seen !== undefined && seen !== commitment) throw new Error(say(lang, 'verify.otherCommitment', { commitment }));
  if (hash !== undefined && hash !== storedDefinition(log.ruleset).hash)
    throw new Error(say(lang, 'verify.otherDefinition', { hash }));
  const held = seals.filter(({ seal }) => kept.has(seal));
  const broken = [...kept].find((seal) => !held.some((found) => found.seal === seal));
  if (broken) throw new Error(say(lang, 'verify.noSuchSeal', { seal: broken }));

  const events = decisions.reduce((sum, decision) => sum + decision.events.length, 0);
  const erased = [...texts.values()].filter((text) => text === null).length;
  const line = held.at(-1)?.line;
  const report = [
    say(lang, 'verify.game', { id, ruleset, version: header.rulesVersion }),
    say(lang, 'verify.chain', { events }),
    say(lang, 'verify.commitment', { commitment }),
    say(lang, 'verify.draws', { draws }),
    say(lang, 'verify.outcomes', { commands: decisions.length }),
    say(lang, 'verify.texts', { readable: texts.size - erased, erased }),
    line ? say(lang, 'verify.seals', { seals: held.length, line }) : say(lang, 'verify.noSeals'),
    ...rulesReport(log, lang),
    ...(header.arranged ? [say(lang, 'verify.arranged')] : []),
    say(lang, 'verify.verified'),
  ];
  console.log(report.map(plain).join('\n'));
}
