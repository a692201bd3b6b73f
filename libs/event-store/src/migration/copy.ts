import type { EventStore, LoggedEvent } from '../port.js';

/** Well under the 1 MiB that EventStoreDB takes, even at three bytes a character. */
const APPEND_CHARACTERS = 128 * 1024;

interface Run {
  readonly stream: string;
  readonly length: number;
  readonly events: LoggedEvent[];
  characters: number;
}

/** Appends `events` in the order of the log. Appends go out together until a stream comes up a second time. */
export async function copy(events: readonly LoggedEvent[], target: EventStore): Promise<void> {
  const inFlight = new Map<string, Promise<void>>();
  for (const { stream, length, events: run } of runsIn(events)) {
    if (inFlight.has(stream)) {
      await Promise.all(inFlight.values());
      inFlight.clear();
    }
    inFlight.set(stream, target.append(stream, length, run));
  }
  await Promise.all(inFlight.values());
}

function runsIn(events: readonly LoggedEvent[]): Run[] {
  const runs: Run[] = [];
  for (const event of events) {
    const characters = event.data.length + event.metadata.length;
    const run = runs.at(-1);
    if (run?.stream === event.stream && run.characters + characters <= APPEND_CHARACTERS) {
      run.events.push(event);
      run.characters += characters;
    } else runs.push({ stream: event.stream, length: event.revision, events: [event], characters });
  }
  return runs;
}
