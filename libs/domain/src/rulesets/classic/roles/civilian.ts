import type { ClassicRole } from '../resolution.js';

export const civilian: ClassicRole = { code: 'civilian', faction: 'TOWN', repeats: true, grants: [] };
