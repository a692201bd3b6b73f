import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { now } from '../api/clock.js';
import { TakeHost } from '../api/commands.js';
import { send } from '../api/outbox.js';
import { Action } from '../ui/parts.js';
import { t } from '../words.js';
import { Countdown } from './clock.js';
import { seatName, shownName, useGame } from './context.js';

/** How a table gets on without a host who is dead or gone. */
export function HostOffice(): JSX.Element | null {
  const { view } = useGame();
  const { gameId, isHost, hostRequests, hostPassesAt, powers } = view;
  const host = shownName(view, view.hostName);
  const second = useComputed(() => Math.floor(now.value / 1000) * 1000);
  const may = powers?.takeHostFrom && Date.parse(powers.takeHostFrom) <= second.value;
  const button = may && (
    <Action
      confirm={isHost ? undefined : t('lobby.takeHostAsk', { host })}
      class={hostRequests.length > 0 ? '' : 'quiet'}
      run={() => send(TakeHost, { gameId })}
    >
      {t(isHost ? 'lobby.keepHost' : 'lobby.takeHost')}
    </Action>
  );
  if (hostRequests.length === 0) return button ? <div class="buttons">{button}</div> : null;
  const names = hostRequests.map((seat) => seatName(view, seat));
  return (
    <div class="notice first" role="status">
      <p>{t('lobby.requests', { names, n: names.length, host })}</p>
      <div class="buttons">
        {hostPassesAt && <Countdown endsAt={hostPassesAt} />}
        {button}
      </div>
    </div>
  );
}
