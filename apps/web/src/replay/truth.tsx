import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { useGame } from '../game/context.js';
import { Action, Empty, Panel, Pending } from '../ui/parts.js';
import { lang, phaseAt, t } from '../words.js';
import { Ring } from './ring.js';

const Story = graphql(`
  query Story($id: ID!, $phase: Int!, $joinCode: String, $lang: Lang!) {
    audit(gameId: $id, joinCode: $joinCode) {
      seed
      salt
      steps(phase: $phase) {
        rule
        actor
        targets
        ability
        text(lang: $lang)
      }
    }
    replay(gameId: $id, phase: $phase, joinCode: $joinCode) {
      seats {
        number
        alive
      }
      ballots {
        seat
        target
      }
    }
  }
`);
const Log = graphql(`
  query Log($id: ID!, $joinCode: String) {
    audit(gameId: $id, joinCode: $joinCode) {
      log
    }
  }
`);

function Proof({ seed, salt }: { seed: string; salt: string | null }): JSX.Element {
  const { view, joinCode } = useGame();
  const file = `lichina-${view.gameId}.jsonl`;

  async function download(): Promise<void> {
    const { audit } = await request(Log, { id: view.gameId, joinCode });
    const href = URL.createObjectURL(new Blob([audit.log ?? ''], { type: 'application/jsonl' }));
    Object.assign(document.createElement('a'), { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return (
    <Panel title={t('replay.proof')} aside={<Action run={download}>↓ {t('replay.download')}</Action>}>
      <p>
        {t('replay.verify')} <code>lichina verify {file}</code>
      </p>
      <dl class="terms code">
        <div>
          <dt>{t('replay.commitment')}</dt>
          <dd>{view.commitment}</dd>
        </div>
        <div>
          <dt>{t('replay.seed')}</dt>
          <dd>{seed}</dd>
        </div>
        <div>
          <dt>{t('replay.salt')}</dt>
          <dd>{salt}</dd>
        </div>
      </dl>
    </Panel>
  );
}

export function Truth({ phase }: { phase: number }): JSX.Element {
  const { view, joinCode } = useGame();
  const [only, setOnly] = useState<number>();
  const { data, error } = useQuery(Story, { id: view.gameId, phase, joinCode, lang: lang.value });
  if (!data) return <Pending error={error} />;
  const { audit, replay } = data;
  const byDay = phaseAt(phase).kind === 'DAY';
  const visits = byDay
    ? replay.ballots.map(({ seat, target }) => ({ from: seat, to: target }))
    : audit.steps.flatMap(({ actor, targets, ability }) =>
        actor && ability ? targets.map((to) => ({ from: actor, to })) : [],
      );
  const steps = audit.steps.filter(({ actor, targets }) => !only || actor === only || targets.includes(only));
  const dead = replay.seats.filter(({ alive }) => !alive).map(({ number }) => number);
  return (
    <>
      <div class="pair">
        <Panel title={!phase ? t('game.tabs.table') : byDay ? t('replay.ballots') : t('replay.visits')} class="scene">
          <Ring
            visits={phase ? visits : []}
            dead={dead}
            only={only}
            pick={(seat) => setOnly(seat === only ? undefined : seat)}
          />
          <small>{t('replay.pick')}</small>
        </Panel>
        <Panel title={t('replay.steps')}>
          {steps.length === 0 && <Empty>{t('replay.noSteps')}</Empty>}
          <ol class="steps">
            {steps.map(({ rule, text, ability }) => (
              <li class={ability ? 'order' : ''}>
                <span class="rule">{rule}</span>
                <span>{text}</span>
              </li>
            ))}
          </ol>
        </Panel>
      </div>
      {audit.seed && <Proof seed={audit.seed} salt={audit.salt} />}
    </>
  );
}
