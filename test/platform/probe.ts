import { setTimeout } from 'node:timers/promises';
import { Module } from '@nestjs/common';
import { Args, Context, Mutation, Query, Resolver, Subscription } from '@nestjs/graphql';
import { StoreUnavailable } from '#event-store';
import { ApiError } from '../../apps/api/src/errors.js';
import { Feed, Update, type Sink } from '../../apps/api/src/feed.js';
import { LongText } from '../../apps/api/src/long-text.js';
import { startTestServer } from '../kit/index.js';
import type { TestOptions } from '../kit/server.js';

export const SECRET = 'marker-of-a-secret';

const typeDefs = `
  interface ProbeWord { say(lang: Lang = EN): String! }
  type ProbeHello implements ProbeWord { say(lang: Lang = EN): String!, to: String! }
  type ProbeNote { text: String!, word: ProbeWord!, self: ProbeNote!, all: [ProbeNote!]!, broken: String, long: String!, at: DateTime!, later: ProbeNote!,
    notices(count: Int!, size: Int = 0): [ProbeNote!]!, log(lines: Int!): String! }
  input ProbeInput { text: String, label: String! = "none", numbers: [Int!] = [7] }
  extend type Query { probe(fail: String): ProbeNote!, probeEcho(input: ProbeInput!, at: DateTime): String!, probeAddress: String!, probeDefine(definition: String!): Int! }
  extend type Mutation { probeNote: ProbeNote!, probeWait: String!, probePublish(topic: ID!, text: String!): Boolean! }
  extend type Subscription { probe(topic: ID!, fail: String, first: String, wait: Boolean): ProbeNote! }`;

function failure(kind: string) {
  if (kind === 'refusal') return new ApiError('ILLEGAL_MOVE', 'game.over').with({ rule: 'T1' });
  if (kind === 'outage') return new StoreUnavailable('The disk is full');
  return Object.assign(new TypeError(`Cannot digest "${SECRET}"`), { value: SECRET });
}

/** Resolvers that a test can steer, so that the transport is tested apart from any game. */
export async function startProbe(options: TestOptions = {}) {
  const sinks = new Map<Sink<Note>, string>();
  const waiting: (() => void)[] = [];
  const reads = { text: 0, self: 0, feeds: 0 };
  const wait = () => new Promise<void>((resolve) => waiting.push(resolve));

  class Note {
    readonly long = 'x'.repeat(160_000);
    readonly at = 86_400_000;
    constructor(private readonly body: string) {}
    get text() {
      reads.text += 1;
      return this.body;
    }
    get self() {
      reads.self += 1;
      return this;
    }
    get all() {
      return [this, this];
    }
    later() {
      return setTimeout(this.body === 'slow' ? 20 : 0, this);
    }
    notices({ count, size }: { count: number; size: number }) {
      return Array.from({ length: count }, (_, i) => new Note(`${i}"я${'x'.repeat(size)}`));
    }
    log({ lines }: { lines: number }) {
      return new LongText(lines, () => Array.from({ length: lines }, (_, i) => `{"${i}":"😀"}\n`));
    }
    get word() {
      const to = this.body;
      return {
        __typename: 'ProbeHello',
        to,
        say: ({ lang }: { lang: string }) => `${lang === 'RU' ? 'Привет' : 'Hello'} ${to}`,
      };
    }
    get broken(): never {
      throw failure('bug');
    }
  }

  function publish(topic: string, text: string) {
    const update = new Update(new Note(text));
    for (const [sink, wanted] of sinks) if (wanted === topic) sink.push(update);
    return update;
  }

  @Resolver()
  class ProbeResolver {
    @Query('probe')
    async note(@Args('fail') fail?: string) {
      if (fail) throw failure(fail);
      return new Note('note');
    }

    @Query()
    probeEcho(@Args() args: object) {
      return JSON.stringify(args);
    }

    @Query()
    probeAddress(@Context('address') address: string) {
      return address;
    }

    @Query()
    probeDefine(@Args('definition') definition: string) {
      return definition.length;
    }

    @Mutation()
    probeNote() {
      return new Note('note');
    }

    @Mutation()
    async probeWait() {
      await wait();
      return 'done';
    }

    @Mutation()
    probePublish(@Args('topic') topic: string, @Args('text') text: string) {
      return Boolean(publish(topic, text));
    }

    @Subscription('probe')
    async notes(@Args() args: { topic: string; fail?: string; first?: string; wait?: boolean }) {
      if (args.wait) await wait();
      if (args.fail) throw failure(args.fail);
      reads.feeds += 1;
      return new Feed<Note>((sink) => {
        sinks.set(sink, args.topic);
        if (args.first) sink.push(new Update(new Note(args.first)));
        return () => sinks.delete(sink);
      });
    }
  }

  @Module({ providers: [ProbeResolver] })
  class ProbeModule {}

  const server = await startTestServer({ ...options, extension: { module: ProbeModule, typeDefs } });
  const release = () => waiting.splice(0).forEach((resolve) => resolve());
  return { ...server, sinks, reads, waiting, release, publish };
}

export type Probe = Awaited<ReturnType<typeof startProbe>>;

/** Its first result tells that it is open. */
export const NOTES = 'subscription ($topic: ID! = "t") { probe(topic: $topic, first: "open") { text } }';
