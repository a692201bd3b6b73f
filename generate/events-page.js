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

function fieldsOf(type) {
  return type.getProperties().map((field) => {
    const [{ questionToken, type }] = field.declarations;
    return `  - \`${field.name}${questionToken ? '?' : ''}: ${written(type)}\` ${commentOn(field)}`;
  });
}

const item = (symbol, lines) => [`- **${symbol.name}** ${commentOn(symbol)}`, ...lines].join('\n');

const membersOf = (name) =>
  checker
    .getTypeAtLocation(declared.get(name))
    .getProperties()
    .map((member) => item(member, fieldsOf(checker.getTypeOfSymbol(member))));

function described(name) {
  const node = declared.get(name);
  if (node.type && ts.isIndexedAccessTypeNode(node.type)) {
    return `- **${name}** One of \`${written(node.type.indexType.type)}\`, with its name as \`type\`.`;
  }
  const forms = (type) => (ts.isUnionTypeNode(type) && type.types.some(ts.isTypeLiteralNode) ? type.types : [type]);
  const lines = ts.isInterfaceDeclaration(node)
    ? fieldsOf(checker.getTypeAtLocation(node))
    : forms(node.type).map((form) => `  - \`${written(form)}\``);
  return item(checker.getSymbolAtLocation(node.name), lines);
}

const [events, commands] = [membersOf('Facts'), membersOf('Intents')];
mentioned.add('Issuer');
const types = [];
for (const name of mentioned) types.push(described(name));

const markdown = `# The events of a game

<!-- Made from the source by \`npm run docs\`. -->

This page lists all that a [log](fairness.md#the-log) or a stored game can hold. Types are written as in TypeScript, and a
field with \`?\` may be missing. Seats count from 1, and times are milliseconds since 1970.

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
