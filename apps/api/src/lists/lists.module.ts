import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { GamesModule } from '../games/games.module.js';
import { Lists } from './lists.js';
import { ListsResolver } from './lists.resolver.js';
import { IndexModule } from './node-index.js';
import { Waker } from './waker.js';

@Module({
  imports: [CatalogueModule, GamesModule, IndexModule],
  providers: [Lists, ListsResolver, Waker],
  exports: [Lists],
})
export class ListsModule {}
