import { Module } from '@nestjs/common';

/** The product's features. `startServer` puts the platform under them. */
@Module({
  imports: [],
})
export class AppModule {}
