/** C2: for each size, every role but the civilians, who fill the rest. */
const LISTS: Readonly<Record<number, string>> = {
  5: 'boss commissioner',
  6: 'boss commissioner',
  7: 'boss mafioso commissioner doctor',
  8: 'boss mafioso commissioner doctor',
  9: 'boss mafioso commissioner doctor',
  10: 'boss mafioso lawyer commissioner doctor priest',
  11: 'boss mafioso lawyer commissioner doctor priest',
  12: 'boss mafioso lawyer commissioner doctor priest paranoid',
  13: 'boss mafioso lawyer commissioner doctor priest paranoid courtesan',
  14: 'boss mafioso lawyer commissioner doctor priest paranoid courtesan maniac',
  15: 'boss mafioso lawyer commissioner doctor priest paranoid courtesan maniac son',
  16: 'boss mafioso mafioso lawyer commissioner doctor priest paranoid courtesan maniac witness',
  17: 'boss mafioso mafioso lawyer commissioner doctor priest paranoid courtesan maniac witness thief',
  18: 'boss mafioso mafioso lawyer commissioner doctor priest paranoid courtesan maniac witness thief son',
  19: 'boss mafioso mafioso lawyer commissioner doctor priest paranoid courtesan maniac witness thief son prosecutor',
  20: 'boss mafioso mafioso lawyer commissioner doctor priest paranoid courtesan maniac witness thief son prosecutor',
};

export const DEFAULT_SIZES = { min: 5, max: 20 };

export function defaultRoles(size: number): string[] {
  const special = LISTS[size]?.split(' ') ?? [];
  return [...special, ...Array<string>(size - special.length).fill('civilian')];
}
