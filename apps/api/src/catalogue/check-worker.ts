import { workerData } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import { BUILT_INS, type Definition } from '#domain';
import { readDefinition, rulesetsNamedIn, writeDefinition } from '#domain/format';
import { storedDefinition } from '#record';
import { type Lang, LANGS } from '#words';

export interface Checked {
  /** The definition, as it would be stored. Null if it has faults. */
  readonly text: string | null;
  readonly faults: readonly { line: number | null; path: string; messages: Record<Lang, string> }[];
}

const parsed = (text: string): Definition => JSON.parse(text) as Definition;

/** `published` holds the stored definitions that the source builds on, by id. */
function check(source: string, published: Readonly<Record<string, string>>): Checked {
  const library = new Map(BUILT_INS);
  for (const [id, text] of Object.entries(published)) library.set(id, parsed(text));
  const { definition, faults } = readDefinition(source, library);
  return {
    text: definition ? storedDefinition({ definition }).text : null,
    faults: faults.map(({ line, path, message }) => ({
      line: line ?? null,
      path,
      messages: Object.fromEntries(LANGS.map((lang) => [lang, message(lang)])) as Record<Lang, string>,
    })),
  };
}

const write = (text: string): string => writeDefinition(parsed(text));

const TASKS = { check, write, rulesetsNamedIn };
export type Tasks = typeof TASKS;

expose(TASKS, workerData as Endpoint);
