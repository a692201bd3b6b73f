import type { JSX } from 'preact';
import { abilityOf, roleNames, type Ability, type Role, type Ruleset } from '../api/catalogue.js';
import { Lessons } from '../game/lessons.js';
import { Panel } from '../ui/parts.js';
import { t } from '../words.js';
import { useChosenRuleset } from './chosen-ruleset.js';

export const Abilities = ({ abilities }: { abilities: readonly Ability[] }): JSX.Element => (
  <>
    {abilities.map(({ code, name, description, rule }) => (
      <details key={code} class="ability">
        <summary>{name}</summary>
        <p>
          {description} <span class="rule">{rule}</span>
        </p>
      </details>
    ))}
  </>
);

export const RoleCard = ({ ruleset, role }: { ruleset: Ruleset; role: Role }): JSX.Element => (
  <article class={`paper ${role.faction}`}>
    <h3>{role.name}</h3>
    <p>{role.description}</p>
    {role.guises.length > 0 && (
      <p class="code">
        {t('dossiers.guises')}: {roleNames(ruleset, role.guises)}
      </p>
    )}
    <div>
      <Abilities abilities={role.abilities.map((code) => abilityOf(ruleset, code))} />
    </div>
  </article>
);

export function RoleCards({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const others = ruleset.abilities.filter(({ code }) => !ruleset.roles.some((role) => role.abilities.includes(code)));
  return (
    <>
      {ruleset.teams.map((team) => (
        <Panel key={team.code} title={team.name}>
          <div class="cards">
            {ruleset.roles
              .filter((role) => role.team === team.code)
              .map((role) => (
                <RoleCard key={role.code} ruleset={ruleset} role={role} />
              ))}
          </div>
        </Panel>
      ))}
      {others.length > 0 && (
        <Panel title={t('rules.others')}>
          <div class="paper">
            <div>
              <Abilities abilities={others} />
            </div>
          </div>
        </Panel>
      )}
    </>
  );
}

export function RulesPage(): JSX.Element {
  const [ruleset, chooser] = useChosenRuleset();
  return (
    <div class="page">
      <h1>{t('rules.title')}</h1>
      {chooser}
      <p class="lead">{ruleset.description}</p>
      <div class="buttons">
        <a class="button" href={`/new?ruleset=${ruleset.id}`}>
          {t('home.host')}
        </a>
        <a href={`/workshop?ruleset=${ruleset.id}`}>{t('workshop.changeThese')}</a>
      </div>
      <Lessons settings={ruleset.defaults} hasGuises={ruleset.roles.some(({ guises }) => guises.length > 0)} />
      <RoleCards ruleset={ruleset} />
    </div>
  );
}
