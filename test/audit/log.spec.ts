/* eslint-disable @typescript-eslint/no-explicit-any -- these tests forge lines of any shape */
import { rulesetOf } from '#domain';
import { Chronicle } from '#projections';
import { canonicalJson, link, LOG_FORMAT, LogFault, sealOf, upToTheEnd } from '#record';
import { verifyLog } from '#record/verify';
import { Dice } from '../kit/dice.js';
import { randomGame, RULESET_IDS } from '../kit/random-games.js';
import { recordOf, writeLog } from '../kit/records.js';

const linesOf = (log: string) => log.trimEnd().split('\n');
const parsed = (log: string): any[] => linesOf(log).map((line) => JSON.parse(line));

/** What a forger would do: the chain is whole again. */
function rechained(lines: any[]) {
  let head = '';
  return lines
    .map((line) => JSON.stringify({ ...line, hash: (head = link(head, canonicalJson(line.entry))) }))
    .join('\n');
}

function faultIn(log: string) {
  try {
    verifyLog(log);
  } catch (error) {
    if (error instanceof LogFault) return { line: error.line, reason: error.reason('EN') };
    throw error;
  }
  return undefined;
}

/** Every way to reach a value that is no object, and every empty list. */
const leavesOf = (value: any, path: string[] = []): string[][] =>
  typeof value === 'object' && value && Object.keys(value).length > 0
    ? Object.keys(value).flatMap((key) => leavesOf(value[key], [...path, key]))
    : [path];

function changed(line: any, path: string[]) {
  const copy = structuredClone(line);
  const holder = path.slice(0, -1).reduce((value, key) => value[key], copy);
  const old = holder[path.at(-1)!];
  holder[path.at(-1)!] =
    typeof old === 'string' ? `${old}0` : typeof old === 'boolean' ? !old : typeof old === 'number' ? old + 1 : 1;
  return copy;
}

describe.each(RULESET_IDS)('over random games of %s', (ruleset) => {
  const short = (seed: number) =>
    recordOf(randomGame(ruleset, seed, { seats: 7, settings: { maxNights: 1 } }).decisions);

  test('every log verifies, and gives back the commands, the texts and the seals that players saw', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { chapters, texts, game, log } = recordOf(randomGame(ruleset, seed).decisions);
      const verified = verifyLog(log());
      const played = upToTheEnd(chapters);
      expect(verified.decisions).toEqual(played.map(({ texts: _, ...decision }) => decision));
      expect([...verified.texts]).toEqual([...texts].slice(0, verified.texts.size));

      const chronicle = new Chronicle(
        (id) => id,
        () => verified.ruleset,
      );
      for (const chapter of played) chronicle.record(chapter, () => sealOf(game.setup.salt, chapter.head));
      const seen = chronicle.noticesOf('spectator').flatMap((notice) => ('seal' in notice ? [notice.seal] : []));
      expect(verified.seals.map(({ seal }) => seal)).toEqual(seen);
    }
  });

  test('every view replayed from a log equals the live one', () => {
    for (let seed = 0; seed < 2; seed++) {
      const { chapters, texts, game, log } = recordOf(randomGame(ruleset, seed).decisions);
      const audiences = ['spectator' as const, ...game.seats.map(({ number }) => number)];
      const live = new Chronicle(
        (id) => texts.get(id)!.text,
        () => rulesetOf(ruleset),
      );
      const frames: unknown[] = [];
      for (const chapter of chapters) {
        const ends = chapter.events.some(({ type }) => type === 'PhaseBegan' || type === 'GameEnded');
        if (ends)
          frames.push(
            audiences
              .map((audience) => live.snapshotOf(audience))
              .map((snapshot) => [snapshot.view, snapshot.moves(), snapshot.notices()]),
          );
        live.record(chapter, () => chapter.head);
      }

      const verified = verifyLog(log());
      const replayed = new Chronicle(
        (id) => verified.texts.get(id)!.text,
        () => verified.ruleset,
      );
      for (const decision of verified.decisions) replayed.record(decision, () => decision.head);
      const snapshots = frames.map((_, phase) =>
        audiences.map((audience) => replayed.snapshotAtEndOf(phase, audience)!),
      );
      expect(
        snapshots.map((row) => row.map((snapshot) => [snapshot.view, snapshot.moves(), snapshot.notices()])),
      ).toEqual(frames);
    }
  });

  test('changing, dropping, repeating or swapping any one line fails, at that line', () => {
    const dice = new Dice(0);
    const lines = linesOf(short(0).log());
    const lineOfFault = (tampered: string[]) => faultIn(tampered.join('\n'))?.line;
    for (const [i, text] of lines.entries()) {
      const line = JSON.parse(text);
      const other = dice.pick([...lines.keys()].filter((j) => j !== i));
      expect(lineOfFault(lines.with(i, JSON.stringify(changed(line, dice.pick(leavesOf(line))))))).toBe(i + 1);
      expect(lineOfFault(lines.toSpliced(i, 1))).toBe(Math.min(i + 1, lines.length - 1));
      expect(lineOfFault(lines.toSpliced(i, 0, text))).toBe(i + 2);
      expect(lineOfFault(lines.with(i, lines[other]!).with(other, text))).toBe(Math.min(i, other) + 1);
    }
  });

  test('a changed or dropped outcome fails though the chain is recomputed', () => {
    const dice = new Dice(1);
    const lines = parsed(short(1).log());
    expect(faultIn(rechained(lines))).toBeUndefined();
    for (const [i, line] of lines.entries()) {
      const outcomes = leavesOf(line).filter(([part, field]) => part === 'entry' && field !== 'cause');
      const path = dice.pick(outcomes);
      expect(faultIn(rechained(lines.with(i, changed(line, path))))?.line).toBe(i + 1);
      if (!line.entry.cause) expect(faultIn(rechained(lines.toSpliced(i, 1)))).toBeDefined();
    }
  });
});

describe('one log', () => {
  const { chapters, texts, log: write } = recordOf(randomGame('noir', 3, { seats: 8 }).decisions);
  const log = write();
  const lines = parsed(log);
  const drawAt = lines.findIndex(({ entry }) => entry.type === 'Drawn' && entry.label[5] === 'deal');

  test.each([
    ['CRLF', log.replaceAll('\n', '\r\n')],
    ['CR', log.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${log}`],
    ['stray spaces', log.replaceAll('\n', ' \t\n ')],
    ['spaces between its tokens', lines.map((line) => JSON.stringify(line, null, 1).replaceAll('\n', '')).join('\n')],
    ['letters as escapes', log.replaceAll('"type"', '"\\u0074ype"')],
    ['no last line end', log.trimEnd()],
    ['its keys in another order', lines.map((line) => JSON.stringify({ hash: '', ...line })).join('\n')],
  ])('verifies the same with %s', (_, saved) => expect(verifyLog(saved)).toEqual(verifyLog(log)));

  test('blank lines are skipped, and counted in the number of a line', () => {
    const spaced = `\n${log.replaceAll('\n', '\n\n')}`;
    expect(verifyLog(spaced).decisions).toEqual(verifyLog(log).decisions);
    expect(faultIn(spaced.replace(lines[2].hash, lines[3].hash))?.line).toBe(6);
  });

  test('cut off anywhere, it is called that', () => {
    const dice = new Dice(1);
    const ends = [
      1,
      5,
      log.indexOf('\n') + 1,
      log.length - 2,
      ...Array.from({ length: 30 }, () => dice.between(1, log.length - 2)),
    ];
    for (const end of ends) expect(faultIn(log.slice(0, end))?.reason).toMatch(/^the log is cut off/);
  });

  test.each([
    ['', 'the log is empty'],
    ['name,role\n', 'it is not JSON, and a log has one JSON object a line'],
    ['{"entry":{"type":"{"},}', 'it is not JSON, and a log has one JSON object a line'],
    ['null', "it is not a line of a game's log"],
    ['{"data":{"audit":{"log":"…"}}}', "it is not a line of a game's log"],
    [
      '{"entry":{"type":"GameCreated"},"format":3}',
      `the log has format 3, and this version of Lichina reads formats up to ${LOG_FORMAT}`,
    ],
    [rechained([{ entry: { type: 'GameCreated' }, format: 1 }]), 'it is not a well-formed event'],
  ])('%j is no log', (text, reason) => expect(faultIn(text)).toEqual({ line: 1, reason }));

  test('erased texts leave the chain as it was', () => {
    const kept = new Map([...texts].slice(3));
    const erased = verifyLog(writeLog(rulesetOf('noir'), chapters, kept));
    expect([...erased.texts.values()].filter((text) => text === null)).toHaveLength(3);
    expect(erased.seals).toEqual(verifyLog(log).seals);
  });

  test('a text can be neither changed, left out nor added', () => {
    const [id] = Object.keys(lines[0].texts);
    const reasonWith = (texts: object | undefined) => faultIn(rechained(lines.with(0, { ...lines[0], texts })))?.reason;
    expect(reasonWith({ [id!]: { salt: 'salt', text: 'Mallory' } })).toBe('a name, message or note was changed');
    expect(reasonWith(undefined)).toBe('its texts are not those that its command names');
    expect(reasonWith({ ...lines[0].texts, more: null })).toBe('its texts are not those that its command names');
  });

  test('a command that the rules refuse is named', () => {
    const start = lines.findIndex(({ entry }) => entry.cause?.command.type === 'startGame');
    expect(
      faultIn(rechained(lines.with(start, changed(lines[start], ['entry', 'cause', 'command', 'by', 'account'])))),
    ).toEqual({
      line: start + 1,
      reason: 'the rules refuse its command (T1): Only the host can do that.',
    });
  });

  test('a swapped seed and a bent draw are named', () => {
    expect(faultIn(rechained(lines.with(0, changed(lines[0], ['entry', 'setup', 'seed']))))).toEqual({
      line: 1,
      reason: 'the commitment is not that of the salt and the seed',
    });
    expect(faultIn(rechained(lines.with(drawAt, changed(lines[drawAt], ['entry', 'picks', '0']))))).toEqual({
      line: drawAt + 1,
      reason: `the draw does not follow from the seed, which gives ${JSON.stringify(lines[drawAt].entry.picks)}`,
    });
  });

  test('nothing in the first line lets a forged ending pass', () => {
    const forged = lines.with(-1, changed(lines.at(-1), ['entry', 'outcome']));
    for (const path of leavesOf(lines[0]).filter(([part]) => part !== 'definition'))
      expect([path, faultIn(rechained(forged.with(0, changed(lines[0], path))))]).not.toEqual([path, undefined]);
  });

  const twice = (key: string) => `it has the key "${key}" twice, so two readers could take different values`;
  const odd = (number: string) =>
    `it has the number ${number}, which a log does not write that way, and which two readers could read differently`;
  test.each([
    ['"type":"GameEnded"', '"type":"Other","type":"GameEnded"', twice('type')],
    ['"winners":', '"\\u0077inners":[1],"winners":', twice('winners')],
    ['{"entry":', '{"entry":{},"entry":', twice('entry')],
    ['{"entry":', '{"x":"\\ud800","entry":', 'it has a string that is not valid Unicode'],
    ...['1e1', '1.0', '-0', '1.00000000000000001', '1e999', '9007199254740992'].map((number) => [
      '"winners":[',
      `"winners":[${number},0],"x":[`,
      odd(number),
    ]),
    ['{"entry":', '{"Entry":{},"entry":', twice('entry')],
    ['{"entry":', '{"__proto__":{},"entry":', 'it has a field that the format has not'],
    ['{"entry":', '{"texts":[],"entry":', 'its texts are not those that its command names'],
  ])('a line that readers could take differently is refused: %s as %s', (from, to, reason) => {
    const saved = linesOf(log);
    expect(faultIn(saved.with(-1, saved.at(-1)!.replace(from!, to!)).join('\n'))).toEqual({
      line: saved.length,
      reason,
    });
  });
});
