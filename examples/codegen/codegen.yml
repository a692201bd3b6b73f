# Install @graphql-codegen/cli and @graphql-codegen/client-preset, and run `npx graphql-codegen` beside this file.
# Reading the schema needs no token.
schema: http://127.0.0.1:4000/graphql
documents: src/*.ts
generates:
  src/gql/:
    preset: client
    config:
      strictScalars: true
      scalars:
        Cursor: string
        DateTime: string
