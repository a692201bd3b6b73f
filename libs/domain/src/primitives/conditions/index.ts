import type { ConditionPrimitive } from '../primitive.js';
import { LOGIC_CONDITIONS } from './logic.js';
import { MEETING_CONDITIONS } from './meetings.js';
import { ORDER_CONDITIONS } from './orders.js';
import { ROLE_CONDITIONS } from './roles.js';
import { SEAT_CONDITIONS } from './seats.js';
import { TABLE_CONDITIONS } from './table.js';

export const CONDITIONS: ReadonlyMap<string, ConditionPrimitive> = new Map(
  [ROLE_CONDITIONS, SEAT_CONDITIONS, MEETING_CONDITIONS, ORDER_CONDITIONS, TABLE_CONDITIONS, LOGIC_CONDITIONS]
    .flat()
    .map((primitive) => [primitive.name, primitive]),
);
