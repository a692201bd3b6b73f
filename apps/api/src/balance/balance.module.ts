import { Module } from '@nestjs/common';
import { CatalogueModule } from '../catalogue/catalogue.module.js';
import { BalanceResolver } from './balance.resolver.js';
import { Simulations } from './simulations.js';

@Module({ imports: [CatalogueModule], providers: [BalanceResolver, Simulations] })
export class BalanceModule {}
