import { type Phrase, phrase } from '#words';
import type { Phase } from './vocabulary.js';

type Named = Pick<Phase, 'kind' | 'number'>;

/** The phase that has this index in a game that goes on (T5). */
export const phaseAt = (index: number): Named => ({
  kind: index === 0 ? 'LOBBY' : index % 2 ? 'NIGHT' : 'DAY',
  number: Math.ceil(index / 2),
});

/** As a person says it: "Day 2". */
export const phaseName = ({ kind, number }: Named): Phrase => phrase('common.phase', { kind, number });
