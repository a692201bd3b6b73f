import type { JSX } from 'preact';
import { abilityOf, roleNames, roleOf, teamOf, type Ruleset } from '../api/catalogue.js';
import type { Self } from '../api/fragments.js';
import { Abilities } from '../pages/rules.js';
import { t } from '../words.js';
import { seatName, useGame } from './context.js';
import { Lesson } from './lessons.js';

/** What a seat has any of, by name. */
export function countsOf(
  ruleset: Ruleset,
  { cards, plans, counters }: Pick<Self, 'cards' | 'plans' | 'counters'>,
): [string, number][] {
  const all: [string, number][] = [
    [t('self.cards'), cards],
    [t('self.plans'), plans],
    ...ruleset.counters.map(({ code, name }): [string, number] => [
      name,
      counters.find((own) => own.code === code)?.count ?? 0,
    ]),
  ];
  return all.filter(([, count]) => count > 0);
}

export function RoleCard({ me }: { me: Self }): JSX.Element | null {
  const { view, ruleset } = useGame();
  if (!me.role) return null;
  const role = roleOf(ruleset, me.role);
  const guises = view.settings.guises?.find((entry) => entry.role === me.role)?.guises;
  // After the first night the orders matter more than the introduction.
  const fresh = view.phase.index <= 1;
  const facts = [
    [t('self.health'), view.settings.health && `${me.health}/${view.settings.health}`],
    [t('self.secondRole'), me.secondRole && roleOf(ruleset, me.secondRole).name],
    ...countsOf(ruleset, me),
    [t('dossiers.guises'), guises && roleNames(ruleset, guises)],
  ] as const;
  return (
    <section class={`paper own ${role.faction}`} aria-label={t('self.title')}>
      <header>
        <p class="kicker">
          <bdi>{seatName(view, me.seat)}</bdi>
        </p>
        <span class="seal">{teamOf(ruleset, role).name}</span>
      </header>
      <h2>{role.name}</h2>
      {fresh && <p>{role.description}</p>}
      <dl class="terms">
        {facts.map(
          ([name, value]) =>
            Boolean(value) && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <div>
        {guises && <Lesson topic="guise" settings={view.settings} />}
        {view.settings.health && <Lesson topic="health" settings={view.settings} />}
      </div>
      <details>
        <summary>{t('self.abilities')}</summary>
        {!fresh && <p>{role.description}</p>}
        <Abilities abilities={role.abilities.map((code) => abilityOf(ruleset, code))} />
      </details>
    </section>
  );
}
