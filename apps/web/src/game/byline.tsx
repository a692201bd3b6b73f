import type { JSX } from 'preact';
import { pathTo } from '../router.js';
import { t } from '../words.js';
import { shownName, useGame } from './context.js';

/** Which table this is. */
export function Byline(): JSX.Element {
  const { view, ruleset } = useGame();
  return (
    <p class="kicker byline">
      {view.title && <bdi>{view.title}</bdi>}
      <bdi>{ruleset.name}</bdi>
      <span>
        {t(view.moderated ? 'lobby.moderator' : 'lobby.host')}: <bdi>{shownName(view, view.hostName)}</bdi>
      </span>
      {!view.listed && <span>{t('lobby.private')}</span>}
      {view.series && <a href={pathTo('series', view.series)}>{t('lobby.series')}</a>}
    </p>
  );
}
