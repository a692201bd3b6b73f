import { Injectable } from '@nestjs/common';
import { ApiError } from '../errors.js';
import { Games } from '../games/games.js';
import { checkedPageSize } from '../lists/filters.js';
import type { Suspect } from '../lists/index-file/games.js';
import { type GameSummary, Lists } from '../lists/lists.js';
import { NodeIndex } from '../lists/node-index.js';

interface Stall {
  readonly reason: 'DAMAGED' | 'OVERDUE' | 'WAITING';
  readonly since: number | null;
}

export interface StalledGame extends Stall {
  readonly game: GameSummary;
}

const MINUTE_MS = 60_000;
const MOST_SUSPECTS = 1000;
const DAMAGED: Stall = { reason: 'DAMAGED', since: null };

/** Judges by public times alone, so the admin learns nothing of who is busy by night (T16). */
@Injectable()
export class Stalls {
  constructor(
    private readonly index: NodeIndex,
    private readonly lists: Lists,
    private readonly games: Games,
  ) {}

  async find(minutes: number, first: number): Promise<StalledGame[]> {
    if (minutes < 0) throw new ApiError('BAD_USER_INPUT', 'lists.negativeMinutes');
    checkedPageSize(first);
    const now = Date.now();
    const old = now - minutes * MINUTE_MS;
    const stalled: StalledGame[] = [];
    const suspects = await this.index.read('games', (games) => games.suspects(now - MINUTE_MS, old, MOST_SUSPECTS));
    for (const suspect of suspects) {
      const stall = await this.stallOf(suspect);
      if (stall.reason === 'WAITING' && Number(stall.since) > old) continue;
      if (stalled.push({ ...stall, game: await this.lists.present(suspect) }) === first) break;
    }
    return stalled;
  }

  private async stallOf({ damaged, listing: { id, phase, createdAt } }: Suspect): Promise<Stall> {
    if (damaged) return DAMAGED;
    if (phase.endsAt !== null) return { reason: 'OVERDUE', since: phase.endsAt };
    if (phase.kind === 'LOBBY') return { reason: 'WAITING', since: createdAt };
    try {
      // The time of a phase's start is with its command, which the index does not follow.
      const { chapters } = await this.games.chapters(id);
      const began = chapters.findLast(({ events }) => events.some(({ type }) => type === 'PhaseBegan'));
      return { reason: 'WAITING', since: began?.at ?? createdAt };
    } catch (error) {
      if (error instanceof ApiError) return DAMAGED;
      throw error;
    }
  }
}
