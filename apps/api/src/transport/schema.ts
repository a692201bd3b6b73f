import { type DynamicModule, Injectable } from '@nestjs/common';
import { AbstractGraphQLDriver, GraphQLModule } from '@nestjs/graphql';
import type { Limits } from '../limit-table.js';
import { prepareFields } from './fields.js';
import { SCALARS } from './scalars.js';

export interface SchemaParts {
  readonly typeDefs: string;
  /** For types whose values are plain data. */
  readonly resolvers: Record<string, object>;
}

/** Nest joins the resolvers to the schema, and serves nothing: the three transports share one `Executor`. */
@Injectable()
class SchemaOnlyDriver extends AbstractGraphQLDriver {
  async start(): Promise<void> {}
  async stop(): Promise<void> {}
}

export const schemaModule = ({ typeDefs, resolvers }: SchemaParts, { sizes }: Limits): DynamicModule =>
  GraphQLModule.forRoot({
    driver: SchemaOnlyDriver,
    typeDefs,
    resolvers: [SCALARS, resolvers],
    inheritResolversFromInterfaces: true,
    transformSchema: (schema) => prepareFields(schema, sizes),
  });
