import type { JSX } from 'preact';
import { useRulesets } from '../api/catalogue.js';
import type { Summary } from '../api/fragments.js';
import { draft } from '../stored.js';
import { Portrait } from '../ui/art.js';
import { Action, Choice, Panel } from '../ui/parts.js';
import { t } from '../words/index.js';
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
  (Object.keys(SHELVES) as Shelf[]).map((key) => [key, t().home.shelves[key]]);

export function HomePage(): JSX.Element {
  const words = t().home;
  const shelf = draft<Shelf>('shelf', 'open');
  return (
    <div class="page">
      <h1>{words.title}</h1>
      <div class="pair">
        {useRulesets()
          .toSorted((a, b) => Number(b.id === 'noir') - Number(a.id === 'noir'))
          .map((ruleset, i) => (
            <section key={ruleset.id} class={`bill ${ruleset.id}`} aria-label={ruleset.name}>
              <Portrait seat={i + 1} />
              <p class="kicker">{words.size(ruleset.roles.length, ruleset.minSeats, ruleset.maxSeats)}</p>
              <h2>{ruleset.name}</h2>
              <p>{ruleset.description}</p>
              <div class="buttons">
                <Action class="primary" run={() => playWithBots(ruleset)}>
                  {words.withBots}
                </Action>
                <a class="button" href={`/new?ruleset=${ruleset.id}`}>
                  {words.host}
                </a>
              </div>
            </section>
          ))}
      </div>
      <RecoverySecret />
      <div class="pair">
        <Panel
          title={words.tables}
          aside={
            <Choice
              label={words.tables}
              value={shelf.value}
              options={shelfOptions()}
              onChange={(next) => (shelf.value = next)}
            />
          }
        >
          <LiveGames key={shelf.value} filter={{ phase: SHELVES[shelf.value] }} empty={words.none[shelf.value]} />
        </Panel>
        <Panel title={words.mine}>
          <LiveGames filter={{ mine: true }} empty={words.none.mine} />
        </Panel>
      </div>
    </div>
  );
}
