// Packs what a verify.py may carry: the evaluator, and each library that it loads with lazyLibrary, a file each.
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import { build } from 'esbuild';
import { notices } from './licence-notices.js';

const OUTPUT = 'dist/evaluator';
/** Python reads databases, and no task is validated while it is graded. */
const NEVER_CARRIED = /^(?:node:|better-sqlite3$|zod$)/;
const OPTIONS = {
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  format: 'cjs',
  platform: 'node',
  target: 'node18',
  mainFields: ['module', 'main'],
  logLevel: 'error',
};

const carriedLibraries = {
  name: 'carried-libraries',
  setup: (builder) =>
    builder.onResolve({ filter: /[./]\/libraries\.js$|toolkit\/libraries\.js$/ }, () => ({
      path: path.resolve('src/grade/bundled/carried-libraries.ts'),
    })),
};

/** Most tasks check no sheet and have no outside plugin, which alone needs the whole toolkit. */
const LEFT_OUT = [
  [/\/sheets\/index\.js$/, 'plugins/checks/index.ts', 'export const sheetCheckKinds = [];'],
  [/\/toolkit\/index\.js$/, 'src/grade/bundled/entry.ts', 'export {};'],
];
const lean = {
  name: 'lean',
  setup(builder) {
    for (const [filter, importer, contents] of LEFT_OUT)
      builder.onResolve({ filter }, (given) =>
        given.importer === path.resolve(importer)
          ? { path: importer, namespace: 'lean', pluginData: contents }
          : undefined,
      );
    builder.onLoad({ filter: /./, namespace: 'lean' }, ({ pluginData }) => ({ contents: pluginData }));
  },
};

function pack(file, { outputFiles, metafile }, quality = 9) {
  const source = [...notices(metafile), outputFiles[0].text].join('');
  const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: quality };
  fs.writeFileSync(`${OUTPUT}/${file}`, zlib.brotliCompressSync(source, { params }));
}

fs.mkdirSync(`${OUTPUT}/libraries`, { recursive: true });
const entry = { ...OPTIONS, entryPoints: ['src/grade/bundled/entry.ts'] };
const evaluator = await build({ ...entry, plugins: [carriedLibraries] });
pack('evaluator.br', evaluator);
// Most drafted tasks carry this one, so it is worth the slowest packing.
pack('lean-evaluator.br', await build({ ...entry, plugins: [carriedLibraries, lean] }), 11);

const sources = Object.keys(evaluator.metafile.inputs).filter((file) => !file.includes('node_modules'));
const named = sources.flatMap((file) => [...fs.readFileSync(file, 'utf8').matchAll(/lazyLibrary<.*>\(\s*'(.+?)'/g)]);
const libraries = [...new Set(named.map(([, name]) => name))].filter((name) => !NEVER_CARRIED.test(name));
const changedAt = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
for (const name of libraries) {
  const file = `libraries/${encodeURIComponent(name)}`;
  if (changedAt(`${OUTPUT}/${file}`) > changedAt('package-lock.json')) continue;
  const stdin = { contents: `module.exports = require(${JSON.stringify(name)});`, resolveDir: '.' };
  pack(file, await build({ ...OPTIONS, stdin, external: libraries.filter((other) => other !== name) }));
}
for (const file of fs.readdirSync(`${OUTPUT}/libraries`))
  if (!libraries.includes(decodeURIComponent(file))) fs.rmSync(`${OUTPUT}/libraries/${file}`);
