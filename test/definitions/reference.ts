// Writes the reference part of docs/definitions.md from the format's own schemas.
import { z } from 'zod';
import { abilitySchema } from '../../libs/domain/src/definition/ability-schema.js';
import { formsOf, keysOf, requiredKeysOf, type Schema } from '../../libs/domain/src/definition/forms.js';
import { helpFor, type HelpKey } from '../../libs/domain/src/definition/help.js';
import * as sections from '../../libs/domain/src/definition/schema.js';
import { USUAL_STAGES } from '../../libs/domain/src/definition/stage-lists.js';
import { longText, notes, shortText } from '../../libs/domain/src/definition/terms.js';
import { CONDITIONS } from '../../libs/domain/src/primitives/conditions/index.js';
import { EFFECTS } from '../../libs/domain/src/primitives/effects/index.js';
import {
  anyCondition,
  branchKeys,
  EFFECT_KEYS,
  effects,
  grammar,
  knownCondition,
  roleFilter,
} from '../../libs/domain/src/primitives/grammar.js';
import { SEAT_WORDS } from '../../libs/domain/src/primitives/seat-words.js';
import { STEPS } from '../../libs/domain/src/primitives/steps/index.js';

/** By definition, which a schema shares with its described copies. */
const KINDS = new Map<unknown, string>([
  [shortText.def, 'text'],
  [longText.def, 'text'],
  [anyCondition.def, 'condition'],
  [knownCondition.def, 'open condition'],
  [roleFilter.def, 'role condition'],
  [grammar.who.def, 'seats'],
  [effects.def, 'effects'],
  [sections.settingsSchema.def, 'settings'],
  [sections.setupSchema.shape.roles.unwrap().def, 'a list of roles, or how many of each'],
]);

const help = (key: unknown) => helpFor(key as HelpKey, 'EN');

const quoted = (words: readonly unknown[]) => words.map((word) => `\`${String(word)}\``);

/** A schema's forms, as far as those that have a name. */
function partsOf(schema: Schema): (string | Schema)[] {
  const named = KINDS.get((schema as z.ZodType).def);
  if (named) return [named];
  if (schema instanceof z.ZodOptional) return partsOf(schema.unwrap());
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(partsOf);
  return [...formsOf(schema).values()].flat();
}

function kindOf(part: string | Schema): string {
  if (typeof part === 'string') return part;
  if (part instanceof z.ZodEnum) return quoted(part.options).join(', ');
  if (part instanceof z.ZodNumber) return [...new Set([part.minValue, part.maxValue])].join(' to ');
  if (part instanceof z.ZodString) return notes.get(part)?.ref ?? (notes.get(part)?.kind === 'rule' ? 'id' : 'code');
  if (part instanceof z.ZodArray) return 'a list';
  return part instanceof z.ZodBoolean ? 'true' : '';
}

const isSection = ({ shape }: z.ZodObject) => sections.MERGED_SCHEMAS.some((one) => one.shape === shape);

/** Where each set of nested keys is described, so that none is described twice. */
const described = new Map<string, string>();
const SETTINGS = Object.keys(sections.settingsSchema.shape);

function nestedLines(key: string, shape: z.ZodRawShape, indent: string): string[] {
  if (SETTINGS.every((setting) => setting in shape)) {
    const others = Object.fromEntries(Object.entries(shape).filter(([name]) => !SETTINGS.includes(name)));
    return [`${indent}- The same keys as under [Settings](#settings).`, ...keyLines(others, indent)];
  }
  const keys = Object.keys(shape).join();
  const place = described.get(keys);
  if (place) return [`${indent}- The same keys as under ${place}.`];
  described.set(keys, `\`${key}\``);
  return keyLines(shape, indent);
}

function keyLines(shape: z.ZodRawShape, indent = ''): string[] {
  const object = z.object(shape);
  return keysOf(object).flatMap((key) => {
    const parts = partsOf(shape[key]!);
    const kinds = parts.map(kindOf).filter(Boolean).join(' or ');
    const about = [kinds, requiredKeysOf(object).includes(key) && 'required'].filter(Boolean).join('; ');
    const inner = parts.find((part) => part instanceof z.ZodObject && !isSection(part));
    return [
      `${indent}- \`${key}\`${about && ` (${about})`}: ${help(z.globalRegistry.get(shape[key]!)?.description)}`,
      ...(inner instanceof z.ZodObject ? nestedLines(key, inner.shape, `${indent}  `) : []),
    ];
  });
}

const effectLines = [...EFFECTS.values()].flatMap(({ name, example, stage, needs, also, options }) => [
  [
    `- **\`${name}\`** ${help(`effects.${name}`)} Stage \`${stage}\`.`,
    needs && `Needs ${quoted(needs).join(' and ')}.`,
    also && `Also ${also.map((use) => (use === 'deal' ? 'at the deal' : 'at once')).join(' and ')}.`,
    `Example: \`${example}\``,
  ]
    .filter(Boolean)
    .join(' '),
  ...keyLines(options?.(grammar) ?? {}, '  '),
]);

const conditionLines = [...CONDITIONS.values()].map(
  ({ name, example, known, aboutRole }) =>
    `- \`${name}: ${example}\`${aboutRole ? ' (role, open)' : known ? ' (open)' : ''} ${help(`conditions.${name}`)}`,
);

const parts: [heading: string, ...blocks: (string | string[])[]][] = [
  ['The top level', keyLines(sections.definitionSchema.shape)],
  ['Settings', keyLines(sections.settingsSchema.shape)],
  ['Teams', keyLines(sections.teamSchema.shape)],
  ['Circles', keyLines(sections.circleSchema.shape)],
  ['Roles', keyLines(sections.roleSchema.shape)],
  ['Abilities', keyLines(abilitySchema.shape)],
  [
    'Role lists',
    'Under `lists`:',
    keyLines(sections.listsSchema.shape),
    'In a setup:',
    keyLines(sections.setupSchema.shape),
  ],
  [
    'Seats',
    'Wherever seats are wanted, write one of these words, or a condition, which stands for every seat of which it holds.',
    Object.keys(SEAT_WORDS).map((word) => `- \`${word}\`: ${help(`seats.${word}`)}`),
  ],
  [
    'Effects',
    'Any effect may have these keys:',
    keyLines(EFFECT_KEYS),
    'A branch has these too, in place of a primitive:',
    keyLines(branchKeys()),
    'Each example below is a whole ability. "At once" means in an instant ability, or in `ifStopped`.',
    effectLines,
  ],
  [
    'Conditions',
    'All the keys of a condition must hold. An _open_ one can be judged from what a seat knows, so it may limit an order. A _role_ one asks about nothing but a role.',
    conditionLines,
  ],
  [
    'Stages and steps',
    'The usual order, which a stage that is missing is fitted into:',
    Object.entries(USUAL_STAGES).map(([time, list]) => `- By ${time.toLowerCase()}: ${quoted(list).join(', ')}.`),
    'Any other name makes a stage of your own. In these, the steps, the table itself acts:',
    [...STEPS.values()].map(({ name }) => `- \`${name}\`: ${help(`steps.${name}`)}`),
  ],
];

export const REFERENCE = parts
  .flatMap(([heading, ...blocks]) => [`## ${heading}`, ...blocks.map((block) => [block].flat().join('\n'))])
  .join('\n\n');
