// Formats written outside rea, which have only its exports.
import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { filesIn, homeWith, REA, type Files } from '../helpers/workbench.js';

/** A project that has rea installed, and a way to run a command in it that must end with `status`. */
function projectWith(files: Files) {
  const cwd = homeWith({ ...files, 'package.json': '{"type": "module"}' });
  fs.mkdirSync(path.join(cwd, 'node_modules'));
  fs.symlinkSync(PACKAGE_ROOT, path.join(cwd, 'node_modules/rea'));
  return (command: string, status = 0) => {
    const done = spawnSync('sh', ['-ec', `rea() { node "${REA}" "$@"; }\n${command}`], { cwd, encoding: 'utf8' });
    expect(done.status, done.stdout + done.stderr).to.equal(status);
    return done.stdout;
  };
}

describe('a format from outside', () => {
  it('works as docs/adding-a-format.md shows', () => {
    const page = fs.readFileSync(path.join(PACKAGE_ROOT, 'docs/adding-a-format.md'), 'utf8');
    const [decoder, test, commands] = [...page.matchAll(/^```(?:js|sh)\n([^]*?)^```/gm)].map((block) => block[1]!);
    const run = projectWith({
      'playlist.mjs': decoder!,
      'playlist.test.mjs': test!,
      'before/Music/mix.m3u': 'dawn.ogg\nmorning.ogg\n',
      'after/Music/mix.m3u': 'dawn.ogg\nmorning.ogg\nnoon.ogg\n',
      'respelled/Music/mix.m3u': '#EXTM3U\r\n./dawn.ogg\r\n\r\nmorning.ogg\r\n./noon.ogg',
      'track-lost/Music/mix.m3u': 'morning.ogg\nnoon.ogg\n',
    });
    expect(run('node --test --test-reporter=tap playlist.test.mjs')).to.include('# pass 5');
    run(commands!);
    run('python3 bundle/artifacts/add-noon-check/verify.py respelled');
    expect(run('python3 bundle/artifacts/add-noon-check/verify.py track-lost', 1)).to.include('track dawn.ogg');
  });

  it("can be the built-in CSV decoder, compiled against rea's exports alone", () => {
    const sources = Object.entries(filesIn(path.join(PACKAGE_ROOT, 'formats/csv'))).map(([file, text]) => [
      file,
      String(text).replace(/from '\.\.\/[^']*'/g, "from 'rea'"),
    ]);
    const run = projectWith({
      ...Object.fromEntries(sources),
      'use.js': `import { createEnvironment } from 'rea';
        import { csvDecoder } from './decoder.js';
        const { limits } = await createEnvironment({ plugins: [{ contracts: 1, contentDecoder: [csvDecoder] }] });
        const { children } = csvDecoder.decode({ path: 'a.csv', result: { shape: 'lines', text: 'a;b' } }, limits);
        console.log(children[0].children.map(({ attributes }) => attributes.column).join());`,
    });
    const tools = path.join(PACKAGE_ROOT, 'node_modules');
    const options = `--strict --skipLibCheck --module nodenext --target es2023 --types node --typeRoots "${tools}/@types"`;
    run(`node "${tools}/typescript-native/bin/tsc" ${options} decoder.ts`);
    expect(run('node use.js')).to.equal('A,B\n');
  });
});
