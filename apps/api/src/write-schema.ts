import { writeFileSync } from 'node:fs';
import { buildSchema, printSchema } from 'graphql';
import { definitionJsonSchema } from '#domain/format';
import { readTypeDefs } from './transport/type-defs.js';

writeFileSync('schema.graphql', `${printSchema(buildSchema(readTypeDefs()))}\n`);
writeFileSync('rulesets/schema.json', `${JSON.stringify(definitionJsonSchema(), null, 2)}\n`);
