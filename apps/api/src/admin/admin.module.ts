import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { ListsModule } from '../lists/lists.module.js';
import { IndexModule } from '../lists/node-index.js';
import { AdminResolver } from './admin.resolver.js';
import { CareerResolver } from './career.resolver.js';
import { Erasure } from './erasure.js';
import { Stalls } from './stalls.js';
import { Statistics } from './statistics.js';

@Module({
  imports: [GamesModule, IndexModule, ListsModule],
  providers: [AdminResolver, CareerResolver, Erasure, Stalls, Statistics],
})
export class AdminModule {}
