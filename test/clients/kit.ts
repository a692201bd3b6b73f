import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type Match, read } from '../games/kit.js';
import { CHILD_FLAGS } from '../kit/child-server.js';
import type { Dice } from '../kit/dice.js';
import { type Client, until } from '../kit/index.js';
import { randomOrder } from '../kit/random-choices.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const NOIR = ['boss', 'killer', 'joker', 'officer', 'detective', 'criminalist', 'policeman'];

export const readText = (path: string) => readFileSync(`${ROOT}${path}`, 'utf8');

/** Node, run in the checkout. */
export class Program {
  readonly lines: string[] = [];
  readonly errors: string[] = [];
  /** Resolves to the exit code. */
  readonly ended: Promise<number | null>;
  private readonly child: ChildProcessWithoutNullStreams;

  constructor(args: string[], env: Record<string, string> = {}) {
    this.child = spawn(process.execPath, [...CHILD_FLAGS, ...args], { cwd: ROOT, env: { ...process.env, ...env } });
    createInterface({ input: this.child.stdout }).on('line', (line) => this.lines.push(line));
    createInterface({ input: this.child.stderr }).on('line', (line) => this.errors.push(line));
    this.ended = once(this.child, 'close').then(([code]) => code);
  }

  /** Throws if the program fails first. */
  until<T>(holds: () => T | Promise<T>) {
    return until(() => {
      if (this.child.exitCode) throw new Error(this.errors.join('\n'));
      return holds();
    });
  }

  close(signal?: NodeJS.Signals) {
    this.child.kill(signal);
    return this.ended;
  }
}

const OPTIONS = `me { health voteOptions mayClaim moves {
  ability via text untracked targets { min max repeats options } roles { min max per options } } }`;

/** An order, a ballot and a claim at random, as far as the seat has them. It does not get ready. */
export async function playAtRandom(match: Match, player: Client, dice: Dice) {
  const { me } = await read(player, match.id, OPTIONS);
  const moves = me.moves.filter(({ ability }: { ability: string }) => !['informant', 'all-in'].includes(ability));
  if (moves.length > 0) await match.send(player, 'act', { ...randomOrder(dice, dice.pick(moves)), type: undefined });
  if (me.voteOptions.length > 0) await match.send(player, 'vote', { target: dice.pick(me.voteOptions) });
  if (me.mayClaim && dice.chance(0.2)) await match.send(player, 'claim', { faction: 'LAW' });
}
