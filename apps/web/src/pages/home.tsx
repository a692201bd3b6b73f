import type { JSX } from 'preact';
import { FEATURED, useRulesets } from '../api/catalogue.js';
import type { Summary } from '../api/fragments.js';
import { draft } from '../stored.js';
import { Portrait } from '../ui/art.js';
import { Action, Choice, Panel } from '../ui/parts.js';
import { t } from '../words.js';
import { RecoverySecret } from './account.js';
import { LiveGames } from './game-list.js';
import { playWithBots } from './start.js';

export const SHELVES = {
  open: ['LOBBY'],
  playing: ['NIGHT', 'DAY'],
  ended: ['OVER'],
} satisfies Record<string, Summary['phase']['kind'][]>;

export type Shelf = keyof typeof SHELVES;

export const shelfOptions = (): [Shelf, string][] =>
  (Object.keys(SHELVES) as Shelf[]).map((key) => [key, t(`home.shelves.${key}`)]);

export function HomePage(): JSX.Element {
  const shelf = draft<Shelf>('shelf', 'open');
  return (
    <div class="page">
      <h1>{t('home.title')}</h1>
      <div class="bills">
        {useRulesets()
          .toSorted((a, b) => Number(b.id === FEATURED) - Number(a.id === FEATURED))
          .map((ruleset, i) => (
            <section key={ruleset.id} class="bill" aria-label={ruleset.name}>
              <Portrait seat={i + 1} />
              <p class="kicker">
                {t('home.size', { roles: ruleset.roles.length, least: ruleset.minSeats, most: ruleset.maxSeats })}
              </p>
              <h2>{ruleset.name}</h2>
              <p>{ruleset.description}</p>
              <div class="buttons">
                <Action class="primary" run={() => playWithBots(ruleset)}>
                  {t('home.withBots')}
                </Action>
                <a class="button" href={`/new?ruleset=${ruleset.id}`}>
                  {t('home.host')}
                </a>
              </div>
            </section>
          ))}
      </div>
      <RecoverySecret />
      <div class="pair lists">
        <Panel
          title={t('home.tables')}
          aside={
            <Choice
              label={t('home.tables')}
              value={shelf.value}
              options={shelfOptions()}
              onChange={(next) => (shelf.value = next)}
            />
          }
        >
          <LiveGames
            key={shelf.value}
            filter={{ phase: SHELVES[shelf.value], started: shelf.value !== 'open', anyRuleset: true }}
            empty={t(`home.none.${shelf.value}`)}
          />
        </Panel>
        <Panel title={t('home.mine')} class="own-games">
          <LiveGames filter={{ mine: true, anyRuleset: true }} empty={t('home.none.mine')} />
        </Panel>
      </div>
    </div>
  );
}
