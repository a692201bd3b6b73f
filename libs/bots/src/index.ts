export { type Bot, type Random, type Turn, TURNS } from './bot.js';
export { Schedule, type TakenTurn } from './schedule.js';
export { newShrewdBot, PLAYBOOKS } from './shrewd.js';
export { randomOrder, simpleBot } from './simple.js';
