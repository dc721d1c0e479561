import { expect } from 'chai';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { writeWholeFolder } from '../../src/storage/whole-folder.js';
import { newPath } from '../helpers/workbench.js';

const MODULE = new URL('../../src/storage/whole-folder.js', import.meta.url).href;
const STOP_HALFWAY = `
  import fs from 'node:fs';
  const { writeWholeFolder } = await import(process.argv[1]);
  await writeWholeFolder(process.argv[2], (staging) => {
    fs.writeFileSync(staging + '/half', '');
    console.log('halfway');
    return new Promise((resolve) => setTimeout(resolve, 60000));
  });`;

async function stoppedHalfway(signal: NodeJS.Signals): Promise<string> {
  const output = newPath();
  const child = spawn(process.execPath, ['--input-type=module', '-e', STOP_HALFWAY, MODULE, output]);
  await once(child.stdout, 'data');
  child.kill(signal);
  expect((await once(child, 'exit'))[1]).to.equal(signal);
  return output;
}

describe('writeWholeFolder', () => {
  it('leaves nothing when it is interrupted', async () => {
    expect(fs.readdirSync(path.dirname(await stoppedHalfway('SIGINT')))).to.deep.equal([]);
  });

  it('leaves no output when it is killed, and the next write clears up', async () => {
    const output = await stoppedHalfway('SIGKILL');
    expect(fs.existsSync(output)).to.equal(false);
    await writeWholeFolder(output, () => undefined);
    expect(fs.readdirSync(path.dirname(output))).to.deep.equal([path.basename(output)]);
  });
});
