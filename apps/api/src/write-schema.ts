import { writeFileSync } from 'node:fs';
import { buildSchema, printSchema } from 'graphql';
import { readTypeDefs } from './transport/type-defs.js';

writeFileSync('schema.graphql', `${printSchema(buildSchema(readTypeDefs()))}\n`);
