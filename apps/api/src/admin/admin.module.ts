import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { ListsModule } from '../lists/lists.module.js';
import { IndexModule } from '../lists/node-index.js';
import { AdminResolver } from './admin.resolver.js';
import { Departures } from './departures.js';
import { Directory } from './directory.js';
import { Erasure } from './erasure.js';
import { Stalls } from './stalls.js';

@Module({
  imports: [GamesModule, IndexModule, ListsModule],
  providers: [AdminResolver, Departures, Directory, Erasure, Stalls],
})
export class AdminModule {}
