// Writes docs/events.md from the types of the events. With --check it only fails if that page is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';

const PAGE = 'docs/events.md';
const FOLDER = 'libs/domain/src/table';
const SOURCES = ts.sys.readDirectory(FOLDER, ['.ts']);

const program = ts.createProgram(SOURCES, { strict: true, noResolve: true, lib: ['lib.es5.d.ts'], types: [] });
const checker = program.getTypeChecker();
const declared = new Map(
  SOURCES.flatMap((file) => program.getSourceFile(file).statements)
    .filter((node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node))
    .map((node) => [node.name.text, node]),
);
/** The named types that the page has mentioned so far. */
const mentioned = new Set();

const oneLine = (text) => text.replace(/\s+/g, ' ').trim();
const commentOn = (symbol) => oneLine(ts.displayPartsToString(symbol.getDocumentationComment(checker)));
const printer = ts.createPrinter({ removeComments: true });

function written(type) {
  const text = printer.printNode(ts.EmitHint.Unspecified, type, type.getSourceFile());
  for (const [name] of text.matchAll(/(?<!')\b[A-Z]\w+/g)) if (declared.has(name)) mentioned.add(name);
  return oneLine(text.replaceAll('readonly ', '')).replaceAll('; }', ' }');
}

function fieldOf(field) {
  const [{ questionToken, type }] = field.declarations;
  return `${field.name}${questionToken ? '?' : ''}: ${written(type)}`;
}

/** The fields of an object on one line, and under it those that have a comment. `Source` stands for its own. */
function objectItem(symbol, type) {
  const source = declared.get('Source');
  const fields = type.getProperties();
  const isOfSource = (field) => type.isIntersection() && field.declarations[0].parent === source;
  const plain = fields.filter((field) => !commentOn(field) && !isOfSource(field)).map(fieldOf);
  const shape = [...(fields.some(isOfSource) ? ['...Source'] : []), ...plain].join(', ');
  const explained = fields.filter(commentOn).map((field) => `  - \`${fieldOf(field)}\` ${commentOn(field)}`);
  return [item(symbol, shape), ...explained].join('\n');
}

const item = (symbol, shape) => `- **${symbol.name}** ${shape && `\`${shape}\``} ${commentOn(symbol)}`;

const membersOf = (name) =>
  checker
    .getTypeAtLocation(declared.get(name))
    .getProperties()
    .map((member) => objectItem(member, checker.getTypeOfSymbol(member)));

function described(name) {
  const node = declared.get(name);
  const symbol = checker.getSymbolAtLocation(node.name);
  if (ts.isInterfaceDeclaration(node)) return objectItem(symbol, checker.getTypeAtLocation(node));
  if (!ts.isIndexedAccessTypeNode(node.type)) return item(symbol, written(node.type));
  return [
    `- **${name}** One of these, with its name as \`type\`:`,
    ...membersOf(node.type.indexType.type.getText()),
  ].join('\n  ');
}

const [events, commands] = [membersOf('Facts'), membersOf('Intents')];
mentioned.add('Issuer');
const types = [];
for (const name of mentioned) types.push(described(name));

const markdown = `# The events of a game

<!-- Made from the source by \`npm run docs\`. -->

This page lists all that a [log](fairness.md#the-log) or a stored game can hold. Each name is followed by its fields, written as
in TypeScript: one with \`?\` may be missing, and \`...Source\` stands for the fields of that type. Seats count from 1, and times are milliseconds since 1970.

## Events

Besides the fields below, each event has its \`type\` and the \`rule\` behind it. The first event of a command also has
\`cause: { at, command }\`.

${events.join('\n')}

## Commands

Besides the fields below, each command has its \`type\` and \`by: Issuer\`. It may have an \`id\`, which makes a repeat
harmless, and the index of the \`phase\` that it was meant for.

${commands.join('\n')}

## Types

${types.sort().join('\n')}
`;

const page = await format(markdown, { ...(await resolveConfig(PAGE)), filepath: PAGE });
if (!process.argv.includes('--check')) writeFileSync(PAGE, page);
else if (readFileSync(PAGE, 'utf8') !== page) throw new Error(`${PAGE} is out of date: run \`npm run docs\``);
