// The format's help texts, which are in locales/*/format.yaml.
import { type Key, type Lang, say } from '#words';

type Under<Prefix extends string, Keys = Key> = Keys extends `${Prefix}.${infer Rest}` ? Rest : never;

export type HelpKey = Under<'format'>;

/** A primitive can have only a name that has a help text. */
export type EffectName = Under<'format.effects'>;
export type ConditionName = Under<'format.conditions'>;
export type StepName = Under<'format.steps'>;

export const helpFor = (key: HelpKey, lang: Lang): string => say(lang, `format.${key}`);
