// An operation with its types, for Apollo Client or urql. `npx graphql-codegen` writes ./gql.
import type { ResultOf } from '@graphql-typed-document-node/core';
import { graphql } from './gql';

export const News = graphql(`
  subscription News($gameId: ID!, $after: Cursor) {
    notices(gameId: $gameId, after: $after) {
      __typename
      cursor
      ... on PhaseBegan {
        endsAt
      }
    }
  }
`);

export const deadlines = ({ notices }: ResultOf<typeof News>): Date[] =>
  notices.flatMap((notice) => (notice.__typename === 'PhaseBegan' && notice.endsAt ? new Date(notice.endsAt) : []));
