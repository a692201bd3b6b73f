import { type Faction, type Role, roleOf, type Ruleset, seatAt } from '#domain';
import type { Snapshot } from '../snapshot.js';
import { type File, inGang, knowsGang, roleOnFile } from './files.js';

export function factionOf(ruleset: Ruleset, file: File, candidates: readonly Role[]): Faction | null {
  const role = roleOnFile(file);
  if (role !== null) return roleOf(ruleset, role).faction;
  const faction = candidates[0]?.faction ?? null;
  return candidates.every((candidate) => candidate.faction === faction) ? faction : null;
}

/** The roles that fit each seat's evidence, taken at face value (T18). */
export function candidatesOf(snapshot: Snapshot, files: readonly File[]): Map<File, Role[]> {
  const { ruleset, view } = snapshot;
  const dealt = (role: Role): number =>
    view.rolesInPlay?.filter((code) => code === role.code).length ?? (role.repeats ? Infinity : 1);
  const inPlay = ruleset.roles.filter((role) => dealt(role) > 0);
  const briefed = knowsGang(snapshot);
  const unplaced = inPlay.filter(
    (role) => !(briefed && inGang(role)) && files.filter(({ held }) => held.includes(role.code)).length < dealt(role),
  );

  const fitting = ({ held, clues, opposites }: File): Role[] =>
    (held.length > 0 ? ruleset.roles : unplaced)
      .filter((role) => clues.every(({ likelihood }) => likelihood(role) > 0))
      .filter(({ faction }) => opposites.length === 0 || faction !== 'NEUTRAL');
  const candidates = new Map(files.map((file) => [file, fitting(file)]));
  splitOpposites(ruleset, files, candidates);
  return candidates;
}

/** Once one side of an unequal comparison is known, so is the other, and so on down a chain of them. */
function splitOpposites(ruleset: Ruleset, files: readonly File[], candidates: Map<File, Role[]>): void {
  const sides = new Map<File, Faction>();
  const note = (file: File): void => {
    const faction = factionOf(ruleset, file, candidates.get(file) ?? []);
    if (faction && !sides.has(file)) sides.set(file, faction);
  };
  files.forEach(note);
  // A map's iterator also visits what is added on the way.
  for (const [file, side] of sides) {
    for (const other of file.opposites.map((seat) => seatAt(files, seat))) {
      candidates.set(other, candidates.get(other)?.filter(({ faction }) => faction !== side) ?? []);
      note(other);
    }
  }
}
