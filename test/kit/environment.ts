import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ADMIN_TOKEN = 'test-admin-token-0123456789abcdef';
export const TEST_ENV = { PORT: '0', LICHINA_ADMIN_TOKEN: ADMIN_TOKEN, LICHINA_RATE_LIMIT: '0' };

export const tempDir = () => mkdtempSync(join(tmpdir(), 'lichina-'));
