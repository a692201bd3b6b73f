import { hash } from 'node:crypto';
import {
  GraphQLError,
  Kind,
  OverlappingFieldsCanBeMergedRule,
  TokenKind,
  getOperationAST,
  isNonNullType,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type FieldNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type ValidationRule,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { ApiError } from '../errors.js';
import { Measure } from '../limits/measure.js';
import type { Limits } from '../limit-table.js';
import type { PublicFields } from '../identity/access.js';

/** One operation of a document: parsed, measured, validated and compiled. */
export interface Operation {
  /** The same for the same document and name, however often they are compiled. */
  readonly id: string;
  /** This operation and the fragments that it uses. */
  readonly document: DocumentNode;
  readonly definition: OperationDefinitionNode;
  readonly roots: readonly FieldNode[];
  /** Its memory, in units of up to 4 kB. */
  readonly size: number;
  /** What it adds to its address's work, beyond what any operation does. */
  readonly extraWork: number;
  readonly needsToken: boolean;
  /** The variables that are used below the root fields. */
  readonly innerVariables: readonly string[];
  /** Variables that may be left out, thanks to a default, but that stand where null may not. */
  readonly neverNull: readonly string[];
  readonly execute: CompiledQuery['query'];
}

const LEAST_SIZE = 20;
const CHARACTERS_PER_UNIT = 20;
const CHEAP_RULES = specifiedRules.filter((rule) => rule !== OverlappingFieldsCanBeMergedRule);

/** Throws an `ApiError` if the document is at fault. */
export function compile(
  schema: GraphQLSchema,
  publicFields: PublicFields,
  query: string,
  name: string | undefined,
  sizes: Limits['sizes'],
): Operation {
  const whole = blamingInput(() => parse(query, { maxTokens: sizes.documentTokens }));
  checkIdentifiers(whole, sizes.identifierLength);
  const definition = getOperationAST(whole, name);
  if (!definition) throw new ApiError('BAD_USER_INPUT', 'request.whichOperation');
  const fragments = whole.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const { roots, weight, extraWork, innerVariables, usedFragments, hasRootDirective } = blamingInput(
    () => new Measure(schema, definition, fragments, sizes),
  );
  // What the operation does not use was not measured, so it is not validated or kept either.
  const used = fragments.filter((fragment) => usedFragments.has(fragment.name.value));
  const document: DocumentNode = { kind: Kind.DOCUMENT, definitions: [definition, ...used] };

  const neverNull: string[] = [];
  check(schema, document, [...CHEAP_RULES, findNeverNull(neverNull)]);
  check(schema, document, [OverlappingFieldsCanBeMergedRule]);
  if (definition.operation === 'subscription' && hasRootDirective) {
    throw new ApiError('BAD_USER_INPUT', 'request.directiveOnSubscription');
  }

  const compiled = compileQuery(schema, document, name, { disablingCapturingStackErrors: true });
  if (!isCompiledQuery(compiled)) throw new Error('A valid document did not compile', { cause: compiled.errors?.[0] });
  return {
    id: hash('sha256', JSON.stringify([query, name]), 'base64'),
    document,
    definition,
    roots,
    size: LEAST_SIZE + weight + Math.floor(query.length / CHARACTERS_PER_UNIT),
    extraWork,
    needsToken: roots.some((root) => !publicFields.has(definition.operation, root.name.value)),
    innerVariables: [...innerVariables],
    neverNull,
    execute: compiled.query,
  };
}

/** An alias is written out for every item of a list, and a variable's name at every use in the compiled code. */
function checkIdentifiers(document: DocumentNode, most: number): void {
  for (let token = document.loc?.startToken ?? null; token; token = token.next) {
    if (token.kind === TokenKind.NAME && token.value.length > most) {
      throw new ApiError('BAD_USER_INPUT', 'request.identifierTooLong', { most });
    }
  }
}

/** graphql-jit would pass such a null on to a resolver. */
function findNeverNull(found: string[]): ValidationRule {
  return (context) => ({
    OperationDefinition(operation) {
      const usages = context.getRecursiveVariableUsages(operation).filter(({ type }) => isNonNullType(type));
      const required = new Set(usages.map(({ node }) => node.name.value));
      for (const { variable, type } of operation.variableDefinitions ?? []) {
        if (type.kind !== Kind.NON_NULL_TYPE && required.has(variable.name.value)) found.push(variable.name.value);
      }
    },
  });
}

function check(schema: GraphQLSchema, document: DocumentNode, rules: ValidationRule[]): void {
  blamingInput(() => {
    const [fault] = validate(schema, document, rules, { maxErrors: 1 });
    if (fault) throw fault;
  });
}

function blamingInput<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    // The parser recurses, so brackets nested by the thousand overflow the stack.
    if ((error as Error).name === 'RangeError') throw new ApiError('BAD_USER_INPUT', 'request.nestedTooDeeply');
    if (error instanceof ApiError || !(error instanceof GraphQLError)) throw error;
    throw Object.assign(new ApiError('BAD_USER_INPUT', 'request.invalidDocument', { detail: error.message }), {
      locations: error.locations,
    });
  }
}
