import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ClockPanel } from '../game/clock.js';
import { seatNames, useGame } from '../game/context.js';
import { pathTo } from '../router.js';
import { draft } from '../stored.js';
import { Panel } from '../ui/parts.js';
import { t } from '../words.js';
import { PrivateChats } from './chats.js';
import { useDrawers } from './drawers.js';
import { Office } from './office.js';
import { Row } from './row.js';

function SeatList(): JSX.Element {
  const { view } = useGame();
  const opened = draft(`${view.gameId}.desk.seat`, 0);
  const idle = useSignal<Record<number, boolean>>({});
  const waiting = [
    [
      t(view.phase.kind === 'DAY' ? 'desk.noBallot' : 'desk.noOrder'),
      view.seats.map(({ number }) => number).filter((seat) => idle.value[seat]),
    ],
    [t('desk.notReady'), view.waitingFor ?? []],
  ] as const;
  return (
    <>
      <dl class="waiting-for">
        {waiting.map(([title, seats]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{seatNames(view, seats) || '—'}</dd>
          </div>
        ))}
      </dl>
      <ul class="desk">
        {/* A seat that changes hands may end its subscription, so its row starts afresh. */}
        {view.seats.map((seat) => (
          <Row
            key={`${seat.number} ${seat.name}`}
            seat={seat}
            open={opened.value === seat.number}
            setOpen={(open) => (opened.value = open ? seat.number : 0)}
            setIdle={(is) => (idle.value = { ...idle.peek(), [seat.number]: is })}
          />
        ))}
      </ul>
    </>
  );
}

const DRAWERS = { seats: SeatList, clock: ClockPanel, chats: PrivateChats, office: Office };

export function Desk(): JSX.Element {
  const { view, joinCode } = useGame();
  const [Drawer, chooser] = useDrawers(`${view.gameId}.desk`, t('desk.title'), DRAWERS);
  return (
    <Panel title={t('desk.title')} aside={<a href={pathTo('replay', view.gameId, joinCode)}>{t('desk.record')}</a>}>
      {chooser}
      <Drawer />
    </Panel>
  );
}
