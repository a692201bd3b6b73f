import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUp, openStore } from '#event-store';
import { event, eventually, freshFolder, numbered, onDisk, startWriter } from './kit.js';

describe('a backup', () => {
  it('taken while a server writes is a data folder with every append answered before it, whole', async () => {
    const [dataDir, folder] = [freshFolder(), freshFolder()];
    const original = await openStore({ dataDir });
    await original.append('secrets-1', 0, [event('Named', 'secret-name')]);
    await original.erase('secrets-1');
    await original.close();
    const writer = await startWriter(dataDir);
    await eventually(() => writer.lines.length > 20);
    const answered = Number(writer.lines.at(-1));

    const count = backUp(dataDir, folder);
    await eventually(() => Number(writer.lines.at(-1)) > count);
    await writer.kill();

    expect(writer.lines.every(Number)).toBe(true);
    expect(readdirSync(folder)).toEqual(['events.db']);
    expect(onDisk(folder, 'secret-name')).toBe(false);
    expect(count % 3).toBe(0);
    expect(count).toBeGreaterThanOrEqual(answered);
    const restored = await openStore({ dataDir: folder });
    await restored.append('game-1', count, numbered('Voted', 1, count));
    expect(await restored.read('game-1')).toEqual(numbered('Voted', count + 1));
    expect(await restored.erased()).toEqual(['secrets-1']);
    expect(restored.id).not.toBe(original.id);
    await restored.close();
  });

  it('replaces what an interrupted one left, and nothing else', async () => {
    const [dataDir, folder] = [freshFolder(), freshFolder()];
    await (await openStore({ dataDir })).close();
    mkdirSync(folder);
    writeFileSync(join(folder, 'events.db.partial'), 'cut off');

    expect(backUp(dataDir, folder)).toBe(0);
    expect(() => backUp(dataDir, folder)).toThrow(`${folder} is not empty.`);
    expect(() => backUp(dataDir, dataDir)).toThrow(`${dataDir} is not empty.`);
  });

  it('of a mistyped folder is refused', () => {
    const [dataDir, folder] = [freshFolder(), freshFolder()];

    expect(() => backUp(dataDir, folder)).toThrow(`There is no Lichina store in ${dataDir}.`);
    expect([existsSync(dataDir), existsSync(folder)]).toEqual([false, false]);
  });
});
