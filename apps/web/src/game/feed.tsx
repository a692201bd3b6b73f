import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Say } from '../api/commands.js';
import type { Channel, Notice } from '../api/fragments.js';
import { send } from '../api/outbox.js';
import { draft } from '../stored.js';
import { Choice, Empty, Form, Panel } from '../ui/parts.js';
import { phaseName, t } from '../words.js';
import { here, useGame } from './context.js';
import { isNews, toneOf } from './tones.js';

const FILTERS = {
  all: (notice: Notice) => toneOf(notice) !== 'quiet',
  talk: (notice: Notice) => ['phase', 'talk'].includes(toneOf(notice)),
  news: (notice: Notice) => toneOf(notice) === 'phase' || isNews(notice),
};

type Filter = keyof typeof FILTERS;

function Entry({ notice }: { notice: Notice }): JSX.Element {
  if (notice.__typename === 'PhaseBegan') return <p class="turn">{phaseName(notice)}</p>;
  if (notice.__typename !== 'Message') return <p class={toneOf(notice)}>{notice.text}</p>;
  const { channel, sender, senderName, body } = notice;
  return (
    <p class={`message on-${channel}`}>
      <span>
        {senderName && (
          <strong>
            {sender && `${sender}. `}
            <bdi>{senderName}</bdi>
          </strong>
        )}
        {channel !== 'PUBLIC' && <span class="tag">{t(`terms.channel.${channel}`)}</span>}
      </span>
      <bdi>{body}</bdi>
    </p>
  );
}

/** Each channel has its own draft, so that words meant for the Mafia never turn up in the public box. */
function Composer(): JSX.Element {
  const { view } = useGame();
  // When the game ends, the dead and the Mafia rejoin everybody.
  const chosen = draft<Channel | null>(`${view.gameId}.channel.${view.outcome ?? 'running'}`, null);
  const channel = view.channels.find((open) => open === chosen.value) ?? view.channels[0];
  // The channel stays put under the writer's fingers when dawn opens another.
  useEffect(() => void (chosen.value = channel ?? null), [channel]);
  if (!channel) return <small>{view.me && !view.outcome ? t('feed.silent') : t('feed.closed')}</small>;
  const name = `${view.gameId}.say.${channel}`;
  const box = draft(name, '');

  const say = (): void => {
    const text = box.value.trim();
    box.value = '';
    if (text) void send(Say, { ...here(view), channel, text }, { draft: name, text });
  };

  return (
    <Form class={`stack composer on-${channel}`} onSubmit={say}>
      {view.channels.length > 1 && (
        <Choice
          label={t('feed.channel')}
          value={channel}
          options={view.channels.map((open) => [open, t(`terms.channel.${open}`)] as const)}
          onChange={(next) => (chosen.value = next)}
        />
      )}
      <div class="inline">
        <input
          aria-label={t('feed.message')}
          placeholder={t(`feed.to.${channel as 'PUBLIC' | 'MAFIA' | 'DEAD'}`)}
          autocomplete="off"
          enterkeyhint="send"
          value={box.value}
          onInput={(event) => (box.value = event.currentTarget.value)}
        />
        <button aria-label={t('feed.send')}>↑</button>
      </div>
      {channel !== 'PUBLIC' && <small>{t('feed.becomesPublic')}</small>}
    </Form>
  );
}

/** Keeps to the newest line, unless the reader has scrolled back. */
function Scroll({ children }: { children: JSX.Element[] }): JSX.Element {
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
    <div ref={frame} class="log" role="log" tabIndex={0} aria-label={t('game.tabs.feed')}>
      <div>{children.length > 0 ? children : <Empty>{t('feed.empty')}</Empty>}</div>
    </div>
  );
}

export function Feed(): JSX.Element {
  const { notices, live } = useGame();
  const [filter, setFilter] = useState<Filter>('all');
  const entries = useMemo(
    () => notices.filter(FILTERS[filter]).map((notice) => <Entry key={notice.cursor} notice={notice} />),
    [notices, filter],
  );
  const options = (Object.keys(FILTERS) as Filter[]).map((key) => [key, t(`feed.filters.${key}`)] as const);
  return (
    <Panel
      title={t('game.tabs.feed')}
      class="feed"
      aside={<Choice label={t('feed.show')} value={filter} options={options} onChange={setFilter} />}
    >
      <Scroll>{entries}</Scroll>
      {live && <Composer />}
    </Panel>
  );
}
