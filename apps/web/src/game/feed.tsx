import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Notice, View } from '../api/fragments.js';
import { Choice, Empty, Panel } from '../ui/parts.js';
import { dateTime, phaseName, t } from '../words.js';
import { Composer } from './composer.js';
import { seatName, shownName, useGame } from './context.js';
import { NoticeText } from './notice-text.js';
import { isHidden, useHidden } from './preferences.js';
import { isNews, toneOf } from './tones.js';

const FILTERS = {
  all: (notice: Notice) => toneOf(notice) !== 'quiet',
  talk: (notice: Notice) => ['phase', 'talk'].includes(toneOf(notice)),
  news: (notice: Notice) => toneOf(notice) === 'phase' || isNews(notice),
};

/** A week's chat is too much for a phone to lay out at once. */
const PAGE = 300;

type Filter = keyof typeof FILTERS;

/** Whom a private message is for. */
function audience(view: View, { channel, to }: Extract<Notice, { __typename: 'Message' }>): string {
  if (to) return to === view.me?.seat ? t('feed.toYou') : `→ ${seatName(view, to)}`;
  return `${channel === 'MODERATOR' ? '→ ' : ''}${t(`terms.channel.${channel}`)}`;
}

function Entry({ view, notice }: { view: View; notice: Notice }): JSX.Element {
  if (notice.__typename === 'PhaseBegan') return <p class="turn">{phaseName(notice)}</p>;
  if (notice.__typename !== 'Message')
    return (
      <p class={toneOf(notice)}>
        <NoticeText notice={notice} />
      </p>
    );
  const { channel, sender, senderName, body, at } = notice;
  return (
    <p class={`message on-${channel}`}>
      <span>
        {senderName && (
          <strong>
            {sender && `${sender}. `}
            <bdi>{shownName(view, senderName)}</bdi>
            {!sender && notice.phase > 0 && ` (${t('lobby.moderator').toLowerCase()})`}
          </strong>
        )}
        {channel !== 'PUBLIC' && <span class="tag">{audience(view, notice)}</span>}
        <time dateTime={at}>{dateTime(at)}</time>
      </span>
      {/* An ability's message has no sender, and its sentence says whom it is from. */}
      <bdi>{senderName ? body : notice.text}</bdi>
    </p>
  );
}

/** Keeps to the newest line, unless the reader has scrolled back. */
export function Log({ label, notices }: { label: string; notices: readonly Notice[] }): JSX.Element {
  const { view } = useGame();
  const [limit, setLimit] = useState(PAGE);
  const entries = useMemo(
    () => notices.slice(-limit).map((notice) => <Entry key={notice.cursor} view={view} notice={notice} />),
    [notices, limit, view.phase.index],
  );
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = frame.current as HTMLDivElement;
    const size = (): string => `${element.clientWidth} ${element.clientHeight}`;
    let [following, top, known] = [true, 0, size()];
    element.onscroll = () => {
      // A turn of the phone or a change of tab scrolls it too, and that is not the reader's wish.
      if (size() !== known) return;
      const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 40;
      following = atEnd || (following && element.scrollTop >= top);
      top = element.scrollTop;
    };
    const growth = new ResizeObserver(() => {
      if (following) element.scrollTop = element.scrollHeight;
      [top, known] = [element.scrollTop, size()];
    });
    for (const box of [element, ...element.children]) growth.observe(box);
    return () => growth.disconnect();
  }, []);
  return (
    <div ref={frame} class="log" role="log" tabIndex={0} aria-label={label}>
      <div>
        {notices.length > limit && (
          <button class="quiet" onClick={() => setLimit(limit + PAGE)}>
            {t('feed.earlier', { n: notices.length - limit })}
          </button>
        )}
        {entries.length > 0 ? entries : <Empty>{t('feed.empty')}</Empty>}
      </div>
    </div>
  );
}

export function Feed(): JSX.Element {
  const { view, notices, live } = useGame();
  const hidden = useHidden();
  const [filter, setFilter] = useState<Filter>('all');
  const shown = useMemo(
    () => notices.filter((notice) => FILTERS[filter](notice) && !isHidden(notice, hidden)),
    [notices, filter, JSON.stringify(hidden)],
  );
  const options = (Object.keys(FILTERS) as Filter[]).map((key) => [key, t(`feed.filters.${key}`)] as const);
  return (
    <Panel
      title={t('game.tabs.feed')}
      class="feed"
      aside={<Choice label={t('feed.show')} value={filter} options={options} onChange={setFilter} />}
    >
      <Log label={t('game.tabs.feed')} notices={shown} />
      {hidden.length > 0 && <small>{t('feed.hidden', { names: hidden.map((name) => shownName(view, name)) })}</small>}
      {live && <Composer />}
    </Panel>
  );
}
