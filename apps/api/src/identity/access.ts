import { type CanActivate, type ExecutionContext, Injectable, SetMetadata, UseGuards } from '@nestjs/common';
import { DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';
import { GqlExecutionContext, RESOLVER_NAME_METADATA, RESOLVER_TYPE_METADATA } from '@nestjs/graphql';
import { ApiError } from '../errors.js';
import type { Caller } from './caller.js';

const PUBLIC = Symbol('public');

export function requireAdmin({ admin }: Caller): void {
  if (!admin) throw new ApiError('FORBIDDEN', 'account.adminOnly');
}

const adminGuard: CanActivate = {
  canActivate(context: ExecutionContext): boolean {
    requireAdmin(GqlExecutionContext.create(context).getContext<{ caller: Caller }>().caller);
    return true;
  },
};

/** This query, mutation or subscription needs no token, and its resolver may get no caller. All others need one. */
export const Public = (): MethodDecorator => SetMetadata(PUBLIC, true);

/** This query, mutation or subscription is FORBIDDEN to anybody but the admin. */
export const AdminOnly = (): MethodDecorator => UseGuards(adminGuard);

/** Which root fields are `@Public()`. A token is checked once for a whole operation, before any of it runs. */
@Injectable()
export class PublicFields {
  private readonly fields = new Set<string>();

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
    private readonly reflector: Reflector,
  ) {}

  onModuleInit(): void {
    const { discovery, scanner, reflector } = this;
    for (const { metatype } of discovery.getProviders()) {
      for (const name of scanner.getAllMethodNames(metatype?.prototype)) {
        const method = metatype?.prototype[name];
        if (!reflector.get(PUBLIC, method)) continue;
        const type = reflector.get<string>(RESOLVER_TYPE_METADATA, method).toLowerCase();
        this.fields.add(`${type} ${reflector.get(RESOLVER_NAME_METADATA, method) ?? name}`);
      }
    }
  }

  has(operation: 'query' | 'mutation' | 'subscription', field: string): boolean {
    return field.startsWith('__') || this.fields.has(`${operation} ${field}`);
  }
}
