import { ReaError } from '../kernel/index.js';

export const DEFAULT_WINDOW_TIMEOUT_SECONDS = 30;

/** What every workflow that starts an application takes. */
export interface LiveOptions {
  /** Runs it under Xvfb, not on the user's display. */
  virtualDisplay?: boolean;
  /** How long it may take to show a window, not counting time spent queueing for a core. */
  windowTimeoutSeconds?: number;
  /** The lines that the person types. */
  input?: AsyncIterable<string>;
  /** Receives what a driver or an agent prints. */
  onOutput?: (text: string) => void;
  /** Stops the work and its processes, with the error `interrupted`. */
  signal?: AbortSignal;
}

/** Puts an interruption or a full disk into words, and returns any other error as it is. */
export function asLiveError(error: unknown, signal: AbortSignal | undefined): unknown {
  if (signal?.aborted) return new ReaError('interrupted', 'Interrupted. The application has been stopped.');
  const { code, path } = error as NodeJS.ErrnoException;
  if (code !== 'ENOSPC' && code !== 'EDQUOT') return error;
  return new ReaError(
    'disk_full',
    `The disk is full${path ? ` at ${path}` : ''}. Free some space for the output and in TMPDIR, and try again.`,
  );
}
