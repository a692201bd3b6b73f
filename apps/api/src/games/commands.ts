import { Injectable } from '@nestjs/common';
import type { Intent } from '#domain';
import type { Caller } from '../identity/caller.js';
import { type Composer, Games, type Sending } from './games.js';
import type { GameView } from './presenters/game-view.js';
import { viewAfterCommand } from './viewpoint.js';

export interface GameInput extends Sending {
  readonly gameId: string;
}

/** What every mutation of a game has in common. */
@Injectable()
export class Commands {
  constructor(private readonly games: Games) {}

  async send(input: GameInput, caller: Caller, intent: Intent | Composer): Promise<GameView> {
    return viewAfterCommand(await this.games.send(input.gameId, caller, intent, input), caller);
  }
}
