// Makes the source that is not committed. Each file of steps/ is one step, run from the project's root.
import { readdirSync } from 'node:fs';

for (const step of readdirSync(new URL('steps', import.meta.url)).sort()) await import(`./steps/${step}`);
