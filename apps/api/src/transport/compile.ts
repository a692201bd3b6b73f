import { hash } from 'node:crypto';
import {
  GraphQLError,
  Kind,
  OverlappingFieldsCanBeMergedRule,
  TokenKind,
  execute,
  getOperationAST,
  isNonNullType,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type FieldNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type OperationTypeNode,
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
  readonly type: OperationTypeNode;
  readonly roots: readonly FieldNode[];
  /** Its memory, in units of up to 4 kB. */
  readonly size: number;
  /** What it costs to run, but for its long lists, whose items are paid for once their number is known. */
  readonly work: number;
  readonly itemCosts: ReadonlyMap<FieldNode, number>;
  /** Whether it does nothing but take a ruleset's definition, for which a request may be larger. */
  readonly takesDefinition: boolean;
  readonly mayBeLarge: boolean;
  readonly needsToken: boolean;
  /** The variables that are used below the root fields. */
  readonly innerVariables: readonly string[];
  /** Variables that may be left out, thanks to a default, but that stand where null may not. */
  readonly neverNull: readonly string[];
  readonly execute: CompiledQuery['query'];
}

export interface Compiling {
  readonly schema: GraphQLSchema;
  readonly publicFields: PublicFields;
  readonly sizes: Limits['sizes'];
  /** Called before each step with what it will cost. It may throw. */
  readonly pay: (work: number) => void;
}

const LEAST_SIZE = 20;
const CHARACTERS_PER_UNIT = 20;
const CHARACTERS_PER_WORK = 2000;
const FIELDS_PER_WORK = 20;
const COST_PER_WORK = 1000;
/** To compile more fields than this would hold up the event loop. */
const MOST_COMPILED = 800;
const CHEAP_RULES = specifiedRules.filter((rule) => rule !== OverlappingFieldsCanBeMergedRule);

/** Throws an `ApiError` if the document is at fault, in any of its definitions. */
export function compile(query: string, name: string | undefined, compiling: Compiling): Operation {
  const { schema, publicFields, sizes, pay } = compiling;
  pay(1 + query.length / CHARACTERS_PER_WORK);
  const whole = blamingInput(() => parse(query, { maxTokens: sizes.documentTokens }));
  checkIdentifiers(whole, sizes.identifierLength);
  const { measures, fields } = measureAll(whole, compiling);
  const definition = getOperationAST(whole, name);
  const measure = definition && measures.get(definition);
  if (!measure) throw new ApiError('BAD_USER_INPUT', 'request.whichOperation');
  const { roots, weight, cost, listsCost, itemCosts, innerVariables, usedFragments } = measure;
  const type = definition.operation;

  pay((fields + Math.min(weight, MOST_COMPILED)) / FIELDS_PER_WORK);
  const neverNull: string[] = [];
  check(schema, whole, [...CHEAP_RULES, findNeverNull(definition, neverNull)]);
  // Only now is every fragment known to be used, and so to have been measured.
  check(schema, whole, [OverlappingFieldsCanBeMergedRule]);
  if (type === 'subscription' && measure.hasRootDirective) {
    throw new ApiError('BAD_USER_INPUT', 'request.directiveOnSubscription');
  }

  const used = whole.definitions.filter(
    (node) => node.kind === Kind.FRAGMENT_DEFINITION && usedFragments.has(node.name.value),
  );
  const document: DocumentNode = { kind: Kind.DOCUMENT, definitions: [definition, ...used] };
  // graphql-jit does not tell a long list which of its selections a directive has left out.
  const isInterpreted = weight > MOST_COMPILED || (measure.hasDirective && itemCosts.size > 0);
  return {
    id: hash('sha256', JSON.stringify([query, name]), 'base64'),
    document,
    definition,
    type,
    roots,
    size: LEAST_SIZE + (isInterpreted ? measure.fields : weight) + Math.floor(query.length / CHARACTERS_PER_UNIT),
    work: 1 + Math.floor((cost - listsCost) / COST_PER_WORK),
    itemCosts,
    takesDefinition: roots.every((root) => root.arguments?.some((argument) => argument.name.value === 'definition')),
    mayBeLarge: measure.mayBeLarge,
    needsToken: roots.some((root) => !publicFields.has(type, root.name.value)),
    innerVariables: [...innerVariables],
    neverNull,
    execute: isInterpreted ? interpreted(schema, document) : compiled(schema, document),
  };
}

/** Every operation is held to the limits, since every one is validated. */
function measureAll(
  { definitions }: DocumentNode,
  { schema, sizes }: Compiling,
): { measures: Map<OperationDefinitionNode, Measure>; fields: number } {
  if (definitions.length > sizes.definitions) {
    throw new ApiError('BAD_USER_INPUT', 'request.tooManyDefinitions', { most: sizes.definitions });
  }
  const fragments = definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const measures = new Map<OperationDefinitionNode, Measure>();
  let fields = 0;
  for (const operation of definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION)) {
    const measure = blamingInput(() => new Measure(schema, operation, fragments, sizes));
    measures.set(operation, measure);
    fields += measure.fields;
    if (fields > sizes.documentFields) {
      throw new ApiError('BAD_USER_INPUT', 'request.tooManyFieldsInAll', { most: sizes.documentFields });
    }
  }
  return { measures, fields };
}

function compiled(schema: GraphQLSchema, document: DocumentNode): Operation['execute'] {
  const made = compileQuery(schema, document, undefined, { disablingCapturingStackErrors: true });
  if (!isCompiledQuery(made)) throw new Error('A valid document did not compile', { cause: made.errors?.[0] });
  return made.query;
}

function interpreted(schema: GraphQLSchema, document: DocumentNode): Operation['execute'] {
  return (rootValue, contextValue, variableValues) =>
    execute({ schema, document, rootValue, contextValue, variableValues });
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
function findNeverNull(chosen: OperationDefinitionNode, found: string[]): ValidationRule {
  return (context) => ({
    OperationDefinition(operation) {
      if (operation !== chosen) return;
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
