import { LRUCache } from 'lru-cache';
import { seatAt } from '#domain';
import { type Dossier, dossiersOf, type Notice, oddsOf, type RoleOdds, type Snapshot } from '#projections';

export interface PresentedDossier extends Dossier {
  readonly id: string;
  readonly odds: readonly RoleOdds[];
}

/** Players can send these all day, and none of them is evidence. */
const CHATTER = new Set<Notice['type']>(['BallotCast', 'Claimed', 'Message', 'ReadinessChanged']);
const recentOdds = new LRUCache<string, RoleOdds[][]>({ max: 500 });

/** They take milliseconds, so they are worked out once for each piece of news, however many ask. */
function latestOdds(snapshot: Snapshot): RoleOdds[][] {
  const news = snapshot.notices().findLast(({ type }) => !CHATTER.has(type));
  const key = `${snapshot.header.id} ${snapshot.audience} ${news?.cursor}`;
  const odds = recentOdds.get(key) ?? oddsOf(snapshot);
  recentOdds.set(key, odds);
  return odds;
}

/** The odds are worked out for all seats at once, and only if they are selected. */
export function presentDossiers(viewId: string, snapshot: Snapshot): PresentedDossier[] {
  let odds: RoleOdds[][] | undefined;
  return dossiersOf(snapshot).map((dossier) => ({
    ...dossier,
    // Every viewer's own view has the game's id.
    id: `${viewId}/dossier/${snapshot.audience}/${dossier.seat}`,
    get odds() {
      return seatAt((odds ??= latestOdds(snapshot)), dossier.seat);
    },
  }));
}
