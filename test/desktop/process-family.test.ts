import { expect } from 'chai';
import { ProcessFamily } from '../../src/desktop/process-family.js';
import { processTable } from '../../src/desktop/process-table.js';
import { waitFor } from '../../src/desktop/waiting.js';

const start = (...command: string[]) => new ProcessFamily(command, { cwd: '/', env: process.env });

describe('ProcessFamily', () => {
  it('ends orphans that left its session or dropped its variables, and no stranger', async () => {
    const stranger = start('sleep', '600');
    const family = start('sh', '-c', 'setsid sleep 600 & echo $!; env -i sleep 600 & echo $!');
    await waitFor(() => family.ending && family.printed.split('\n').length === 3, 60_000);
    const orphans = family.printed.trim().split('\n').map(Number);
    const alive = () => processTable().filter(({ pid }) => orphans.includes(pid));
    expect(alive()).to.have.length(2);
    await family.stop();
    expect(alive()).to.be.empty;
    expect(stranger.members()).to.have.length(1);
    await stranger.stop();
  });

  it('gives a program that cannot start as an ending', async () => {
    const family = start('/absent');
    expect(await waitFor(() => family.ending, 60_000)).to.include({ status: 127 });
    expect(family.lastWords()).to.include('ENOENT');
    await family.stop();
  });
});
