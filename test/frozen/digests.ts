import { hash } from 'node:crypto';
import { type Cause, decide, type Ruleset } from '#domain';
import { type Audience, Chronicle, noticeText } from '#projections';
import { canonicalJson } from '#record';

/** The fields that 1.0.0 had in each notice and move, at any depth. A later release may add others. */
export type Fields = Readonly<Record<string, string[]>>;

const digest = (lines: readonly string[]) => hash('sha256', lines.join('\n')).slice(0, 12);

/** Plays a game's commands, and digests its events, each viewer's notices and their texts, and each phase's moves. */
export function digestsOf(ruleset: Ruleset, causes: readonly Cause[], fields: Fields) {
  const chronicle = new Chronicle(
    (id) => id,
    () => ruleset,
  );
  const events: string[] = [];
  const moves: string[] = [];
  for (const cause of causes) {
    const decision = { ...cause, events: decide(ruleset, chronicle.exists ? chronicle.game : undefined, cause) };
    chronicle.record(decision, () => 'seal');
    events.push(canonicalJson(decision.events));
    if (!decision.events.some(({ type }) => type === 'PhaseBegan')) continue;
    for (const { number } of chronicle.game.seats)
      moves.push(JSON.stringify(chronicle.snapshotOf(number).moves(), fields.move));
  }

  const audiences: Audience[] = ['spectator', 'moderator', ...chronicle.game.seats.map(({ number }) => number)];
  const told = audiences.map((audience) => chronicle.noticesOf(audience));
  const notices = [...new Set(told.flat())];
  return {
    events: digest(events),
    notices: digest([
      ...told.map((list) => list.map(({ cursor }) => cursor).join()),
      ...notices.map((notice) => JSON.stringify(notice, fields[notice.type])),
    ]),
    texts: digest(notices.flatMap((notice) => [noticeText(notice, 'EN'), noticeText(notice, 'RU')])),
    moves: digest(moves),
  };
}
