import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { abilityOf, roleOf, type Ruleset } from '../api/catalogue.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { RulesetLinkForm, useChosenRuleset } from '../pages/chosen-ruleset.js';
import { setQuery } from '../router.js';
import { Empty, Panel, Pending, Switch } from '../ui/parts.js';
import { t } from '../words.js';
import { Activity } from './activity.js';
import { Chart, longestFirst, share } from './chart.js';
import { Deaths } from './deaths.js';
import { usePeriod } from './period.js';

const Figures = graphql(`
  query Figures($id: ID!, $bots: Boolean, $arranged: Boolean, $from: DateTime, $before: DateTime, $series: ID) {
    admin {
      outcomeStats(ruleset: $id, bots: $bots, arranged: $arranged, from: $from, before: $before, series: $series) {
        outcome
        games
        minutes
      }
      factionStats(
        ruleset: $id
        bots: $bots
        arranged: $arranged
        from: $from
        before: $before
        series: $series
        abandoned: false
      ) {
        faction
        played
        won
      }
      roleStats(
        ruleset: $id
        bots: $bots
        arranged: $arranged
        from: $from
        before: $before
        series: $series
        abandoned: false
      ) {
        role
        played
        won
      }
      abilityStats(ruleset: $id, bots: $bots, arranged: $arranged, from: $from, before: $before, series: $series) {
        ability
        games
      }
      deathStats(ruleset: $id, bots: $bots, arranged: $arranged, from: $from, before: $before, series: $series) {
        role
        phase
        causes
        deaths
      }
      durationStats(ruleset: $id, bots: $bots, arranged: $arranged, from: $from, before: $before, series: $series) {
        fromMinutes
        toMinutes
        games
      }
    }
  }
`);

export function Statistics({ tick }: { tick: number }): JSX.Element {
  const [ruleset, chooser] = useChosenRuleset();
  const [period, periodFields] = usePeriod();
  const [bots, setBots] = useState(true);
  const [arranged, setArranged] = useState(false);
  return (
    <>
      {periodFields}
      <div class="pair">
        <Panel title={t('admin.statistics')} aside={chooser}>
          <details>
            <summary>{t('admin.published')}</summary>
            <RulesetLinkForm onId={(id) => setQuery('ruleset', id)} />
          </details>
          <div class="buttons">
            <Switch label={t('admin.withBots')} on={bots} set={setBots} />
            <Switch label={t('admin.withArranged')} on={arranged} set={setArranged} />
          </div>
          <Charts key={ruleset.id} ruleset={ruleset} filter={{ bots, arranged, ...period }} tick={tick} />
        </Panel>
        <Activity period={period} tick={tick} />
      </div>
    </>
  );
}

const rangeName = (from: number, to: number | null): string =>
  to === null ? t('admin.minutesFrom', { from }) : t('admin.minutesBetween', { from, to });

function Charts({ ruleset, filter, tick }: { ruleset: Ruleset; filter: object; tick: number }): JSX.Element {
  const { data, error } = useQuery(Figures, { id: ruleset.id, ...filter }, tick);
  if (!data) return <Pending error={error} />;
  const { outcomeStats, factionStats, roleStats, abilityStats, deathStats, durationStats } = data.admin;
  const whole = outcomeStats.reduce((sum, { games }) => sum + games, 0);
  if (whole === 0) return <Empty>{t('admin.noFigures')}</Empty>;

  const minutes = outcomeStats.reduce((sum, row) => sum + row.minutes, 0);
  const factions = factionStats.map(({ faction, won, played }) =>
    share(t(`terms.faction.${faction}`), won, played, faction),
  );
  const roles = roleStats.map(({ role, won, played }) => {
    const { name, faction } = roleOf(ruleset, role);
    return share(name, won, played, faction);
  });
  const outcomes = outcomeStats.map(({ outcome, games }) => share(t(`terms.outcome.${outcome}`), games, whole));
  const lengths = durationStats.map((row) => share(rangeName(row.fromMinutes, row.toMinutes), row.games, whole));
  const abilities = abilityStats.map(({ ability, games }) => share(abilityOf(ruleset, ability).name, games, whole));
  return (
    <>
      <Chart title={t('admin.byFaction')} bars={longestFirst(factions)} />
      <Chart title={t('admin.byRole')} bars={longestFirst(roles)} />
      <Chart title={t('admin.outcomes')} bars={longestFirst(outcomes)} />
      <Chart title={t('admin.lengths', { mean: Math.round(minutes / whole) })} bars={lengths} />
      <details>
        <summary>{t('admin.deaths')}</summary>
        <Deaths ruleset={ruleset} all={deathStats} />
      </details>
      <details>
        <summary>{t('admin.abilities')}</summary>
        <Chart title={t('admin.usedIn')} bars={longestFirst(abilities)} />
      </details>
    </>
  );
}
