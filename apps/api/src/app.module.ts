import { Module } from '@nestjs/common';
import { GamesModule } from './games/games.module.js';

/** The product's features. `startServer` puts the platform under them. */
@Module({
  imports: [GamesModule],
})
export class AppModule {}
