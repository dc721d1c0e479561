// Node takes about a millisecond to load a module, and a command has hundreds. So bin/run.js runs one script that joins
// the commands and oclif, already compiled. The tests and the public API use the modules as tsc wrote them.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { CODE_CACHE, compileJoined, runJoined, SCRIPT } from '../bin/joined.js';
import { notices } from './licence-notices.js';

const ALWAYS_NEEDED = ['@oclif/core', 'tsyringe'];

const loaders = fs
  .readdirSync('src/commands', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => `'${file.slice(0, -'.ts'.length).replaceAll('/', ':')}': () => import('./src/commands/${file}')`);

const ENTRY = `
import { Config, run } from '@oclif/core';
import { optimiseLater } from './src/grade/optimise-later.ts';
export const loaders = { ${loaders.join(', ')} };
export async function main(words, options) {
  optimiseLater();
  const config = await Config.load(options);
  for (const command of config.getPluginsList().flatMap(({ commands }) => commands))
    command.load = async () => Object.assign((await loaders[command.id]()).default, { id: command.id });
  return run(words, config);
}`;

const { dependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const importFromHost = {
  name: 'import-from-host',
  setup: (builder) =>
    builder.onLoad({ filter: /extend\/import-module\.ts$/ }, () => ({
      contents: 'export const importModule = hostImport;',
    })),
};

const { outputFiles, metafile } = await build({
  stdin: { contents: ENTRY, resolveDir: '.' },
  bundle: true,
  write: false,
  metafile: true,
  // oclif looks for TypeScript only where a project has no build.
  external: [...Object.keys(dependencies).filter((name) => !ALWAYS_NEEDED.includes(name)), 'typescript'],
  define: { 'import.meta': 'hostMeta' },
  supported: { 'dynamic-import': false },
  plugins: [importFromHost],
  minifyWhitespace: true,
  lineLimit: 200,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  logLevel: 'error',
});

fs.rmSync(path.dirname(SCRIPT), { recursive: true, force: true });
fs.mkdirSync(path.dirname(SCRIPT), { recursive: true });
const opening = "(function (module, require, __dirname, hostMeta, hostImport) {'use strict';\n";
fs.writeFileSync(SCRIPT, [opening, outputFiles[0].text, '})\n', ...notices(metafile)].join(''));

// The cache holds the functions that have run, so the commands are loaded first.
const script = compileJoined();
const { describe, verify } = runJoined(script).loaders;
await Promise.all([describe(), verify()]);
fs.writeFileSync(CODE_CACHE, script.createCachedData());
