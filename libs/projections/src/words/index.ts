export * from './glossary.js';
export type { Lang } from '#words';
export { noticeText } from './notice-text.js';
