import { useEffect, useState } from 'preact/hooks';

/** Rises every `ms` while the page is in view, for what has no subscription. */
export function useTick(ms: number): number {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setTick((count) => count + 1), ms);
    return () => clearInterval(timer);
  }, []);
  return tick;
}
