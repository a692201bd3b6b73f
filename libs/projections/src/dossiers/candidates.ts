import { type Faction, seatAt } from '#domain';
import { type File, type Files, roleOnFile } from './files.js';
import type { Profile, RoleProfile } from './profile.js';
import { roleIn } from './profiling.js';

export function factionOf(profile: Profile, file: File, candidates: readonly RoleProfile[]): Faction | null {
  const role = roleOnFile(file);
  if (role !== null) return roleIn(profile, role).faction;
  const faction = candidates[0]?.faction ?? null;
  return candidates.every((candidate) => candidate.faction === faction) ? faction : null;
}

/** The roles that no seat was dealt unless the viewer's briefing named it, whichever role the viewer really has. */
export function rolesBriefed({ profile, snapshot, seats }: Files): readonly string[] {
  const dealt =
    snapshot.seat === null ? undefined : seatAt(seats, snapshot.seat).clues.find(({ phase }) => phase === 0);
  const [role, ...others] = dealt ? profile.roles.filter((own) => dealt.likelihood(own) > 0) : [];
  return role?.knows.filter((code) => others.every(({ knows }) => knows.includes(code))) ?? [];
}

/** The roles that fit each seat's evidence, taken at face value (T18). */
export function candidatesOf(files: Files): Map<File, RoleProfile[]> {
  const { profile, snapshot, seats } = files;
  const dealt = ({ code, most }: RoleProfile): number =>
    snapshot.view.rolesInPlay?.filter((role) => role === code).length ?? most;
  const briefed = rolesBriefed(files);
  const unplaced = profile.roles.filter(
    (role) => seats.filter(({ held }) => held.includes(role.code)).length < dealt(role),
  );
  const strangers = unplaced.filter(({ code }) => !briefed.includes(code));

  const fitting = ({ seat, held, clues, since, opposites }: File): RoleProfile[] =>
    (held.length > 0 ? profile.roles : seat === snapshot.seat ? unplaced : strangers)
      .filter((role) => clues.every(({ phase, likelihood }) => phase < since || likelihood(role) > 0))
      .filter(({ faction }) => opposites.length === 0 || faction !== 'NEUTRAL');
  const candidates = new Map(seats.map((file) => [file, fitting(file)]));
  splitOpposites(profile, seats, candidates);
  return candidates;
}

/** Once one side of an unequal comparison is known, so is the other, and so on down a chain of them. */
function splitOpposites(profile: Profile, files: readonly File[], candidates: Map<File, RoleProfile[]>): void {
  const sides = new Map<File, Faction>();
  const note = (file: File): void => {
    const faction = factionOf(profile, file, candidates.get(file) ?? []);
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
