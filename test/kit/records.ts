import { type Command, decide, type Decision, evolveAll, type Game, type GameEvent } from '#domain';
import {
  type Chapter,
  EMPTY_HEAD,
  logLines,
  type OpenText,
  type Row,
  storedDefinition,
  textIdOf,
  writeChapter,
} from '#record';
import { rulesOf } from './table.js';

export const writeLog = (...record: Parameters<typeof logLines>) => [...logLines(...record)].join('');

/** A `Table`'s game as a server would have stored it: decided again, with real ids for its texts, which stay open. */
export function recordOf(
  played: readonly Decision[],
  ruleset = rulesOf(played[0]!.events[0] as GameEvent<'GameCreated'>),
) {
  const texts = new Map<string, OpenText>();
  const chapters: Chapter[] = [];
  const rows: Row[] = [];
  let game: Game | undefined;
  for (const { command: given, at } of played) {
    const fresh: Record<string, OpenText> = {};
    const keep = (text: string) => {
      const open = { salt: 'salt', text };
      const id = textIdOf(open);
      if (!texts.has(id)) texts.set(id, (fresh[id] = open));
      return id;
    };
    const { name, names, text } = given as { name?: string; names?: string[]; text?: string | null };
    const ids = {
      ...(name && { name: keep(name) }),
      ...(names && { names: names.map(keep) }),
      ...(text && { text: keep(text) }),
    };
    const rules = given.type === 'createGame' && { definition: storedDefinition(ruleset).hash };
    const command = { ...given, ...ids, ...rules } as Command;
    const decision = { command, at, events: decide(ruleset, game, { command, at }) };
    game = evolveAll(game, decision);
    const written = writeChapter(chapters.at(-1)?.head ?? EMPTY_HEAD, decision, fresh);
    chapters.push(written.chapter);
    rows.push(...written.rows);
  }
  return { ruleset, game: game!, chapters, rows, texts, log: () => writeLog(ruleset, chapters, texts) };
}
