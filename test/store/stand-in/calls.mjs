import { Buffer } from 'node:buffer';
import shared from '@eventstore/db-client/generated/shared_pb.js';
import statuses from '@eventstore/db-client/generated/status_pb.js';
import streams from '@eventstore/db-client/generated/streams_pb.js';
import { Metadata, status } from '@grpc/grpc-js';
import any from 'google-protobuf/google/protobuf/any_pb.js';

const { BatchAppendResp, ReadReq, ReadResp, TombstoneResp } = streams;

const APPEND_ERRORS = {
  WrongExpectedVersion: status.ALREADY_EXISTS,
  StreamDeleted: status.NOT_FOUND,
  MaximumAppendSizeExceeded: status.INVALID_ARGUMENT,
};

export function failure(code, trailers = {}) {
  const metadata = new Metadata();
  for (const [key, value] of Object.entries(trailers)) metadata.set(key, String(value));
  return { code, details: trailers.exception ?? status[code], metadata };
}

export function append(log, request) {
  const options = request.getOptions();
  const events = request.getProposedMessagesList().map((message) => ({
    id: message.getId().getString(),
    type: message.getMetadataMap().get('type'),
    contentType: message.getMetadataMap().get('content-type'),
    data: message.getData_asU8(),
    metadata: message.getCustomMetadata_asU8(),
  }));
  const error = log.append(
    nameIn(options),
    options.hasNoStream() ? 0 : Number(options.getStreamPosition()) + 1,
    events,
  );
  const reply = new BatchAppendResp().setCorrelationId(request.getCorrelationId());
  if (!error) return reply.setSuccess(new BatchAppendResp.Success());
  const details = new any.Any();
  details.pack(new shared[error]().serializeBinary(), `event_store.client.${error}`);
  return reply
    .setStreamIdentifier(options.getStreamIdentifier())
    .setError(new statuses.Status().setCode(APPEND_ERRORS[error]).setMessage(error).setDetails(details));
}

/** Gives the arguments of the call's callback. */
export function tombstone(log, request) {
  const stream = nameIn(request.getOptions());
  if (log.deleted.has(stream)) return [streamDeleted(stream)];
  log.tombstone(stream);
  return [null, new TombstoneResp()];
}

/** Gives the responses to a read, or its failure. */
export function read(log, options) {
  const count = Number(options.getCount());
  const isBackwards = options.getReadDirection() === ReadReq.Options.ReadDirection.BACKWARDS;
  if (options.hasAll())
    return isBackwards ? log.all.slice(-count).reverse().map(response) : failure(status.UNIMPLEMENTED);
  const source = options.getStream();
  const stream = nameIn(source);
  if (log.deleted.has(stream)) return streamDeleted(stream);
  const missing = new ReadResp.StreamNotFound().setStreamIdentifier(source.getStreamIdentifier());
  const events = log.streams.get(stream);
  if (!events) return [new ReadResp().setStreamNotFound(missing)];
  const wanted = isBackwards ? events.toReversed() : events.slice(Number(source.getRevision()));
  return wanted.filter(isKept).slice(0, count).map(response);
}

/** Gives the function that stops it. */
export function subscribe(log, options, send) {
  send(new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation()));
  const [topic, pump] = options.hasAll() ? followAll(log, options, send) : followStream(log, options.getStream(), send);
  send(new ReadResp().setCaughtUp(new ReadResp.CaughtUp()));
  log.on(topic, pump);
  return () => log.off(topic, pump);
}

function followStream(log, source, send) {
  const stream = nameIn(source);
  let next = source.hasRevision() ? Number(source.getRevision()) + 1 : 0;
  const pump = () => {
    for (const events = log.streams.get(stream) ?? []; next < events.length; next++) send(response(events[next]));
  };
  pump();
  return [`grown ${stream}`, pump];
}

function followAll(log, options, send) {
  const source = options.getAll();
  const matches = filterOf(options.getFilter());
  let next = source.hasPosition() ? Number(source.getPosition().getCommitPosition()) + 1 : 0;
  let given = next - 1;
  const checkpoint = () => {
    const at = String(BigInt.asUintN(64, BigInt(given)));
    send(new ReadResp().setCheckpoint(new ReadResp.Checkpoint().setCommitPosition(at).setPreparePosition(at)));
  };
  let scanned = 0;
  const pump = () => {
    for (; next < log.all.length; next++, log.scans++) {
      if (isKept(log.all[next]) && matches(log.all[next])) send(response(log.all[(given = next)]));
      if (++scanned % options.getFilter().getMax() > 0) continue;
      given = next;
      checkpoint();
    }
  };
  pump();
  // Like a real server's, it is at the last event given, or -1, and not at the end of the log.
  checkpoint();
  return ['grown', pump];
}

function filterOf(filter) {
  if (filter.hasEventType()) {
    const pattern = new RegExp(filter.getEventType().getRegex());
    return ({ type }) => pattern.test(type);
  }
  const prefixes = filter.getStreamIdentifier().getPrefixList();
  return ({ stream }) => prefixes.some((prefix) => stream.startsWith(prefix));
}

function response({ id, stream, revision, position, type, contentType, data, metadata }) {
  const event = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new shared.UUID().setString(id))
    .setStreamIdentifier(new shared.StreamIdentifier().setStreamName(Buffer.from(stream)))
    .setStreamRevision(String(revision))
    .setCommitPosition(String(position))
    .setPreparePosition(String(position))
    .setData(data)
    .setCustomMetadata(metadata);
  event.getMetadataMap().set('type', type).set('content-type', contentType).set('created', '0');
  return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(event));
}

const isKept = ({ scavenged }) => !scavenged;
export const nameIn = (options) => Buffer.from(options.getStreamIdentifier().getStreamName_asU8()).toString();
const streamDeleted = (name) =>
  failure(status.FAILED_PRECONDITION, { exception: 'stream-deleted', 'stream-name': name });
