import type { GameEvent } from '#domain';
import { type Audience, dossiersOf, oddsOf } from '#projections';
import { randomRuleset } from '../kit/random-definitions.js';
import { randomGame } from '../kit/random-games.js';
import { adopt } from '../kit/table.js';
import { hosted } from '../laws/kit.js';

const RANDOM = [13, 16, 32, 66, 69].map((seed) => adopt(randomRuleset(seed)));

const isNews = (events: readonly GameEvent[]) =>
  events.some(({ type }) => ['GameCreated', 'PhaseBegan', 'GameEnded'].includes(type));

describe.each(['noir', 'classic', 'gallery', 'random rules'])('over random games of %s', (name) => {
  const rulesetFor = (seed: number) => (name === 'random rules' ? RANDOM[seed % RANDOM.length]! : name);

  test('with nobody disguised and no role changed, the true role is always a candidate', () => {
    let narrowed = 0;
    for (let seed = 0; seed < 40; seed++) {
      let plain = true;
      let dealt: string[] | undefined;
      randomGame(rulesetFor(seed), seed, {
        ...hosted(seed),
        until: () => !plain,
        after({ game, chronicle, ruleset: { rolesByCode } }, { events }) {
          if (game.phase.index === 0 || !isNews(events)) return;
          const roles = game.seats.map(({ role }) => role);
          dealt ??= roles;
          plain &&= !events.some(({ type }) => type === 'Disguised') && roles.every((role, i) => role === dealt![i]);
          if (!plain) return;
          for (const viewer of ['spectator', 'moderator', ...game.seats.map(({ number }) => number)] as const) {
            const dossiers = dossiersOf(chronicle.snapshotOf(viewer));
            const unsound = dossiers.filter(
              ({ candidates }, i) => !candidates.includes(roles[i]!) && !rolesByCode.get(roles[i]!)!.appearsAs,
            );
            if (unsound.length > 0) expect({ seed, viewer, roles, unsound }).toBeUndefined();
            narrowed += dossiers.filter(({ role, faction }) => role === null && faction !== null).length;
          }
        },
      });
    }
    expect(narrowed).toBeGreaterThan(50);
  });

  test('odds add up to 1, and never rule the truth out', () => {
    let asked = 0;
    for (let seed = 0; seed < 25; seed++) {
      randomGame(rulesetFor(seed), seed, {
        ...hosted(seed),
        after({ game, chronicle }, { events }) {
          if (!isNews(events)) return;
          const viewers: Audience[] = [asked % 2 === 0 ? 'spectator' : 'moderator', 1 + (asked % 4), 1 + (seed % 4)];
          for (const viewer of viewers) {
            oddsOf(chronicle.snapshotOf(viewer)).forEach((row, i) => {
              const { role: truth } = game.seats[i]!;
              const total = row.reduce((sum, { chance }) => sum + chance, 0);
              const given = row.find(({ role }) => role === truth)?.chance ?? 1;
              const sound = Math.abs(total - 1) < 1e-9 && given > 0 && row.every(({ chance }) => chance >= 0);
              if (!sound) expect({ seed, viewer, seat: i + 1, truth, total, phase: game.phase.index }).toBeUndefined();
            });
          }
          asked += 1;
        },
      });
    }
    expect(asked).toBeGreaterThan(125);
  });
});
