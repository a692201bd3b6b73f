import type { JSX } from 'preact';
import type { Settings } from '../api/fragments.js';
import { Checks, DurationField, TextField } from '../ui/fields.js';
import { Choice, Panel, Select, Switch } from '../ui/parts.js';
import { t, weekdayName } from '../words.js';

export interface SettingsProps {
  settings: Settings;
  /** What is set to undefined goes back to its default. */
  set(change: Partial<Settings>): void;
}

type Schedule = NonNullable<Settings['schedule']>;

const WEEK = [1, 2, 3, 4, 5, 6, 7];
const OWN_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const ZONES = [...new Set([OWN_ZONE, 'UTC', ...Intl.supportedValuesOf('timeZone')])];

/** With an hour at least, a deal made just before dawn still leaves a night to play. */
const BY_THE_CLOCK: Partial<Settings> = {
  schedule: { timeZone: OWN_ZONE, dawn: '09:00', dusk: '21:00', weekdays: WEEK },
  nightSeconds: 3600,
  daySeconds: 3600,
  endEarly: false,
};
const BY_LENGTH: Partial<Settings> = {
  schedule: undefined,
  nightSeconds: undefined,
  daySeconds: undefined,
  endEarly: undefined,
};

const ScheduleFields = ({
  schedule,
  set,
}: {
  schedule: Schedule;
  set(change: Partial<Schedule>): void;
}): JSX.Element => (
  <>
    <div class="fields">
      {(['dawn', 'dusk'] as const).map((name) => (
        <TextField
          required
          type="time"
          label={t(`create.${name}`)}
          value={schedule[name]}
          set={(time) => set({ [name]: time })}
        />
      ))}
    </div>
    <Select
      required
      label={t('create.timeZone')}
      value={schedule.timeZone}
      options={ZONES.map((zone) => [zone, zone.replaceAll('_', ' ')] as const)}
      onChange={(timeZone = OWN_ZONE) => set({ timeZone })}
    />
    <small>{t('create.weekdays')}</small>
    <Checks
      label={t('create.weekdays')}
      value={schedule.weekdays}
      options={WEEK.map((day) => [day, weekdayName(day)] as const)}
      set={(weekdays) => set({ weekdays: weekdays.toSorted() })}
    />
  </>
);

export function Pace({ settings, set }: SettingsProps): JSX.Element {
  const { schedule } = settings;
  return (
    <Panel title={t('create.pace')}>
      <Choice
        label={t('create.pace')}
        value={Boolean(schedule)}
        options={[
          [false, t('create.byLength')],
          [true, t('create.byClock')],
        ]}
        onChange={(byClock) => set(byClock ? BY_THE_CLOCK : BY_LENGTH)}
      />
      {schedule && (
        <ScheduleFields schedule={schedule} set={(change) => set({ schedule: { ...schedule, ...change } })} />
      )}
      <div key={Boolean(schedule)} class="fields wide">
        {(['nightSeconds', 'daySeconds'] as const).map((name) => (
          <DurationField
            label={t(schedule ? `settings.least.${name}` : `settings.${name}`)}
            value={settings[name]}
            set={(next) => set({ [name]: next })}
          />
        ))}
      </div>
      <small>{t(schedule ? 'create.leastHint' : 'create.noClock')}</small>
      <Switch label={t('settings.endEarly')} on={settings.endEarly} set={(endEarly) => set({ endEarly })} />
    </Panel>
  );
}
