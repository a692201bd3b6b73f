import { Module } from '@nestjs/common';
import { CatalogueResolver } from './catalogue.resolver.js';
import { CheckThread } from './check-thread.js';
import { Checker } from './checker.js';
import { Definitions } from './definitions.js';
import { Publisher } from './publisher.js';
import { Rulesets } from './rulesets.js';

@Module({
  providers: [CatalogueResolver, Checker, CheckThread, Definitions, Publisher, Rulesets],
  exports: [Checker, Definitions, Rulesets],
})
export class CatalogueModule {}
