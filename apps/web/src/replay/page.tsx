import type { JSX } from 'preact';
import { roleOf } from '../api/catalogue.js';
import { ViewFields } from '../api/fragments.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { seatName, useGame } from '../game/context.js';
import { Locked, Provide } from '../game/page.js';
import { address, joinCodeOf, setQuery } from '../router.js';
import { Choice, Pending, Select } from '../ui/parts.js';
import { lang, phaseAt, phaseName, t } from '../words.js';
import { Eyes } from './eyes.js';
import { Truth } from './truth.js';

const Latest = graphql(
  `
    query Latest($id: ID!, $joinCode: String, $lang: Lang!) {
      game(id: $id, joinCode: $joinCode) {
        ...ViewFields
      }
    }
  `,
  [ViewFields],
);

function Replay(): JSX.Element {
  const { view, ruleset } = useGame();
  const query = address.value.searchParams;
  const last = view.outcome ? view.phase.index - 1 : view.phase.index;
  const phase = Math.min(Number(query.get('phase') ?? 1) || 0, last);
  /** 0 is a spectator; none, the whole truth. */
  const seat = query.get('seat') ? Number(query.get('seat')) : undefined;
  const phases = Array.from(
    { length: last + 1 },
    (_, index) => [index, index ? phaseName(phaseAt(index)) : t('game.deal')] as const,
  );
  const eyes = view.seats.map(
    ({ number, role }) => [number, seatName(view, number) + (role ? ` — ${roleOf(ruleset, role).name}` : '')] as const,
  );
  return (
    <div class={`page replay ${phaseAt(phase).kind}`}>
      <header class="phase">
        <div>
          <p class="kicker">
            {ruleset.name} · <bdi>{view.hostName}</bdi> · {phaseName(view.phase)}
          </p>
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

export function ReplayPage({ id }: { id: string }): JSX.Element {
  const joinCode = joinCodeOf(id);
  const { data, error } = useQuery(Latest, { id, joinCode, lang: lang.value });
  if (error) return <Locked page="replay" id={id} error={error} />;
  if (!data) return <Pending />;
  return (
    <Provide view={data.game} notices={[]} joinCode={joinCode} live={false}>
      <Replay />
    </Provide>
  );
}
