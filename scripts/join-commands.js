// Node takes about a millisecond to load a module, and a command has hundreds. So after tsc, each command in dist is
// replaced by one that is joined with its imports. The tests and the public API use the modules as tsc wrote them.
import fs from 'node:fs';

const SHARED = 'joined';

const esbuild = await import('esbuild').catch((error) => {
  if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  console.error('esbuild is not installed, so the commands will start more slowly. Run `npm ci`.');
});

fs.rmSync(`dist/${SHARED}`, { recursive: true, force: true });
await esbuild?.build({
  entryPoints: ['src/commands/**/*.ts'],
  outbase: '.',
  outdir: 'dist',
  chunkNames: `${SHARED}/[name]-[hash]`,
  bundle: true,
  splitting: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
  target: 'node20',
});
