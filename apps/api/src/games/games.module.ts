import { Module } from '@nestjs/common';
import { Commands } from './commands.js';
import { Games } from './games.js';
import { LobbyResolver } from './lobby.resolver.js';
import { PlayResolver } from './play.resolver.js';
import { Residents } from './runtime/residents.js';
import { ViewsResolver } from './views.resolver.js';

@Module({
  providers: [Commands, Games, LobbyResolver, PlayResolver, Residents, ViewsResolver],
  exports: [Games],
})
export class GamesModule {}
