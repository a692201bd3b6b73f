import type { JSX } from 'preact';
import { roleOf } from '../api/catalogue.js';
import { Byline } from '../game/byline.js';
import { seatName, useGame } from '../game/context.js';
import { Door } from '../game/page.js';
import { address, setQuery } from '../router.js';
import { Choice, Select } from '../ui/parts.js';
import { phaseAt, phaseName, t, type Phase } from '../words.js';
import { Eyes } from './eyes.js';
import { Truth } from './truth.js';

function Replay(): JSX.Element {
  const { view, ruleset } = useGame();
  const query = address.value.searchParams;
  const last = view.phase.index;
  // An ended game opens at its first night, and a running one follows the play.
  const phase = Math.min(Number(query.get('phase') ?? (view.outcome ? 1 : last)) || 0, last);
  const stop = (index: number): Phase => (index === last ? view.phase : phaseAt(index));
  /** 0 is a spectator; none, the whole truth. */
  const seat = query.get('seat') ? Number(query.get('seat')) : undefined;
  const phases = Array.from(
    { length: last + 1 },
    (_, index) => [index, index ? phaseName(stop(index)) : t('game.deal')] as const,
  );
  const eyes = view.seats.map(
    ({ number, role }) => [number, seatName(view, number) + (role ? ` — ${roleOf(ruleset, role).name}` : '')] as const,
  );
  return (
    <div class={`page replay ${stop(phase).kind}`}>
      <header class="phase">
        <div>
          <Byline />
          <h1>{t('replay.title')}</h1>
        </div>
        <Select
          label={t('replay.eyes')}
          none={t('replay.truth')}
          value={seat}
          options={[...eyes, [0, t('replay.spectator')]]}
          onChange={(next) => setQuery('seat', next ?? '')}
        />
      </header>
      <Choice
        class="timeline"
        label={t('replay.timeline')}
        value={phase}
        options={phases}
        onChange={(next) => setQuery('phase', next)}
      />
      {seat === undefined ? <Truth phase={phase} /> : <Eyes phase={phase} seat={seat || undefined} />}
    </div>
  );
}

export const ReplayPage = ({ id }: { id: string }): JSX.Element => (
  <Door page="replay" id={id}>
    <Replay />
  </Door>
);
