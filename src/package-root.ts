import { fileURLToPath } from 'node:url';

/** The folder that holds package.json, seen from this file's place in `dist`. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));
