import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { AuditResolver } from './audit.resolver.js';

@Module({ imports: [GamesModule], providers: [AuditResolver] })
export class AuditModule {}
