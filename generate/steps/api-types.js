// Makes the types of the resolvers' arguments from the schema.
import './words.js'; // It writes the schema's `Lang`.
import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const FOLDER = 'apps/api/schema';
const OUT = 'apps/api/src/schema.generated.ts';

const read = (path) => readFileSync(path, 'utf8');
const source = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.graphql'))
  .map((file) => read(`${FOLDER}/${file}`))
  .join('\n');
const stamp = `// Generated from ${FOLDER}: ${hash('sha256', source + read(new URL(import.meta.url)))}\n`;

// The generator is slow to load, and the schema seldom changes.
if (!existsSync(OUT) || !read(OUT).startsWith(stamp)) {
  const { parse, visit } = await import('graphql');
  const { codegen } = await import('@graphql-codegen/core');
  // The server gives an input its default even if it is sent as null, so a resolver always finds a value.
  const schema = visit(parse(source), {
    InputValueDefinition: ({ defaultValue, type, ...input }) =>
      defaultValue && { ...input, type: type.kind === 'NonNullType' ? type : { kind: 'NonNullType', type } },
  });
  const types = await codegen({
    filename: OUT,
    schema,
    documents: [],
    config: { enumsAsTypes: true, skipTypename: true, scalars: { Cursor: 'string', DateTime: 'number' } },
    plugins: [{ typescript: {} }],
    pluginMap: { typescript: await import('@graphql-codegen/typescript') },
  });
  writeFileSync(OUT, stamp + types);
}
