import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { request } from '../api/client.js';
import { graphql } from '../api/graphql.js';
import { stored } from '../stored.js';
import { Action, Copyable } from '../ui/parts.js';
import { t } from '../words.js';
import { useGame } from './context.js';

const GAMES_KEPT = 100;

const Log = graphql(`
  query Log($id: ID!, $joinCode: String) {
    audit(gameId: $id, joinCode: $joinCode) {
      log
    }
  }
`);

interface Receipt {
  readonly gameId: string;
  readonly commitment: string;
  readonly seals: readonly string[];
}

/** What the server said before each game ended. Nothing in it is replaced, or it would prove nothing. */
const receipts = stored<readonly Receipt[]>('receipts', []);

export function useKeptReceipt(): void {
  const { view, notices } = useGame();
  const { gameId, commitment, outcome } = view;
  const latest = notices.findLast((notice) => 'seal' in notice)?.seal;
  useEffect(() => {
    const all = receipts.peek();
    const held = all.find((receipt) => receipt.gameId === gameId);
    if (!held && outcome) return;
    const seals = [...new Set([...(held?.seals ?? []), ...(latest ? [latest] : [])])];
    const others = all.filter((receipt) => receipt !== held).slice(1 - GAMES_KEPT);
    receipts.value = [...others, { gameId, commitment, ...held, seals }];
  }, [latest]);
}

const Figure = ({ name, value }: { name: string; value: string | null | undefined }): JSX.Element | null =>
  value ? (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  ) : null;

function Check({ receipt }: { receipt: Receipt | undefined }): JSX.Element {
  const { view, joinCode } = useGame();
  const file = `lichina-${view.gameId}.jsonl`;
  const options = receipt
    ? [`--commitment ${receipt.commitment}`, ...receipt.seals.map((seal) => `--seal ${seal}`)]
    : [];

  async function download(): Promise<void> {
    const { audit } = await request(Log, { id: view.gameId, joinCode });
    const href = URL.createObjectURL(new Blob([audit.log ?? ''], { type: 'application/jsonl' }));
    Object.assign(document.createElement('a'), { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return (
    <>
      <p>{t('proof.verify')}</p>
      <div class="buttons">
        <Action run={download}>↓ {t('proof.download')}</Action>
      </div>
      <Copyable label={t('proof.command')} text={['lichina verify', file, ...options].join(' ')} />
      <small>{receipt ? t('proof.kept', { seals: receipt.seals.length }) : t('proof.noneKept')}</small>
    </>
  );
}

export function Proof({ seed, salt }: { seed?: string | null; salt?: string | null }): JSX.Element {
  const { view } = useGame();
  const receipt = receipts.value.find(({ gameId }) => gameId === view.gameId);
  return (
    <>
      {view.outcome ? <Check receipt={receipt} /> : <small>{t('proof.later')}</small>}
      <dl class="terms code">
        <Figure name={t('proof.commitment')} value={receipt?.commitment ?? view.commitment} />
        <Figure name={t('proof.seal')} value={receipt?.seals.at(-1)} />
        <Figure name={t('proof.seed')} value={seed} />
        <Figure name={t('proof.salt')} value={salt} />
      </dl>
    </>
  );
}
