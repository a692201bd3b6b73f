import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Notice, View } from '../api/fragments.js';
import { unreadFrom } from '../desk/chats.js';
import { Desk } from '../desk/desk.js';
import { RecoverySecret } from '../pages/account.js';
import { draft, stored } from '../stored.js';
import { Choice, Panel } from '../ui/parts.js';
import { t } from '../words.js';
import { Byline } from './byline.js';
import { ClaimForm } from './claim.js';
import { ClockPanel, Paused } from './clock.js';
import { isAway, mySeat, tabOf, useGame, type Tab } from './context.js';
import { Board } from './dossiers.js';
import { Feed } from './feed.js';
import { Headlines } from './headlines.js';
import { Invitation } from './invitation.js';
import { Leave } from './leave.js';
import { Orders } from './orders.js';
import { PhaseBar } from './phase-bar.js';
import { hiddenIn, isHidden, Preferences } from './preferences.js';
import { Proof } from './proof.js';
import { RoleCard } from './role-card.js';
import { Seats } from './seats.js';
import { HostOffice } from './take-host.js';
import { Terms } from './terms.js';
import { toneOf } from './tones.js';
import { WillForm } from './will.js';

function busiest(view: View): Tab {
  const { viewer, phase, me, outcome } = view;
  if (viewer === 'MODERATOR' && !outcome) return 'dossiers';
  return me &&
    !outcome &&
    (phase.index === 1 || (phase.kind === 'NIGHT' && me.moves.length + me.withheld.length > 0 && mySeat(view)?.alive))
    ? 'role'
    : 'table';
}

/** Each phase opens at its news and its work, unless the player is in the feed, which has the news too. */
function useTab(view: View): Signal<Tab> {
  const tab = tabOf(view);
  const shown = draft(`${view.gameId}.shown`, 0);
  useLayoutEffect(() => {
    if (shown.value === view.phase.index) return;
    shown.value = view.phase.index;
    if (tab.value !== 'feed') tab.value = busiest(view);
    scrollTo(0, 0);
  }, [view.phase.index]);
  return tab;
}

const isOwn = (view: View, notice: Notice): boolean =>
  'senderName' in notice && notice.senderName === (view.viewer === 'MODERATOR' ? view.hostName : mySeat(view)?.name);

const counted = (label: string, count: number): JSX.Element => (
  <>
    {label}
    {count > 0 && <b class="count">{count}</b>}
  </>
);

/** A wide screen shows every part at once, and a phone the chosen tab's. */
export function Table(): JSX.Element {
  const { view, notices, ruleset } = useGame();
  const { gameId, me, phase } = view;
  const moderating = view.viewer === 'MODERATOR' && !view.outcome;
  const playing = !view.outcome && mySeat(view)?.alive && !isAway(view);
  // Whoever plays alone with bots, and with no deadline, has no use for the clock.
  const unhurried = !phase.endsAt && view.seats.filter(({ bot }) => !bot).length === 1;
  const tab = useTab(view);
  const heard = stored(`${gameId}.heard`, 0);
  const said = notices.filter(
    (notice) => toneOf(notice) === 'talk' && !isOwn(view, notice) && !isHidden(notice, hiddenIn(gameId).value),
  ).length;
  useEffect(() => {
    if (tab.value === 'feed' && said) heard.value = said;
  }, [tab.value, said]);

  const unread = moderating ? view.seats.reduce((sum, { number }) => sum + unreadFrom(view, notices, number), 0) : 0;
  const tabs: [Tab, JSX.Element | string][] = [
    ['role', me ? t('game.tabs.role') : t('game.tabs.game')],
    ['table', t('game.tabs.table')],
    ['dossiers', counted(t(moderating ? 'desk.tab' : 'game.tabs.dossiers'), unread)],
    ['feed', counted(t('game.tabs.feed'), said - heard.value)],
  ];

  return (
    <div class={`page game ${phase.kind}`} data-tab={tab.value} data-scene={phase.index}>
      <PhaseBar />
      <Byline />
      <Paused />
      <div class="boards">
        <div class="column">
          <div class={phase.index > 1 ? 'column settled' : 'column'} data-in="role">
            {me && <RoleCard me={me} />}
            {me && !view.outcome && <Orders key={phase.index} me={me} />}
            {me?.mayClaim && <ClaimForm me={me} />}
            {me && view.settings.wills && playing && <WillForm me={me} />}
            <details class="fold" open={!me}>
              <summary>
                {ruleset.name}: {t('create.settings').toLowerCase()}
              </summary>
              <div class="stack">
                <Terms />
                <a href={`/rules?ruleset=${view.ruleset}`}>{t('rules.title')}</a>
                {!view.listed && <Invitation />}
              </div>
            </details>
            <Preferences />
            {!view.outcome && (
              <details class="fold">
                <summary>{t('proof.title')}</summary>
                <Proof />
              </details>
            )}
            <div class="buttons">{me && !view.outcome && !isAway(view) && <Leave />}</div>
          </div>
        </div>
        <div class="column">
          <div data-in={moderating && phase.index > 1 ? 'role table dossiers' : 'role table'} class="stack first">
            <Headlines />
            {!view.outcome && <HostOffice />}
          </div>
          <div data-in="table" class="column">
            <Seats />
            {me && !unhurried && <ClockPanel />}
            {view.outcome && <RecoverySecret />}
            {view.outcome && (
              <Panel title={t('proof.title')}>
                <Proof />
              </Panel>
            )}
          </div>
          <div data-in="dossiers" class={moderating && phase.kind === 'NIGHT' ? 'first' : ''}>
            {moderating ? <Desk /> : <Board />}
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
