import { fileURLToPath } from 'node:url';

/** The folder that holds package.json. It is found by name, since the build joins this module into other files. */
export const PACKAGE_ROOT = fileURLToPath(new URL('.', import.meta.resolve('rea/package.json')));
