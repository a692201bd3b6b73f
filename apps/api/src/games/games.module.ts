import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { Commands } from './commands.js';
import { GameLimits } from './game-limits.js';
import { Games } from './games.js';
import { HostingResolver } from './hosting.resolver.js';
import { LobbyResolver } from './lobby.resolver.js';
import { PlayResolver } from './play.resolver.js';
import { RematchResolver } from './rematch.resolver.js';
import { LiveGames } from './runtime/live-games.js';
import { SeriesStore } from './series.js';
import { ViewsResolver } from './views.resolver.js';

@Module({
  imports: [CatalogueModule],
  providers: [
    Commands,
    GameLimits,
    Games,
    HostingResolver,
    LobbyResolver,
    PlayResolver,
    RematchResolver,
    LiveGames,
    SeriesStore,
    ViewsResolver,
  ],
  exports: [Games, SeriesStore],
})
export class GamesModule {}
