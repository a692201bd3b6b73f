import { Command } from 'commander';
import { RULES_VERSION } from '#domain';
import { FILE_HELP, readLog } from '../log-file.js';
import { plain } from '../terminal/plain.js';

/** Nothing failed, but not everything could be checked. */
const EXIT_PARTLY_CHECKED = 2;

function hexOf(what: string, typed: string): string {
  const hex = typed.trim().toLowerCase();
  if (/^[0-9a-f]{64}$/.test(hex)) return hex;
  throw new Error(`a ${what} is 64 hex digits, and "${plain(typed)}" is not`);
}

async function run(file: string, options: { seal?: string[]; commitment?: string }): Promise<void> {
  const kept = new Set(options.seal?.map((seal) => hexOf('seal', seal)));
  const commitment = options.commitment === undefined ? undefined : hexOf('commitment', options.commitment);
  const { header, decisions, texts, seals, draws, decidedAgain } = await readLog(file);

  if (commitment !== undefined && commitment !== header.commitment) {
    throw new Error(
      `the log has another commitment, ${header.commitment}: it is of another game, or the seed was swapped`,
    );
  }
  const held = seals.filter(({ seal }) => kept.has(seal));
  const broken = [...kept].find((seal) => !held.some((found) => found.seal === seal));
  if (broken)
    throw new Error(`the seal ${broken} is not in the log: it is of another game, or the record was rewritten`);

  const events = decisions.reduce((sum, decision) => sum + decision.events.length, 0);
  const erased = [...texts.values()].filter((text) => text === null).length;
  const sealedThrough = held.at(-1)?.line;
  const report = [
    `Game ${header.id}, ${header.ruleset}, rules version ${header.rulesVersion}`,
    `ok       hash chain: ${events} events`,
    `ok       commitment: ${header.commitment}`,
    `ok       draws: ${draws}`,
    decidedAgain
      ? `ok       outcomes: ${decisions.length} commands decided again`
      : `skipped  outcomes: this version of Lichina has rules version ${RULES_VERSION}`,
    `ok       texts: ${texts.size - erased} readable, ${erased} erased`,
    sealedThrough
      ? `ok       seals: ${held.length} given, which vouch for the log through line ${sealedThrough}`
      : 'none     seals: give one that a player kept, with --seal, to show that the record was not rewritten',
    ...(header.arranged ? ['This game is arranged: its moderator fixed the deal or chose the seed.'] : []),
    decidedAgain ? 'Verified.' : 'Verified in part.',
  ];
  console.log(report.map(plain).join('\n'));
  if (!decidedAgain) process.exitCode = EXIT_PARTLY_CHECKED;
}

export const verify = new Command('verify')
  .description("check a game's log, with no server (see docs/fairness.md)")
  .argument('<file>', FILE_HELP)
  .option('--seal <hex>', 'a seal that a player kept; may be repeated', (seal, seals: string[] = []) => [
    ...seals,
    seal,
  ])
  .option('--commitment <hex>', 'the commitment that a player saw in the lobby')
  .action(run);
