// A registry names a set by a commit, so one must hold the set before its index can be written.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ReaError, Refusal, type Publication } from '../../kernel/index.js';

export type Pin = Pick<Publication, 'commit' | 'path'>;

/** With no settings, hooks or clock of the user's, the same files give the same commit. */
const PLAIN_GIT = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  ...Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((who) => [
      [`GIT_${who}_NAME`, 'rea'],
      [`GIT_${who}_EMAIL`, 'rea@localhost'],
      [`GIT_${who}_DATE`, '2000-01-01T00:00:00Z'],
    ]),
  ),
} as Record<string, string>;

/** Makes a new folder a repository of its own, with one commit. `index` stays out of it. */
export function commitNewFolder(folder: string, index: string): Pin {
  const plainly = (...words: string[]): string => git(folder, words, { PATH: process.env.PATH, ...PLAIN_GIT });
  plainly('init', '--quiet', '--initial-branch=main');
  plainly('add', '--all', '--force');
  plainly('commit', '--quiet', '--message=Add the task set');
  fs.mkdirSync(path.join(folder, '.git/info'), { recursive: true });
  fs.appendFileSync(path.join(folder, '.git/info/exclude'), `/${index}\n`);
  return { commit: plainly('rev-parse', 'HEAD').trim(), path: '.' };
}

/** The current commit of the repository that `folder` lies in, which must hold each of `files` as it is now. */
export function pinCommitted(folder: string, files: Iterable<string>): Pin {
  const listed = (...words: string[]): Set<string> => new Set(git(folder, words).split('\0'));
  const refusal = (cause: string): Refusal =>
    new Refusal('not_committed', `${folder} can't be pinned: ${cause}. Commit the whole folder, then run this again.`);
  if (spawnSync('git', ['-C', folder, 'rev-parse', '--verify', 'HEAD']).status === 128)
    throw refusal('no commit holds it');
  const committed = listed('ls-tree', '-r', '-z', '--name-only', 'HEAD');
  const changed = listed('diff', '-z', '--name-only', '--relative', 'HEAD');
  const missing = [...files].find((file) => !committed.has(file) || changed.has(file));
  if (missing !== undefined) throw refusal(`${missing} is not committed`);
  const prefix = git(folder, ['rev-parse', '--show-prefix']).replace(/\/?\n$/, '');
  return { commit: git(folder, ['rev-parse', 'HEAD']).trim(), path: prefix || '.' };
}

function git(folder: string, words: string[], env = process.env): string {
  const { error, status, stdout, stderr } = spawnSync('git', ['-C', folder, ...words], {
    env,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error)
    throw new ReaError(
      'git_missing',
      `--registry needs git, which could not be run: ${error.message}. Install the package git.`,
    );
  if (status !== 0) throw new ReaError('git_failed', `git ${words[0]} failed: ${stderr.trim()}`);
  return stdout;
}
