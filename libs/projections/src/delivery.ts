import type { Game, TextId } from '#domain';
import type { Audience, NoticeContent } from './notices.js';

/** A notice that is yet to be told, and who gets it. */
export interface Delivery {
  readonly to: 'everybody' | readonly Audience[];
  readonly content: NoticeContent;
}

/** The game around one event. */
export interface Context {
  readonly before: Game;
  readonly after: Game;
  readonly read: (id: TextId) => string;
  readonly seal: () => string;
}

export const nobody = (): Delivery[] => [];
export const everybody = (content: NoticeContent): Delivery[] => [{ to: 'everybody', content }];
export const only = (to: readonly Audience[], content: NoticeContent): Delivery[] => [{ to, content }];
