import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { graphql } from '../api/graphql.js';
import { useQuery } from '../api/hooks.js';
import { namesAt, useGame } from '../game/context.js';
import { Proof } from '../game/proof.js';
import { Empty, Panel, Pending } from '../ui/parts.js';
import { dateTime, lang, phaseAt, t, timeOfDay } from '../words.js';
import { Ring } from './ring.js';

const Story = graphql(`
  query Story($id: ID!, $phase: Int!, $ended: Boolean!, $joinCode: String, $lang: Lang!) {
    audit(gameId: $id, joinCode: $joinCode) {
      seed
      salt
      steps(phase: $phase) {
        rule
        at
        actor
        targets
        ability
        text(lang: $lang)
      }
    }
    replay(gameId: $id, phase: $phase, joinCode: $joinCode) @include(if: $ended) {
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

export function Truth({ phase }: { phase: number }): JSX.Element {
  const { view, joinCode } = useGame();
  const [only, setOnly] = useState<number>();
  const ended = phase < view.phase.index;
  const { data, error } = useQuery(Story, { id: view.gameId, phase, ended, joinCode, lang: lang.value }, namesAt(view));
  if (!data) return <Pending error={error} />;
  const { audit, replay = view } = data;
  const { kind } = ended ? phaseAt(phase) : view.phase;
  const byDay = kind === 'DAY';
  const visits = byDay
    ? replay.ballots.map(({ seat, target }) => ({ from: seat, to: target }))
    : audit.steps.flatMap(({ actor, targets, ability }) =>
        actor && ability ? targets.map((to) => ({ from: actor, to })) : [],
      );
  const steps = audit.steps.filter(({ actor, targets }) => !only || actor === only || targets.includes(only));
  const oneDay = new Set(steps.map(({ at }) => new Date(at).toDateString())).size < 2;
  const dead = replay.seats.filter(({ alive }) => !alive).map(({ number }) => number);
  return (
    <>
      <div class="pair">
        <Panel
          title={t(byDay ? 'replay.ballots' : kind === 'NIGHT' ? 'replay.visits' : 'game.tabs.table')}
          class="scene"
        >
          <Ring
            visits={phase ? visits : []}
            dead={dead}
            only={only}
            pick={(seat) => setOnly(seat === only ? undefined : seat)}
          />
          <small>{t('replay.pick')}</small>
        </Panel>
        <Panel title={t('replay.steps')}>
          {steps.length === 0 && (
            <Empty>
              {t(ended ? 'replay.noSteps' : view.outcome ? `terms.outcome.${view.outcome}` : 'replay.notYet')}
            </Empty>
          )}
          <ol class="steps">
            {steps.map(({ rule, at, text, ability }, i) => (
              <li class={ability ? 'order' : ''}>
                <span class="rule">{rule}</span>
                <span>{text}</span>
                {at !== steps[i - 1]?.at && (
                  <time dateTime={at} title={dateTime(at)}>
                    {oneDay ? timeOfDay(at) : dateTime(at)}
                  </time>
                )}
              </li>
            ))}
          </ol>
        </Panel>
      </div>
      {audit.seed && (
        <Panel title={t('proof.title')}>
          <Proof seed={audit.seed} salt={audit.salt} />
        </Panel>
      )}
    </>
  );
}
