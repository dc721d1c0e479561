// Loads the script that scripts/join-commands.js writes.
import { createRequire } from 'node:module';

// Requiring these starts faster than importing them.
const require = createRequire(import.meta.url);
const [fs, path, url, vm] = ['fs', 'path', 'url', 'vm'].map((name) => require(`node:${name}`));

export const SCRIPT = url.fileURLToPath(new URL('../dist/joined/rea.cjs', import.meta.url));
export const CODE_CACHE = `${SCRIPT}.cache`;

/** V8 ignores a cache that another version of it made, and compiles the script. */
export function compileJoined() {
  const cachedData = fs.existsSync(CODE_CACHE) ? fs.readFileSync(CODE_CACHE) : undefined;
  return new vm.Script(fs.readFileSync(SCRIPT, 'utf8'), { filename: SCRIPT, cachedData });
}

export function runJoined(script) {
  const module = { exports: {} };
  script.runInThisContext()(module, require, path.dirname(SCRIPT), import.meta, (name) => import(name));
  return module.exports;
}
