import type { JSX } from 'preact';
import type { Notice, Settings } from '../api/fragments.js';
import { t } from '../words.js';

/** The rules that no role's card explains. Which of them a game has, and their figures, follow from its settings. */
export type Topic = 'night' | 'day' | 'guise' | 'health' | 'HOSPITAL' | 'PRISON';

interface Rules {
  readonly settings: Settings;
  readonly hasGuises: boolean;
}

const topicsOf = ({ settings, hasGuises }: Rules): Topic[] => [
  'night',
  'day',
  ...(hasGuises ? (['guise'] as const) : []),
  ...(settings.health ? (['health'] as const) : []),
  ...(settings.hospitalNights ? (['HOSPITAL'] as const) : []),
  ...(settings.prisonersVote === null ? [] : (['PRISON'] as const)),
];

/** The rule that a notice takes for granted. */
export function topicOf(notice: Notice): Topic | undefined {
  if (notice.__typename === 'GuisesLearned') return 'guise';
  return notice.__typename === 'Moved' && notice.location !== 'FREE' ? notice.location : undefined;
}

function lessonText(topic: Topic, { health, hospitalNights, prisonersVote, tie, majority }: Settings): string {
  const nights = hospitalNights ?? 0;
  switch (topic) {
    case 'day':
      return t('lessons.day.text', { tie, majority });
    case 'health':
      return t('lessons.health.text', { health: health ?? 1, nights });
    case 'HOSPITAL':
      return t('lessons.HOSPITAL.text', { nights });
    case 'PRISON':
      return t('lessons.PRISON.text', { votes: Boolean(prisonersVote) });
    default:
      return t(`lessons.${topic}.text`);
  }
}

export const Lesson = (props: { topic: Topic; settings: Settings; open?: boolean }): JSX.Element => (
  <details class="lesson" open={props.open}>
    <summary>{t(`lessons.${props.topic}.title`)}</summary>
    <p>{lessonText(props.topic, props.settings)}</p>
  </details>
);

export const Lessons = (rules: Rules): JSX.Element => (
  <div>
    {topicsOf(rules).map((topic) => (
      <Lesson key={topic} topic={topic} settings={rules.settings} />
    ))}
  </div>
);
