export type Lang = 'EN' | 'RU';
