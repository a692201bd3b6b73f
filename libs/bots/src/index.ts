export { type Bot, type Random, TURNS } from './bot.js';
export { randomOrder, simpleBot } from './simple.js';
export { PLAYBOOKS, shrewdBot } from './shrewd.js';
