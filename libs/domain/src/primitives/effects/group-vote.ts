import { z } from 'zod';
import { abilityCode, may, roleCode, ruleId, whole } from '../../definition/terms.js';
import type { Action, Play } from '../../engine/action.js';
import type { Resolution } from '../../engine/resolution.js';
import { living } from '../../table/state.js';
import { mostVoted, tallyOf } from '../../engine/tally.js';
import { switchName } from '../conditions/table.js';
import { groupOf, ordersOfGroup } from '../groups.js';
import { effect } from '../primitive.js';

export const groupVote = effect({
  name: 'groupVote',
  example: '{ targets: 1, do: [{ groupVote: target }, { attack: target }] }',
  purpose: 'other',
  stage: 'choices',
  chooses: true,
  options: () => ({
    chief: may(roleCode, 'effectKeys.groupVote.chief'),
    chiefVotes: may(whole(1, 10), 'effectKeys.groupVote.chiefVotes'),
    executor: may(
      z.strictObject({
        setting: may(switchName, 'effectKeys.groupVote.executorSetting'),
        namedBy: may(abilityCode, 'effectKeys.groupVote.executorNamedBy'),
        rule: may(ruleId, 'effectKeys.groupVote.executorRule'),
      }),
      'effectKeys.groupVote.executor',
    ),
  }),
  compile:
    ({ chief, chiefVotes = 1, executor = {} }) =>
    (phase, action) => {
      const { draft, orders, start } = phase;
      const group = groupOf(phase, action.self);
      if (!phase.isFirst('groupVote', action.ability, group)) return;
      const ballots = ordersOfGroup(phase, orders.standing, group, action.ability);
      const head = living(start).find(({ number, role }) => role === chief && groupOf(phase, number) === group)?.number;
      if (head !== undefined && orders.blocked.has(head)) return orders.stop(ballots);

      orders.remove(ballots);
      const victim = chooseVictim(phase, action, ballots, head, chiefVotes);
      const winning = ballots.filter(({ targets }) => targets[0] === victim);
      if (victim === null || !winning[0]) return;

      let actor: number | null = null;
      if (!executor.setting || start.header.settings[executor.setting]) {
        const appointed = ordersOfGroup(phase, orders.standing, group, executor.namedBy)[0]?.order.targets[0];
        const voters = winning.map(({ self }) => self);
        actor = appointed ?? draft.draw({ ability: action.ability, about: victim }, 'executor', voters, 1)[0] ?? null;
        const chosen = { seat: actor ?? action.self, appointed: appointed !== undefined };
        draft.emit('ExecutorChosen', executor.rule ?? action.rule, chosen);
      }
      orders.standing = [...orders.standing, { ...winning[0], actor, self: actor ?? winning[0].self }];
    },
});

function chooseVictim(
  { draft }: Resolution,
  { rule }: Action,
  ballots: readonly Play[],
  head: number | undefined,
  headVotes: number,
): number | null {
  const votes = new Map<number, number>();
  for (const { self, targets } of ballots) {
    for (const seat of targets) votes.set(seat, (votes.get(seat) ?? 0) + (self === head ? headVotes : 1));
  }
  const tally = tallyOf(votes);
  const tied = mostVoted(tally);
  const favoured = ballots.find(({ self }) => self === head)?.targets[0];
  const victim = tied.find((seat) => tied.length === 1 || seat === favoured) ?? null;
  draft.emit('VictimChosen', rule, { victim, tally });
  return victim;
}
