import { pino, type DestinationStream, type Logger } from 'pino';

interface LoggedError {
  readonly type: string;
  readonly message?: string;
  readonly frames?: string[];
  readonly cause?: LoggedError;
}

const CAUSES = 3;

/** Libraries quote the values that they choke on and hang them on their errors, and a value may be a secret. */
function withoutValues(error: unknown, depth = 0): LoggedError {
  const { name, message, stack, cause } = Object(error) as Partial<Error>;
  if (typeof message !== 'string') return { type: typeof error };
  return {
    type: name === 'Error' ? (error as Error).constructor.name : String(name),
    message: message.replace(/(?<!\w)["'].*["']|(?<=\b(?:value|received):? ).*/gis, '…'),
    frames: stack
      ?.replace(message, '')
      .match(/^ +at .*/gm)
      ?.map((frame) => frame.trim()),
    cause: cause && depth < CAUSES ? withoutValues(cause, depth + 1) : undefined,
  };
}

/** A line that cannot be written, as on a full disk, is lost. Pino's own destination would block until it can be. */
const standardOutput = (): DestinationStream => process.stdout.on('error', () => {});

export function createLog(level: string, destination = standardOutput()): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: withoutValues },
    },
    destination,
  );
}
