// What the wording needs to know of an ability. It comes from the primitives that the ability is made of.
import { type Ability, abilityOf, type Effect, type Evidence, type Ruleset } from '#domain';

type EvidenceOf<N extends Evidence['notice']> = Evidence & { readonly notice: N };

export const uses = ({ effects }: Ability, primitive: string): boolean =>
  effects.some((effect) => effect.primitive === primitive);

/** Some notices name no ability. If just one can have brought such a notice, this is its code. */
export function onlySource(
  ruleset: Ruleset,
  brings: (effect: Effect, ability: Ability) => boolean,
): string | undefined {
  const [source, other] = [...ruleset.abilities.values()].filter((ability) =>
    ability.effects.some((effect) => brings(effect, ability)),
  );
  return other ? undefined : source?.code;
}

/** What each of an ability's effects that bring this type of notice says of it. */
export const evidenceOf = <N extends Evidence['notice']>(
  ruleset: Ruleset,
  ability: string,
  notice: N,
): EvidenceOf<N>[] =>
  abilityOf(ruleset, ability).effects.flatMap(({ evidence }) =>
    evidence?.notice === notice ? (evidence as EvidenceOf<N>) : [],
  );

/** Whether a finding is about true roles, whatever the disguises. A briefing always is. */
export const seesTruly = (
  ruleset: Ruleset,
  { ability, type }: { ability: string; type: Evidence['notice'] },
): boolean => evidenceOf(ruleset, ability, type).every((evidence) => 'truly' in evidence && evidence.truly);

/** What the seats in an ability's `SuspectsLearned` are. */
export function kindOfList(ruleset: Ruleset, ability: string): EvidenceOf<'SuspectsLearned'>['kind'] {
  const [kind, other] = new Set(evidenceOf(ruleset, ability, 'SuspectsLearned').map((evidence) => evidence.kind));
  return kind && !other ? kind : 'seats';
}
