export * from './glossary.js';
export type { Lang } from './language.js';
export { noticeText } from './notice-text.js';
export { StepList } from '../steps/index.js';
