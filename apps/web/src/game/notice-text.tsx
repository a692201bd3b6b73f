import type { JSX } from 'preact';
import { abilityOf } from '../api/catalogue.js';
import type { Notice } from '../api/fragments.js';
import { t } from '../words.js';
import { useGame } from './context.js';

/** The server's sentence, after the cause of a death that the player brought on itself. */
export function NoticeText({ notice }: { notice: Notice }): JSX.Element {
  const { ruleset } = useGame();
  const guess = notice.__typename === 'SelfChanged' && notice.fatalGuess;
  return (
    <>{guess ? `${t('game.fatalGuess', { ability: abilityOf(ruleset, guess).name })} ${notice.text}` : notice.text}</>
  );
}
