/** C2: for each size, every role but the civilians, who fill the rest. docs/balance.md has how they play. */
const LISTS: Readonly<Record<number, string>> = {
  5: 'boss commissioner',
  6: 'boss commissioner',
  7: 'boss mafioso commissioner doctor witness',
  8: 'boss mafioso commissioner paranoid',
  9: 'boss mafioso lawyer commissioner doctor paranoid',
  10: 'boss mafioso lawyer commissioner doctor',
  11: 'boss mafioso mafioso commissioner doctor',
  12: 'boss mafioso mafioso lawyer commissioner doctor paranoid',
  13: 'boss mafioso mafioso lawyer commissioner doctor witness',
  14: 'boss mafioso mafioso lawyer commissioner doctor prosecutor',
  15: 'boss mafioso mafioso lawyer commissioner doctor priest son maniac',
  16: 'boss mafioso mafioso mafioso lawyer commissioner doctor priest son',
  17: 'boss mafioso mafioso mafioso lawyer commissioner doctor thief paranoid maniac',
  18: 'boss mafioso mafioso mafioso lawyer commissioner priest courtesan prosecutor son witness',
  19: 'boss mafioso mafioso mafioso mafioso lawyer commissioner doctor priest witness maniac',
  20: 'boss mafioso mafioso mafioso mafioso lawyer commissioner doctor paranoid courtesan prosecutor witness maniac',
};

export const DEFAULT_SIZES = { min: 5, max: 20 };

export function defaultRoles(size: number): string[] {
  const special = LISTS[size]?.split(' ') ?? [];
  return [...special, ...Array<string>(size - special.length).fill('civilian')];
}
