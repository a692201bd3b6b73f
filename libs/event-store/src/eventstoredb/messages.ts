import { randomUUID } from 'node:crypto';
import shared from '@eventstore/db-client/generated/shared_pb.js';
import streams from '@eventstore/db-client/generated/streams_pb.js';
import type { LoggedEvent, Position, StoredEvent } from '../port.js';

// The client's own calls parse and re-serialise event data, which reorders keys and would break the hash chain.
// So requests are built on its generated stubs.

const { Empty, StreamIdentifier, UUID } = shared;
const { BatchAppendReq, ReadReq, TombstoneReq } = streams;
const { AllOptions, FilterOptions, ReadDirection, StreamOptions, SubscriptionOptions, UUIDOption } = ReadReq.Options;

/** The server scans this many events at a time, and then gives a sign of life even if none matched. */
const SEARCH_WINDOW = 4096;

/** The same request can be sent again: the server knows its events by their ids, and does not write them twice. */
export function appendRequest(stream: string, length: number, events: readonly StoredEvent[]): streams.BatchAppendReq {
  const options = new BatchAppendReq.Options().setStreamIdentifier(identifier(stream));
  const messages = events.map(({ type, data, metadata }) => {
    const message = new BatchAppendReq.ProposedMessage().setId(uuid());
    message.getMetadataMap().set('type', type).set('content-type', 'application/json');
    return message.setData(Buffer.from(data)).setCustomMetadata(Buffer.from(metadata));
  });
  return new BatchAppendReq()
    .setCorrelationId(uuid())
    .setOptions(length === 0 ? options.setNoStream(new Empty()) : options.setStreamPosition(String(length - 1)))
    .setProposedMessagesList(messages)
    .setIsFinal(true);
}

export function tombstoneRequest(stream: string): streams.TombstoneReq {
  const options = new TombstoneReq.Options().setStreamIdentifier(identifier(stream)).setAny(new Empty());
  return new TombstoneReq().setOptions(options);
}

export function streamRequest(stream: string, from: number): streams.ReadReq {
  const source = new StreamOptions().setStreamIdentifier(identifier(stream)).setRevision(String(from));
  return readRequest(
    new ReadReq.Options().setStream(source).setCount(String(Number.MAX_SAFE_INTEGER)).setNoFilter(new Empty()),
  );
}

export function headRequest(): streams.ReadReq {
  const options = new ReadReq.Options().setAll(new AllOptions().setEnd(new Empty())).setNoFilter(new Empty());
  return readRequest(options.setReadDirection(ReadDirection.BACKWARDS).setCount('1'));
}

/** The server takes one filter: on `types` if there are any, and else on the streams' `prefix`. */
export function subscribeRequest(
  after: Position | undefined,
  types: readonly string[] | undefined,
  prefix: string,
): streams.ReadReq {
  const [commit, prepare] = after?.split('/') ?? [];
  const source = new AllOptions();
  if (commit && prepare) {
    source.setPosition(new ReadReq.Options.Position().setCommitPosition(commit).setPreparePosition(prepare));
  } else source.setStart(new Empty());

  const filter = new FilterOptions().setMax(SEARCH_WINDOW).setCheckpointintervalmultiplier(1);
  const expression = new FilterOptions.Expression();
  if (types) filter.setEventType(expression.setRegex(`^(${types.map(literal).join('|')})$`));
  else filter.setStreamIdentifier(expression.setPrefixList([prefix]));
  return readRequest(new ReadReq.Options().setAll(source).setSubscription(new SubscriptionOptions()).setFilter(filter));
}

export function eventsIn(responses: readonly streams.ReadResp[]): LoggedEvent[] {
  return responses.flatMap((response) => {
    const event = response.getEvent()?.getEvent();
    if (!event) return [];
    return {
      type: event.getMetadataMap().get('type') ?? '',
      data: text(event.getData_asU8()),
      metadata: text(event.getCustomMetadata_asU8()),
      stream: text(event.getStreamIdentifier()?.getStreamName_asU8() ?? new Uint8Array()),
      revision: Number(event.getStreamRevision()),
      position: `${event.getCommitPosition()}/${event.getPreparePosition()}`,
    };
  });
}

function readRequest(options: streams.ReadReq.Options): streams.ReadReq {
  return new ReadReq().setOptions(options.setUuidOption(new UUIDOption().setString(new Empty())));
}

const identifier = (stream: string): shared.StreamIdentifier =>
  new StreamIdentifier().setStreamName(Buffer.from(stream));
const uuid = (): shared.UUID => new UUID().setString(randomUUID());
const literal = (type: string): string => type.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
const text = (bytes: Uint8Array): string => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
