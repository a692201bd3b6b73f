export { type Bot, pick, type Random, type Turn, TURNS } from './bot.js';
export { PLAYBOOKS } from './orders.js';
export { Schedule, type TakenTurn } from './schedule.js';
export { newShrewdBot } from './shrewd.js';
export { randomOrder, simpleBot } from './simple.js';
