import { hash } from 'node:crypto';
import {
  GraphQLError,
  Kind,
  getOperationAST,
  isNonNullType,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type ValidationRule,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { ApiError } from '../errors.js';
import { measure, type Measure } from '../limits/measure.js';
import type { Limits } from '../limits/table.js';

/** One operation of a document: parsed, measured, validated and compiled. */
export interface Operation extends Measure {
  /** The same for the same document and name, however often they are compiled. */
  readonly id: string;
  readonly document: DocumentNode;
  readonly definition: OperationDefinitionNode;
  readonly needsToken: boolean;
  /** Variables that may be left out, thanks to a default, but that stand where null may not. */
  readonly neverNull: readonly string[];
  readonly execute: CompiledQuery['query'];
}

const PUBLIC = new Set(['signUp', 'recoverAccount', 'rulesets', 'serverTime', '__schema', '__type', '__typename']);

/** Throws an `ApiError` if the document is at fault. */
export function compile(
  schema: GraphQLSchema,
  query: string,
  name: string | undefined,
  sizes: Limits['sizes'],
): Operation {
  const document = blamingInput(() => parse(query, { maxTokens: sizes.documentTokens }));
  const definition = getOperationAST(document, name);
  if (!definition) throw new ApiError('BAD_USER_INPUT', '`operationName` must pick one operation of the document.');

  const fragments = new Map(
    document.definitions.flatMap((node) => (node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node]] : [])),
  );
  const measured = blamingInput(() => measure(schema, definition, fragments, sizes));
  const neverNull: string[] = [];
  const findNeverNull: ValidationRule = (context) => ({
    Document() {
      const usages = context.getRecursiveVariableUsages(definition).filter(({ type }) => isNonNullType(type));
      for (const { variable, type } of definition.variableDefinitions ?? []) {
        const { value } = variable.name;
        if (type.kind !== Kind.NON_NULL_TYPE && usages.some(({ node }) => node.name.value === value))
          neverNull.push(value);
      }
    },
  });
  blamingInput(() => {
    const [fault] = validate(schema, document, [...specifiedRules, findNeverNull], { maxErrors: 1 });
    if (fault) throw fault;
  });
  if (definition.operation === 'subscription' && measured.roots.some(({ directives }) => directives?.length)) {
    throw new ApiError('BAD_USER_INPUT', "A subscription's root field takes no directive.");
  }

  const compiled = compileQuery(schema, document, name, { disablingCapturingStackErrors: true });
  if (!isCompiledQuery(compiled)) throw new Error('A valid document did not compile', { cause: compiled.errors?.[0] });
  return {
    ...measured,
    id: hash('sha256', JSON.stringify([query, name]), 'base64'),
    document,
    definition,
    needsToken: measured.roots.some((root) => !PUBLIC.has(root.name.value)),
    neverNull,
    execute: compiled.query,
  };
}

function blamingInput<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    // The parser recurses, so brackets nested by the thousand overflow the stack.
    if ((error as Error).name === 'RangeError')
      throw new ApiError('BAD_USER_INPUT', 'The document is nested too deeply.');
    if (error instanceof ApiError || !(error instanceof GraphQLError)) throw error;
    throw Object.assign(new ApiError('BAD_USER_INPUT', error.message), { locations: error.locations });
  }
}
