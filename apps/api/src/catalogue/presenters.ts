import {
  BUILT_INS,
  abilitiesOfRole,
  guisesOf,
  type Named,
  resolveSettings,
  type Role,
  type RoleSetup,
  type Ruleset,
  rulingsOf,
  TABLE_RULES,
} from '#domain';
import { roleDescription } from '#projections';
import { storedDefinition } from '#record';
import type { Lang, Phrase } from '#words';
import { presentSettings } from './settings.js';

type Fields = Readonly<Record<string, unknown>>;

export const worded =
  (words: Phrase) =>
  ({ lang }: { lang: Lang }): string =>
    words(lang);

const named = ({ code, name, description }: Named): Fields => ({
  code,
  name: worded(name),
  description: worded(description),
});

const presentRole = (ruleset: Ruleset, role: Role): Fields => ({
  ...named(role),
  description: worded((lang) => roleDescription(ruleset, role.code, lang)),
  team: role.team.code,
  faction: role.faction,
  repeats: role.repeats,
  guises: guisesOf(ruleset.defaults, role.code),
  abilities: abilitiesOfRole(role).map(({ code }) => code),
});

const presentSetup = (ruleset: Ruleset, setup: RoleSetup): Fields => ({
  ...named(setup),
  seats: setup.roles.length,
  roles: setup.roles,
  settings: presentSettings(`${ruleset.id}/setups/${setup.code}`, resolveSettings(ruleset, setup.settings)),
});

export interface RulesetView extends Fields {
  readonly ruleset: Ruleset;
}

const views = new WeakMap<Ruleset, RulesetView>();

export function presentRuleset(ruleset: Ruleset): RulesetView {
  let view = views.get(ruleset);
  if (!view) views.set(ruleset, (view = viewOf(ruleset)));
  return view;
}

function viewOf(ruleset: Ruleset): RulesetView {
  const { id, name, description, teams, roles, abilities, defaults, defaultSizes } = ruleset;
  const setups = ruleset.setups.map((setup) => presentSetup(ruleset, setup));
  return {
    ruleset,
    id,
    name: worded(name),
    description: worded(description),
    builtIn: BUILT_INS.has(id),
    definitionHash: storedDefinition(ruleset).hash,
    teams: teams.map((team) => ({ ...named(team), faction: team.faction })),
    roles: roles.map((role) => presentRole(ruleset, role)),
    abilities: [...abilities.values()].map((ability) => ({ ...named(ability), rule: ability.rule })),
    counters: [...ruleset.shownCounters].map(([code, name]) => ({ code, name: worded(name) })),
    rulings: rulingsOf(ruleset, TABLE_RULES),
    defaults: presentSettings(`${id}/defaults`, defaults),
    minSeats: defaultSizes.min,
    maxSeats: defaultSizes.max,
    setups: ({ seats }: { seats?: number | null }) => setups.filter((setup) => seats == null || setup.seats === seats),
  };
}
