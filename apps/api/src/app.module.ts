import { Module } from '@nestjs/common';
import { AdminModule } from './admin/admin.module.js';
import { AuditModule } from './audit/audit.module.js';
import { BalanceModule } from './balance/balance.module.js';
import { CatalogueModule } from './catalogue/catalogue.module.js';
import { GamesModule } from './games/games.module.js';
import { ListsModule } from './lists/lists.module.js';
import { RecordsModule } from './records/records.module.js';

/** The product's features. `startServer` puts the platform under them. */
@Module({
  imports: [AdminModule, AuditModule, BalanceModule, CatalogueModule, GamesModule, ListsModule, RecordsModule],
})
export class AppModule {}
