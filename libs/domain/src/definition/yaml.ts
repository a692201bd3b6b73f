import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  parseDocument,
  stringify,
  visit,
} from 'yaml';
import { excerpt, type Fault, faultAt, type Path } from './faults.js';
import type { Definition } from './schema.js';
import { folded } from './terms.js';

export const MOST_BYTES = 256 * 1024;
const MOST_TOKENS = 100_000;
const MOST_NESTING = 32;
const MOST_ALIASES = 200;

export interface Parsed {
  readonly value: unknown;
  /** The line of the nearest thing on a path that the text has. */
  lineOf(path: Path): number | null;
}

/** YAML forbids tabs in an indent, and text that is copied from a page has hard spaces there. */
const withPlainIndents = (text: string): string =>
  text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t\u00a0]+/gm, (indent) => indent.replaceAll('\t', '  ').replaceAll('\u00a0', ' '));

/** Found by the lexer alone, before the parser spends time or stack on the text. */
function excessIn(text: string): Fault | undefined {
  let [tokens, depth, dashes, aliases] = [0, 0, 0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') depth += 1;
    if (token === ']' || token === '}') depth = Math.max(0, depth - 1);
    // One line can nest blocks too: "- - - x".
    if (['-', '?', ':'].includes(token) && depth === 0) dashes += 1;
    if (token === '\n') dashes = 0;
    if (token.startsWith('*')) aliases += 1;
    if (++tokens > MOST_TOKENS) return faultAt(null, 'faults.tooManyValues', { most: MOST_TOKENS });
    if (depth + dashes > MOST_NESTING) return faultAt(null, 'faults.tooDeep', { most: MOST_NESTING });
    if (aliases > MOST_ALIASES) return faultAt(null, 'faults.aliases');
  }
  return undefined;
}

/** Takes YAML, or JSON, which is YAML too. */
export function parseText(typed: string): Parsed | Fault[] {
  if (Buffer.byteLength(typed) > MOST_BYTES) return [faultAt(null, 'faults.tooLarge', { most: MOST_BYTES / 1024 })];
  const text = withPlainIndents(typed);
  const excess = excessIn(text);
  if (excess) return [excess];

  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  // The parser's own search for repeated keys is quadratic.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, uniqueKeys: false, stringKeys: true });
  // What follows the first error is mostly its echo.
  const [error] = document.errors;
  if (error) return [faultAt(lineAt(error.pos[0]), 'faults.syntax', { code: error.code })];

  const lineOfNode = (node: unknown): number | null => (isNode(node) && node.range ? lineAt(node.range[0]) : null);
  try {
    const again = repeatedKeyIn(document);
    if (again) return [faultAt(lineOfNode(again), 'faults.twice', { word: excerpt(again) })];
    const value: unknown = document.toJS({ maxAliasCount: MOST_ALIASES });
    return { value, lineOf: (path) => lineOfNode(nodeAt(document.contents, path)) };
  } catch (thrown) {
    // The library throws for a bad alias or merge key, and the stack for a depth that the parser just managed.
    return [
      thrown instanceof ReferenceError ? faultAt(null, 'faults.aliases') : faultAt(null, 'faults.syntax', { code: '' }),
    ];
  }
}

function repeatedKeyIn(document: Document): unknown {
  let repeated: unknown;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      repeated ??= items.find(({ key }) => seen.size === seen.add(String(key)).size)?.key;
    },
  });
  return repeated;
}

function nodeAt(node: unknown, [part, ...rest]: Path): Node | undefined {
  if (part === undefined) return undefined;
  // A list of one may have been written without its brackets.
  if (typeof part === 'number' && !isSeq(node)) return nodeAt(node, rest);
  const named = ({ key }: { key: unknown }): boolean =>
    isScalar(key) && folded(String(key.value)) === folded(String(part));
  const pair = isMap(node) ? node.items.find(named) : undefined;
  const item = isSeq(node) ? node.items[Number(part)] : pair?.value;
  const here = pair?.key ?? item;
  return nodeAt(item, rest) ?? (isNode(here) ? here : undefined);
}

/** YAML that reads back as the same definition. */
export const writeDefinition = (definition: Definition): string =>
  stringify(definition, { lineWidth: 120, aliasDuplicateObjects: false });
