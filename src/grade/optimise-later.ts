import { setFlagsFromString } from 'node:v8';

/** Later versions have a quick compiler for warm code, and no such flag. */
const LAST_EAGER_V8 = 11;

/**
 * For a process that is all rea's. V8 is tuned for programs that run long, and spends more on optimising warm code than
 * a command ever gets back: for 1,000 small homes, two fifths of all its time.
 */
export function optimiseLater(): void {
  if (parseInt(process.versions.v8) <= LAST_EAGER_V8) setFlagsFromString('--interrupt-budget=500000');
}
