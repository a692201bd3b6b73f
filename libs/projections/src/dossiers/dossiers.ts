import { ascending, type Faction } from '#domain';
import type { Notice } from '../notices.js';
import type { Snapshot } from '../snapshot.js';
import { candidatesOf, factionOf } from './candidates.js';
import { Files, roleOnFile } from './files.js';

/** What one viewer's own notices say about one seat (T18). */
export interface Dossier {
  readonly seat: number;
  readonly role: string | null;
  readonly faction: Faction | null;
  readonly guises: readonly string[];
  readonly cards: number | null;
  readonly suspectedOf: readonly number[];
  readonly candidates: readonly string[];
  readonly evidence: readonly Notice[];
  /** What has been said of the seat, by itself or by others. None of it counts as evidence. */
  readonly claims: readonly Notice<'Claimed'>[];
}

export function dossiersOf(snapshot: Snapshot): Dossier[] {
  const files = new Files(snapshot);
  const candidates = candidatesOf(files);
  return files.seats.map((file) => {
    const left = candidates.get(file) ?? [];
    return {
      seat: file.seat,
      role: roleOnFile(file),
      faction: factionOf(files.profile, file, left),
      guises: ascending(file.guises),
      cards: file.seat === snapshot.seat ? (snapshot.view.self?.cards ?? 0) : file.cards,
      suspectedOf: ascending(file.suspectedOf),
      candidates: ascending(left.map(({ code }) => code)),
      evidence: file.evidence,
      claims: file.claims,
    };
  });
}
