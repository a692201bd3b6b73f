import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Notice } from '../api/fragments.js';
import { stored } from '../stored.js';
import { Checks } from '../ui/fields.js';
import { Switch } from '../ui/parts.js';
import { t } from '../words.js';
import { alertsOn, setAlerts } from './alerts.js';
import { shownName, useGame } from './context.js';

/** The names of those whose messages this browser leaves out. A substitute has another name, and is heard. */
export const hiddenIn = (gameId: string): Signal<readonly string[]> =>
  stored<readonly string[]>(`${gameId}.hidden`, []);

export const isHidden = (notice: Notice, names: readonly string[]): boolean =>
  notice.__typename === 'Message' && names.some((name) => name === notice.senderName);

/** Those of them who are in the game, since the browser must not keep an erased name on show. */
export function useHidden(): string[] {
  const { view, notices } = useGame();
  return hiddenIn(view.gameId).value.filter(
    (name) => view.seats.some((seat) => seat.name === name) || notices.some((notice) => isHidden(notice, [name])),
  );
}

/** What changes nothing for anybody else. */
export function Preferences(): JSX.Element {
  const { view } = useGame();
  const hidden = useHidden();
  const others = view.seats.filter(({ number }) => number !== view.me?.seat).map(({ name }) => name);
  return (
    <details class="fold">
      <summary>{t('alerts.title')}</summary>
      <div class="stack">
        <Switch label={t('alerts.on')} hint={t('alerts.hint')} on={alertsOn.value} set={setAlerts} />
        <small>{t('alerts.hide')}</small>
        <Checks
          label={t('alerts.hide')}
          value={hidden}
          options={[...new Set([...others, ...hidden])].map((name) => [name, shownName(view, name)] as const)}
          set={(names) => (hiddenIn(view.gameId).value = names)}
        />
      </div>
    </details>
  );
}
