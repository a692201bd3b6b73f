import { Refusal, type Ruleset } from '#domain';
import { unfairnessOf } from './fairness.js';
import { type Series, SHREWD, SimulatedGame } from './game.js';
import { seededRandom } from './random.js';
import { Scoreboard, type SeriesReport } from './report.js';
import { batchesOf, type Simulator } from './simulator.js';
import { type Variation, Variations, type Wishes } from './variations.js';

/** Each round keeps the fairest so far, adds new ones, and plays its share of the games among them. */
const ROUNDS = [
  { kept: 0, added: 32, share: 0.14 },
  { kept: 12, added: 12, share: 0.18 },
  { kept: 10, added: 6, share: 0.2 },
  { kept: 7, added: 0, share: 0.2 },
];
/** The best of many noisy figures flatters, so the last few are measured afresh. */
const FINAL = { kept: 3, share: 0.28 };
/** Of two tables that are as fair, the one with fewer settings changed is better. */
const COST_OF_A_SETTING = 0.01;
const ATTEMPTS = 50;

export interface Search extends Wishes {
  readonly moderated: boolean;
  readonly seed: string;
  /** In all. */
  readonly games: number;
}

export interface Found extends Variation {
  readonly report: SeriesReport;
}

interface Entrant extends Variation {
  readonly series: Series;
  readonly scoreboard: Scoreboard;
}

/** The fairest tables that hold what a host wants, the best first. If none is lawful, it throws the commonest `Refusal`. */
export async function searchForFairest(
  simulator: Simulator,
  ruleset: Ruleset,
  search: Search,
  onProgress: (games: number) => void,
): Promise<Found[]> {
  const { seats, moderated, seed, games } = search;
  const variations = new Variations(ruleset, search, seededRandom(seed));
  const tried = new Set<string>();
  const refusals: Refusal[] = [];

  const entrant = ({ roles, settings }: Variation, purpose: string): Entrant => {
    const series = { seats, roles, moderated, settings, bots: SHREWD, seed: `${seed} ${purpose}` };
    return { roles, settings, series, scoreboard: new Scoreboard(ruleset, seats) };
  };
  const lawful = (vary: () => Variation): Entrant[] => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const one = entrant(vary(), 'search');
      const key = JSON.stringify([one.roles, Object.entries(one.settings).sort()]);
      if (tried.has(key) || !tried.add(key) || one.roles.length !== seats) continue;
      try {
        new SimulatedGame(ruleset, one.series, 0);
        return [one];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals.push(error);
      }
    }
    return [];
  };
  const race = async (field: readonly Entrant[], share: number): Promise<Entrant[]> => {
    const each = Math.ceil((games * share) / field.length);
    const batches = field.flatMap(({ series, scoreboard }) => [...batchesOf(series, each, scoreboard.games)]);
    await simulator.play(ruleset, batches, (series, results) => {
      field.find((one) => one.series === series)?.scoreboard.add(...results);
      onProgress(results.length);
    });
    return field.toSorted((a, b) => costOf(a) - costOf(b));
  };

  let field: Entrant[] = [];
  for (const { kept, added, share } of ROUNDS) {
    const best = field.slice(0, kept);
    const newcomers = Array.from({ length: added }, (_, i) => best[i % 3]).flatMap((parent) =>
      lawful(() => (parent ? variations.near(parent) : variations.any())),
    );
    if (best.length + newcomers.length === 0) throw commonest(refusals);
    field = await race([...best, ...newcomers], share);
  }
  const finalists = field.slice(0, FINAL.kept).map((one) => entrant(one, 'final'));
  return (await race(finalists, FINAL.share)).map(({ roles, settings, scoreboard }) => ({
    roles,
    settings,
    report: scoreboard.report(),
  }));
}

/** A table that has been played less is taken to be worse than it looks. */
const costOf = ({ scoreboard, settings }: Entrant): number =>
  unfairnessOf(scoreboard.report()) +
  0.25 / Math.sqrt(scoreboard.games) +
  COST_OF_A_SETTING * Object.keys(settings).length;

function commonest(refusals: readonly Refusal[]): Refusal {
  const count = ({ message }: Refusal): number => refusals.filter((other) => other.message === message).length;
  const [refusal] = refusals.slice(0, ATTEMPTS).sort((a, b) => count(b) - count(a));
  return refusal ?? new Refusal('BAD_USER_INPUT', 'T3', 'setup.noFillers');
}
