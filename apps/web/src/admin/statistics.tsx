import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { abilityOf, roleOf, type Ruleset } from '../api/catalogue.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { useChosenRuleset } from '../pages/new-game.js';
import { Empty, Panel, Pending, Switch } from '../ui/parts.js';
import { percent, t } from '../words.js';

const Figures = graphql(`
  query Figures($ruleset: ID!, $bots: Boolean, $arranged: Boolean) {
    admin {
      outcomeStats(ruleset: $ruleset, bots: $bots, arranged: $arranged) {
        outcome
        games
      }
      factionStats(ruleset: $ruleset, bots: $bots, arranged: $arranged, abandoned: false) {
        faction
        played
        won
      }
      roleStats(ruleset: $ruleset, bots: $bots, arranged: $arranged, abandoned: false) {
        role
        played
        won
      }
      abilityStats(ruleset: $ruleset, bots: $bots, arranged: $arranged) {
        ability
        games
      }
    }
  }
`);

interface Bar {
  readonly name: string;
  readonly part: number;
  readonly whole: number;
  readonly tone?: string;
}

/** A table to a screen reader, and a bar chart to the eye. */
function Chart({ title, bars }: { title: string; bars: readonly Bar[] }): JSX.Element {
  const sorted = bars.filter(({ whole }) => whole > 0).toSorted((a, b) => b.part / b.whole - a.part / a.whole);
  return (
    <table class="chart" hidden={sorted.length === 0}>
      <caption class="kicker">{title}</caption>
      <tbody>
        {sorted.map(({ name, part, whole, tone }) => (
          <tr key={name} class={tone}>
            <th scope="row">{name}</th>
            <td>
              <div class="bar">
                <div style={{ width: `${(100 * part) / whole}%` }} />
              </div>
            </td>
            <td class="code">{percent(part / whole)}</td>
            <td class="code">
              <small>
                {part}/{whole}
              </small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Statistics({ tick }: { tick: number }): JSX.Element {
  const [ruleset, chooser] = useChosenRuleset();
  const [bots, setBots] = useState(true);
  const [arranged, setArranged] = useState(false);
  return (
    <Panel title={t('admin.statistics')} aside={chooser}>
      <div class="buttons">
        <Switch label={t('admin.withBots')} on={bots} set={setBots} />
        <Switch label={t('admin.withArranged')} on={arranged} set={setArranged} />
      </div>
      <Charts key={ruleset.id} ruleset={ruleset} filter={{ bots, arranged }} tick={tick} />
    </Panel>
  );
}

function Charts({ ruleset, filter, tick }: { ruleset: Ruleset; filter: object; tick: number }): JSX.Element {
  const { data, error } = useQuery(Figures, { ruleset: ruleset.id, ...filter }, tick);
  if (!data) return <Pending error={error} />;
  const { outcomeStats, factionStats, roleStats, abilityStats } = data.admin;
  const whole = outcomeStats.reduce((sum, { games }) => sum + games, 0);
  if (whole === 0) return <Empty>{t('admin.noFigures')}</Empty>;
  return (
    <>
      <Chart
        title={t('admin.byFaction')}
        bars={factionStats.map(({ faction, won, played }) => ({
          name: t(`terms.faction.${faction}`),
          part: won,
          whole: played,
          tone: faction,
        }))}
      />
      <Chart
        title={t('admin.byRole')}
        bars={roleStats.map(({ role, won, played }) => {
          const { name, faction } = roleOf(ruleset, role);
          return { name, part: won, whole: played, tone: faction };
        })}
      />
      <Chart
        title={t('admin.outcomes')}
        bars={outcomeStats.map(({ outcome, games }) => ({ name: t(`terms.outcome.${outcome}`), part: games, whole }))}
      />
      <details>
        <summary>{t('admin.abilities')}</summary>
        <Chart
          title={t('admin.usedIn')}
          bars={abilityStats.map(({ ability, games }) => ({
            name: abilityOf(ruleset, ability).name,
            part: games,
            whole,
          }))}
        />
      </details>
    </>
  );
}
