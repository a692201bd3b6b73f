import { Buffer } from 'node:buffer';
import shared from '@eventstore/db-client/generated/shared_pb.js';
import statuses from '@eventstore/db-client/generated/status_pb.js';
import streams from '@eventstore/db-client/generated/streams_pb.js';
import { Metadata, status } from '@grpc/grpc-js';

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
  return reply.setError(new statuses.Status().setCode(APPEND_ERRORS[error]).setMessage(error));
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
  if (options.hasAll()) {
    if (options.getReadDirection() !== ReadReq.Options.ReadDirection.BACKWARDS) return failure(status.UNIMPLEMENTED);
    return log.all.slice(-Number(options.getCount())).reverse().map(response);
  }
  const source = options.getStream();
  const stream = nameIn(source);
  if (log.deleted.has(stream)) return streamDeleted(stream);
  const missing = new ReadResp.StreamNotFound().setStreamIdentifier(source.getStreamIdentifier());
  const events = log.streams.get(stream)?.slice(Number(source.getRevision()));
  return events?.map(response) ?? [new ReadResp().setStreamNotFound(missing)];
}

/** Gives the function that stops it. */
export function subscribe(log, options, send) {
  const source = options.getAll();
  const matches = filterOf(options.getFilter());
  let next = source.hasPosition() ? Number(source.getPosition().getCommitPosition()) + 1 : 0;
  const pump = () => {
    for (; next < log.all.length; next++) if (matches(log.all[next])) send(response(log.all[next]));
  };
  send(new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation()));
  pump();
  const end = String(next - 1);
  send(new ReadResp().setCheckpoint(new ReadResp.Checkpoint().setCommitPosition(end).setPreparePosition(end)));
  send(new ReadResp().setCaughtUp(new ReadResp.CaughtUp()));
  log.on('grown', pump);
  return () => log.off('grown', pump);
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

const nameIn = (options) => Buffer.from(options.getStreamIdentifier().getStreamName_asU8()).toString();
const streamDeleted = (name) =>
  failure(status.FAILED_PRECONDITION, { exception: 'stream-deleted', 'stream-name': name });
