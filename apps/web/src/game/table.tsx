import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { View } from '../api/fragments.js';
import { RecoverySecret } from '../pages/account.js';
import { draft } from '../stored.js';
import { Choice, Pending } from '../ui/parts.js';
import { phaseAt, phaseName, t } from '../words.js';
import { ClaimForm } from './claim.js';
import { isAway, useGame } from './context.js';
import { Desk } from './desk.js';
import { Board, useDossiers } from './dossiers.js';
import { Feed } from './feed.js';
import { Leave, Terms } from './lobby.js';
import { Orders } from './orders.js';
import { PhaseBar } from './phase-bar.js';
import { RoleCard } from './role-card.js';
import { Seats } from './seats.js';
import { isNews, toneOf } from './tones.js';

type Tab = 'role' | 'table' | 'dossiers' | 'feed';

/** What the last phase brought, so that nobody has to dig for it in the feed. */
function Headlines(): JSX.Element | null {
  const { view, notices } = useGame();
  const last = view.phase.index - 1;
  const news = notices.filter((notice) => notice.phase === last && isNews(notice));
  if (last < 0) return null;
  return (
    <section class="headlines" aria-label={t('game.headlines')}>
      <h2 class="kicker">{last > 0 ? `${t('game.headlines')} · ${phaseName(phaseAt(last))}` : t('game.deal')}</h2>
      <ul key={last}>
        {news.map((notice) => (
          <li key={notice.cursor} class={`${toneOf(notice)} ${notice.__typename}`}>
            {notice.text}
          </li>
        ))}
        {news.length === 0 && <li>{t('game.noNews')}</li>}
      </ul>
    </section>
  );
}

/** Each phase opens where its work is, unless the player is reading or writing. */
function useTab({ gameId, phase, me }: View): Signal<Tab> {
  const busiest = phase.kind === 'NIGHT' && me?.moves.length ? 'role' : 'table';
  const tab = draft<Tab>(`${gameId}.tab`, me && phase.index === 1 ? 'role' : busiest);
  const shown = useRef(phase.index);
  useEffect(() => {
    if (shown.current !== phase.index && (tab.value === 'role' || tab.value === 'table')) tab.value = busiest;
    shown.current = phase.index;
  }, [phase.index]);
  return tab;
}

/** A wide screen shows every part at once, and a phone the chosen tab's. */
export function Table(): JSX.Element {
  const { view, notices, ruleset } = useGame();
  const { gameId, me, phase } = view;
  const moderating = view.viewer === 'MODERATOR' && !view.outcome;
  const dossiers = useDossiers();
  const tab = useTab(view);
  const heard = draft(`${gameId}.heard`, 0);
  const said = notices.filter((notice) => toneOf(notice) === 'talk').length;
  useEffect(() => {
    if (tab.value === 'feed') heard.value = said;
  }, [tab.value, said]);

  const tabs: [Tab, JSX.Element | string][] = [
    ['role', me ? t('game.tabs.role') : t('game.tabs.game')],
    ['table', t('game.tabs.table')],
    ['dossiers', moderating ? t('desk.tab') : t('game.tabs.dossiers')],
    [
      'feed',
      <>
        {t('game.tabs.feed')}
        {said > heard.value && <b class="count">{said - heard.value}</b>}
      </>,
    ],
  ];

  return (
    <div class={`page game ${phase.kind}`} data-tab={tab.value} data-scene={phase.index}>
      <PhaseBar />
      <div class="boards">
        <div class="column">
          <div class={phase.index > 1 ? 'column settled' : 'column'} data-in="role">
            {me && <RoleCard me={me} />}
            {me && !view.outcome && <Orders key={phase.index} me={me} />}
            {me?.mayClaim && <ClaimForm me={me} />}
            <details class="fold" open={!me}>
              <summary>
                {ruleset.name}: {t('create.settings').toLowerCase()}
              </summary>
              <div class="stack">
                <Terms />
                <a href={`/rules?ruleset=${ruleset.id}`}>{t('rules.title')}</a>
              </div>
            </details>
            <div class="buttons">{me && !view.outcome && !isAway(view) && <Leave />}</div>
          </div>
        </div>
        <div class="column">
          <div data-in="role table" class="first">
            <Headlines />
          </div>
          <div data-in="table" class="column">
            <Seats dossiers={dossiers.data} />
            {view.outcome && <RecoverySecret />}
          </div>
          <div data-in="dossiers" class={moderating ? 'first' : ''}>
            {moderating ? (
              <Desk />
            ) : dossiers.data ? (
              <Board dossiers={dossiers.data} />
            ) : (
              <Pending error={dossiers.error} />
            )}
          </div>
        </div>
        <div data-in="feed" class="side">
          <Feed />
        </div>
      </div>
      <Choice
        class="tabs"
        label={t('game.sections')}
        value={tab.value}
        options={tabs}
        onChange={(next) => {
          tab.value = next;
          scrollTo(0, 0);
        }}
      />
    </div>
  );
}
