import { endsEarly, type Settings } from '#domain';

export type PresentedSettings = Settings & { readonly id: string };

const OFF = { majority: false, quietFirstNight: false, wills: false, whispers: false, anonymous: false };

export const presentSettings = (id: string, settings: Settings): PresentedSettings => ({
  id,
  ...OFF,
  ...settings,
  endEarly: endsEarly(settings),
});
