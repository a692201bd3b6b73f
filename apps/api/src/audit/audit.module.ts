import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { AuditResolver } from './audit.resolver.js';
import { Audits } from './audits.js';

@Module({ imports: [GamesModule], providers: [AuditResolver, Audits] })
export class AuditModule {}
