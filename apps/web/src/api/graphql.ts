import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './schema.js';

export type { ResultOf, TadaDocumentNode as Document, VariablesOf } from 'gql.tada';

/** Gives a document the types that the schema implies. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: { Cursor: string; DateTime: string };
}>();
