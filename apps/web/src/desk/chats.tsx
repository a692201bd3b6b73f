import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { NoticeFields, type Notice, type Seat, type View } from '../api/fragments.js';
import { graphql } from '../api/graphql.js';
import { MessageBox } from '../game/composer.js';
import { tabOf, useGame } from '../game/context.js';
import { Log } from '../game/feed.js';
import { useNoticeFeed } from '../game/live.js';
import { stored } from '../stored.js';
import { Panel, Pending } from '../ui/parts.js';
import { lang, t } from '../words.js';

const Dispatches = graphql(
  `
    subscription Dispatches($id: ID!, $after: Cursor, $lang: Lang!) {
      dispatches(gameId: $id, after: $after) {
        cursor
        to
        notice {
          ...NoticeFields
        }
      }
    }
  `,
  [NoticeFields],
);

/** The cursor up to which the moderator has read a seat's chat. */
const readUpTo = ({ gameId }: View, seat: number): Signal<string> => stored(`${gameId}.read.${seat}`, '');

const chatWith = (notices: readonly Notice[], seat: number): Notice[] =>
  notices.filter(
    (notice) =>
      notice.__typename === 'Message' && notice.channel === 'MODERATOR' && (notice.sender ?? notice.to) === seat,
  );

export const unreadFrom = (view: View, notices: readonly Notice[], seat: number): number =>
  chatWith(notices, seat).filter(
    (notice) => 'sender' in notice && notice.sender && notice.cursor > readUpTo(view, seat).value,
  ).length;

export function SeatChat({ seat: { number, present, bot } }: { seat: Seat }): JSX.Element {
  const { view, notices } = useGame();
  const chat = chatWith(notices, number);
  const latest = chat.at(-1)?.cursor;
  // On a phone the desk may be behind another tab.
  const shown = tabOf(view).value === 'dossiers' || matchMedia('(min-width: 68rem)').matches;
  useEffect(() => {
    if (latest && shown) readUpTo(view, number).value = latest;
  }, [latest, shown]);
  return (
    <>
      <Log label={t('desk.parts.chat')} notices={chat} />
      {present && !bot ? (
        <MessageBox name={`${view.gameId}.say.${number}`} channel="MODERATOR" to={number} />
      ) : (
        <small>{t('desk.noReader')}</small>
      )}
    </>
  );
}

const isOverheard = (notice: Notice): boolean =>
  'channel' in notice && !['PUBLIC', 'MODERATOR'].includes(notice.channel);

/** What the players write to each other out of the table's hearing. */
export function PrivateChats(): JSX.Element {
  const { view } = useGame();
  const { data = [], error } = useNoticeFeed(
    view,
    Dispatches,
    { id: view.gameId, lang: lang.value },
    ({ dispatches }) =>
      dispatches.map(({ cursor, to, notice }) => ({
        ...notice,
        cursor,
        ...('body' in notice && !notice.senderName && { to: to?.[0] ?? null }),
      })),
  );
  const phases = new Set(data.filter(isOverheard).map(({ phase }) => phase));
  const shown = data.filter((notice) =>
    notice.__typename === 'PhaseBegan' ? phases.has(notice.phase) : isOverheard(notice),
  );
  return (
    <Panel title={t('desk.chats')} class="overheard">
      {error ? <Pending error={error} /> : <Log label={t('desk.chats')} notices={shown} />}
    </Panel>
  );
}
