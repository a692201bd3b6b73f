import { z } from 'zod';
import { flag, MAX_SEATS, may, roleCode } from '../../definition/terms.js';
import type { Action } from '../../engine/action.js';
import type { Resolution } from '../../engine/resolution.js';
import { type Role, roleOf } from '../../table/ruleset.js';
import { eachSeat, effect } from '../primitive.js';

export const convert = effect({
  name: 'convert',
  example: '{ targets: 1, do: { convert: target, into: cultist } }',
  purpose: 'convert',
  stage: 'conversions',
  events: MAX_SEATS,
  options: ({ who }) => ({
    into: may(roleCode, 'effectKeys.convert.into'),
    roleOf: may(who, 'effectKeys.convert.roleOf'),
    except: may(z.record(roleCode, roleCode), 'effectKeys.convert.except'),
    introduce: may(flag, 'effectKeys.convert.introduce'),
  }),
  lacks: ({ into, roleOf: model }, { roles }) => !into && !model && !roles && 'into',
  compile({ into, roleOf: model, except = {}, introduce = true }, compiler) {
    const select = model && compiler.select(model);
    return eachSeat((phase, action, seat) => {
      const [copied] = select?.(phase, action) ?? [];
      const wanted = copied === undefined ? (into ?? action.roles[0]) : phase.atStart(copied).role;
      const { alive, role: held } = phase.seat(seat);
      if (wanted === undefined || !alive || held !== phase.atStart(seat).role) return;
      const role = roleOf(compiler.ruleset, except[wanted] ?? wanted);
      if (role.code !== held) assume(phase, action, seat, role, introduce);
    });
  },
});

function assume(phase: Resolution, { rule }: Action, seat: number, role: Role, introduce: boolean): void {
  const { draft } = phase;
  const enters = role.circle !== undefined && role.circle !== phase.roleOf(seat).circle;
  draft.emit('RoleAssumed', rule, { seat, role: role.code, ...(role.takesItselfFor && { told: role.takesItselfFor }) });
  if (!enters || !introduce) return;
  const members = draft.circleOf(seat);
  draft.brief(rule, [seat], members);
  draft.brief(rule, members, [seat]);
}
