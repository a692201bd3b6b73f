import type { JSX } from 'preact';
import { phaseAt, phaseName, t } from '../words.js';
import { mySeat, useGame } from './context.js';
import { Lesson, topicOf, type Topic } from './lessons.js';
import { NoticeText } from './notice-text.js';
import { isNews, toneOf } from './tones.js';

/** Each rule is taught where the player meets it, and is open the first time. */
function Teaching({ phase }: { phase: number }): JSX.Element {
  const { view, notices } = useGame();
  const first = new Map<Topic, number>();
  const met = new Set<Topic>();
  for (const notice of notices) {
    const topic = topicOf(notice);
    if (topic && !first.has(topic)) first.set(topic, notice.phase);
    if (topic && notice.phase === phase) met.add(topic);
  }
  const { kind, number } = view.phase;
  const seat = mySeat(view);
  if (seat && number === 1) met.add(kind === 'DAY' ? 'day' : 'night');
  if (seat && seat.location !== 'FREE') met.add(seat.location);
  return (
    <>
      {[...met].map((topic) => (
        <Lesson key={topic} topic={topic} settings={view.settings} open={first.get(topic) === phase} />
      ))}
    </>
  );
}

/** What the last phase brought, so that nobody has to dig for it in the feed. */
export function Headlines(): JSX.Element {
  const { view, notices } = useGame();
  const last = view.phase.index - 1;
  const news = notices.filter((notice) => notice.phase >= last && isNews(notice));
  return (
    <section class="headlines" aria-label={t('game.headlines')}>
      <h2 class="kicker">{last > 0 ? `${t('game.headlines')} · ${phaseName(phaseAt(last))}` : t('game.deal')}</h2>
      <ul key={last}>
        {news.map((notice) => (
          <li key={notice.cursor} class={`${toneOf(notice)} ${notice.__typename}`}>
            <NoticeText notice={notice} />
          </li>
        ))}
        {news.length === 0 && <li>{t('game.noNews')}</li>}
      </ul>
      {!view.outcome && <Teaching phase={last} />}
    </section>
  );
}
