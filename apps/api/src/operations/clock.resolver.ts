import { Query, Resolver, Subscription } from '@nestjs/graphql';
import { Feed, Update } from '../feed.js';
import { Public } from '../identity/access.js';

const TICK_MS = 10_000;

@Resolver()
export class ClockResolver {
  @Query('serverTime')
  @Public()
  now(): number {
    return Date.now();
  }

  @Subscription('serverTime')
  @Public()
  ticks(): Feed<number> {
    return new Feed((sink) => {
      const tick = (): void => sink.push(new Update(Date.now()));
      const timer = setInterval(tick, TICK_MS);
      tick();
      return () => clearInterval(timer);
    });
  }
}
