import { decide, type Game } from '#domain';
import { Chronicle, type Snapshot } from '#projections';
import { EMPTY_HEAD, readChapters, type Row, writeChapter } from '#record';
import { randomGame } from '../kit/random-games.js';
import { audiencesOf, hosted, law } from './kit.js';

const seen = (snapshot: Snapshot) => ({ view: snapshot.view, moves: snapshot.moves(), count: snapshot.noticeCount });

law('T17: a game reloaded from its stored rows equals the live one, and is decided alike', 12, (ruleset, seed) => {
  const rows: Row[] = [];
  let head = EMPTY_HEAD;
  const live = randomGame(ruleset, seed, {
    ...hosted(seed),
    after(_, decision) {
      const written = writeChapter(head, decision);
      rows.push(...written.rows);
      head = written.chapter.head;
    },
  });

  const reloaded = new Chronicle(
    (id) => id,
    () => live.ruleset,
  );
  for (const chapter of readChapters(EMPTY_HEAD, rows)) {
    expect(decide(live.ruleset, reloaded.exists ? reloaded.game : undefined, chapter)).toEqual(chapter.events);
    reloaded.record(chapter, () => 'seal');
  }
  expect(reloaded.game).toEqual(live.game);
  for (const audience of audiencesOf(live.game)) {
    expect(reloaded.noticesOf(audience)).toEqual(live.chronicle.noticesOf(audience));
  }
});

law('T12: every replayed view equals the live one just before its phase ended', 10, (ruleset, seed) => {
  const live: ReturnType<typeof seen>[][] = [];
  let latest: { game: Game; snapshots: Snapshot[] } | undefined;
  const { chronicle } = randomGame(ruleset, seed, {
    ...hosted(seed),
    after({ game, chronicle: current }) {
      if (latest && game.phase.index > latest.game.phase.index) live.push(latest.snapshots.map(seen));
      latest = { game, snapshots: audiencesOf(game).map((audience) => current.snapshotOf(audience)) };
    },
  });

  const replayed = live.map((_, phase) =>
    audiencesOf(chronicle.game).map((audience) => seen(chronicle.snapshotAtEndOf(phase, audience)!)),
  );
  expect(replayed).toEqual(live);
  expect(live).toHaveLength(chronicle.game.phase.index);
  expect(chronicle.snapshotAtEndOf(live.length, 'spectator')).toBeUndefined();
});

law("T16: a viewer's cursors rise as strings, and each finds its own notice", 10, (ruleset, seed) => {
  const { game, chronicle } = randomGame(ruleset, seed, hosted(seed));
  for (const audience of audiencesOf(game)) {
    const snapshot = chronicle.snapshotOf(audience);
    const cursors = snapshot.notices().map(({ cursor }) => cursor);
    expect([...new Set(cursors)].sort()).toEqual(cursors);
    expect(cursors.map((cursor) => snapshot.countUpTo(cursor, false))).toEqual(cursors.map((_, i) => i));
    expect(cursors.map((cursor) => snapshot.countUpTo(cursor, true))).toEqual(cursors.map((_, i) => i + 1));
  }
});
