/** The events of `erasure-<account>`, in their order. */
export const ERASURE_EVENTS = ['ErasureBegan', 'ErasureFinished'] as const;

export interface ErasureEvent {
  readonly account: string;
  readonly at: number;
}
