import fs from 'node:fs';
import path from 'node:path';
import { ReaError } from '../kernel/index.js';
import { outputOf, requireTools } from './programs.js';

/** Saves a PNG of one window, or of the whole screen when `window` is `root`. */
export async function saveScreenshot(file: string, window: string, env: NodeJS.ProcessEnv): Promise<void> {
  requireTools(['import']);
  // ImageMagick reads a `%` in a file's name as a pattern unless it is doubled.
  await outputOf('import', ['-silent', '-window', window, `png:${path.resolve(file).replaceAll('%', '%%')}`], env);
  if (!fs.existsSync(file)) throw new ReaError('screenshot_failed', 'The display could not be read.');
}
