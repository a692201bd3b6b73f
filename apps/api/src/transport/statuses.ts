import type { ExecutionResult } from 'graphql';

/** For an operation that did not run, by its reason or its code. One that ran has status 200, whatever its errors. */
const STATUSES: Record<string, number> = {
  'request.bodyTooLarge': 413,
  'request.bodyNotPlain': 415,
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

/** The HTTP status and headers that go with a result. */
export function headOf(result: ExecutionResult): { status: number; headers: [string, string][] } {
  const headers: [string, string][] = [['cache-control', 'no-store']];
  if ('data' in result) return { status: 200, headers };
  const { code, reason, retryAfterMs } = result.errors?.[0]?.extensions ?? {};
  if (retryAfterMs) headers.push(['retry-after', String(Math.ceil(Number(retryAfterMs) / 1000))]);
  if (code === 'UNAUTHENTICATED') headers.push(['www-authenticate', 'Bearer']);
  return { status: STATUSES[String(reason)] ?? STATUSES[String(code)] ?? 500, headers };
}
