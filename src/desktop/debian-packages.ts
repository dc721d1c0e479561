import fs from 'node:fs';
import { outputOf } from './programs.js';

/** The package that installed a program. Undefined on a machine without dpkg, or for a program from elsewhere. */
export async function packageOf(program: string): Promise<string | undefined> {
  const real = fs.realpathSync(program);
  // Where /bin is a link to /usr/bin, dpkg may know the file by either name.
  for (const file of new Set([real, real.replace(/^\/usr(?=\/s?bin\/)/, '')])) {
    const owners = await outputOf('dpkg-query', ['--search', file.replace(/[*?[\\]/g, '\\$&')]);
    const name = /^([a-z0-9][a-z0-9+.-]+)[:,]/m.exec(owners ?? '')?.[1];
    if (name) return name;
  }
  return undefined;
}

export async function installedVersion(name: string): Promise<string | undefined> {
  const listed = await outputOf('dpkg-query', ['--show', '--showformat=${db:Status-Status} ${Version}\n', '--', name]);
  return /^installed (.+)$/m.exec(listed ?? '')?.[1];
}
