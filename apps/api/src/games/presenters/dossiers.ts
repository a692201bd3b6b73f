import { seatAt } from '#domain';
import { type Dossier, dossiersOf, oddsOf, type RoleOdds, type Sight } from '#projections';

export interface PresentedDossier extends Dossier {
  readonly id: string;
  readonly odds: readonly RoleOdds[];
}

/** The odds are worked out for all seats at once, and only if they are selected. */
export function presentDossiers(viewId: string, sight: Sight): PresentedDossier[] {
  let odds: RoleOdds[][] | undefined;
  return dossiersOf(sight).map((dossier) => ({
    ...dossier,
    // Every viewer's own view has the game's id.
    id: `${viewId}/dossier/${sight.audience}/${dossier.seat}`,
    get odds() {
      return seatAt((odds ??= oddsOf(sight)), dossier.seat);
    },
  }));
}
