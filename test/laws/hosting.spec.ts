import { rulesNamed } from '../kit/table.js';
import { evolveAll, type Game, builtInRulesets } from '#domain';
import { noticeText, stepsOf } from '#projections';
import { upToTheEnd } from '#record';
import { verifyLog } from '#record/verify';
import { LANGS } from '#words';
import { randomGame } from '../kit/random-games.js';
import { recordOf } from '../kit/records.js';

const GAMES = 10;

const played = builtInRulesets().flatMap(({ id: ruleset }) =>
  Array.from({ length: GAMES }, (_, seed) => ({
    ruleset,
    table: randomGame(ruleset, `hosted ${seed}`, { hosting: true, seats: 7 + (seed % 3), settings: { maxNights: 4 } }),
  })),
);
const events = played.flatMap(({ table }) => table.decisions.flatMap((decision) => decision.events));

test('the hosted random games reach every hosting rule', () => {
  const reached = new Set(
    events.flatMap((event) => [
      event.type,
      `${event.type} ${event.rule}`,
      'reason' in event && `ended ${event.reason}`,
    ]),
  );
  const wanted = [
    ...['ClockChanged', 'HostRequestsChanged', 'HostChanged H4', 'OfficeHanded', 'PlayerLeft H7', 'MuteChanged'],
    ...['RulingMade H8', 'RulingWithdrawn', 'SeatRevived', 'ActedFor', 'MessageSent H9', 'MessageSent H11'],
    ...['BallotCast H10', 'ended MAJORITY', 'WillWritten'],
  ];
  expect(wanted.filter((what) => !reached.has(what))).toEqual([]);
});

test('T17: the log of every hosted game verifies, and each seal ends its command', () => {
  for (const { table } of played) {
    const { chapters, log } = recordOf(table.decisions);
    expect(verifyLog(log()).decisions).toHaveLength(upToTheEnd(chapters).length);
    const early = chapters.flatMap(({ events }) => events.slice(0, -1).map(({ type }) => type));
    expect(early.filter((type) => type === 'PhaseBegan' || type === 'GameEnded')).toEqual([]);
  }
});

test('every notice and audit step of a hosted game reads whole, in each language', () => {
  const texts = played.flatMap(({ ruleset, table: { chronicle, decisions } }) =>
    LANGS.flatMap((lang) => [
      ...chronicle.noticesOf('dispatches').map((notice) => noticeText(notice, lang)),
      ...stepsOf(rulesNamed(ruleset), decisions, (id) => id).map(({ text }) => text(lang)),
    ]),
  );
  expect(texts.filter((text) => text === '' || /undefined|null|NaN|\[object|[{}]/.test(text))).toEqual([]);
});

test('H2: no phase of a paused game has a deadline, or ends but by the moderator', () => {
  for (const { table } of played) {
    let game: Game | undefined;
    for (const decision of table.decisions) {
      const wasPaused = game?.pause && decision.command.type !== 'resume';
      game = evolveAll(game, decision);
      if (game.pause) expect(game.phase.endsAt).toBeNull();
      if (wasPaused && decision.events.some(({ type }) => type === 'PhaseEnded')) {
        expect(decision.command.type).toBe('advancePhase');
      }
    }
  }
});
