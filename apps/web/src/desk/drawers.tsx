import type { JSX } from 'preact';
import { draft } from '../stored.js';
import { Choice } from '../ui/parts.js';
import { t } from '../words.js';

type Name = 'seats' | 'clock' | 'chats' | 'office' | 'chat' | 'act' | 'rule' | 'player';

/** A phone has room for one drawer at a time. Gives the open one, and the buttons that choose it. */
export function useDrawers<Own extends Name, Drawer>(
  key: string,
  label: string,
  drawers: Record<Own, Drawer>,
): [Drawer, JSX.Element] {
  const names = Object.keys(drawers) as Own[];
  const open = draft(key, names[0] as Own);
  const options = names.map((name: Name) => [name as Own, t(`desk.parts.${name}`)] as const);
  return [
    drawers[open.value],
    <Choice
      class="segments drawers"
      label={label}
      value={open.value}
      options={options}
      onChange={(name) => (open.value = name)}
    />,
  ];
}
