import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { ListsModule } from '../lists/lists.module.js';
import { IndexModule } from '../lists/node-index.js';
import { CareerResolver } from './career.resolver.js';
import { SeriesResolver } from './series.resolver.js';

@Module({ imports: [GamesModule, IndexModule, ListsModule], providers: [CareerResolver, SeriesResolver] })
export class RecordsModule {}
