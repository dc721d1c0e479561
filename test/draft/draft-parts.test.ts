import { expect } from 'chai';
import { CaptureWriter } from '../../src/capture/capture-writer.js';
import { readCapture } from '../../src/capture/read-capture.js';
import { describeCapture } from '../../src/workflows/describe.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  environment,
  exported,
  gradedByBoth,
  homeWith,
  imported,
  MILK_CHECK,
  newPath,
  readJson,
  refusalOf,
  WITH_MILK,
} from '../helpers/workbench.js';

const FILE = 'Documents/printer.ini';
const settings = (size: string, timeout: number, duplex = 'off') =>
  homeWith({ [FILE]: `[Paper]\nsize=${size}\nduplex=${duplex}\n[Network]\ntimeout=${timeout}\n` });

async function drafted(checkpoints: Record<string, string>) {
  const homes = Object.values(checkpoints);
  const { application, documents } = readCapture(await imported(homes[0]!, homes.at(-1)!));
  const writer = new CaptureWriter(newPath(), { application, host: null, documents });
  for (const [name, home] of Object.entries(checkpoints)) writer.addCheckpoint(name, await writer.snapshot(home));
  const options = {
    capture: writer.folder,
    parts: true,
    prompt: 'Set the size to A4 and the timeout to 90.',
    writeTask: newPath(),
  };
  const { result } = await describeCapture(environment, options);
  const bundle = await exported(writer.folder, readJson(options.writeTask));
  const scores = async (...attempts: string[]) => (await gradedByBoth(bundle, attempts)).map(({ score }) => score);
  return { names: result.task.parts!.map(({ name }) => name), notes: result.notes.map(({ code }) => code), scores };
}

describe('describe --parts', () => {
  const [seed, end] = [settings('Letter', 30), settings('A4', 90)];

  it('drafts a part for each step, which earn their weight in any order unless a guard fails', async () => {
    const { names, notes, scores } = await drafted({
      baseline: seed,
      'Paper size': settings('A4', 30),
      timeout: end,
      end,
    });
    expect(names).to.deep.equal(['paper-size', 'timeout']);
    expect(notes).not.to.include('no_part');
    expect(await scores(seed, settings('A4', 30), settings('Letter', 90), settings('A4', 90, 'on'), end)).to.deep.equal(
      [0, 0.5, 0.5, 0, 1],
    );
  });

  it('asks for no value that a later step changed again', async () => {
    const steps = { baseline: seed, slip: settings('A3', 30), paper: settings('A4', 60), end };
    const { names, notes, scores } = await drafted(steps);
    expect(names).to.deep.equal(['paper', 'end']);
    expect(notes).to.include('no_part');
    expect(await scores(settings('A3', 30), settings('A4', 60), end)).to.deep.equal([0, 0.5, 1]);
  });
});

describe('a composite task', () => {
  it('is refused when the seed would earn a part', async () => {
    const parts = [
      { name: 'milk', checks: [MILK_CHECK] },
      { name: 'eggs', checks: [{ ...MILK_CHECK, id: 'eggs', lines: ['eggs'] }] },
    ];
    const refusal = await refusalOf(async () =>
      exported(await imported(BEFORE_MILK, WITH_MILK), { ...ADD_MILK, checks: [], parts }),
    );
    expect(refusal.message).to.include('in the part "eggs", every check passes on the seed');
  });
});
