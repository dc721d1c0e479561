import { orders, type Order } from './documents.js';
import { cost, PYTHON, Trial } from './trial.js';
import { ONE_CELL, SMALL_TEXT } from './workloads.js';

export type Figure = [measure: string, value: number, most: number];

const RUNS = 3;
const SHORT_RUNS = 9;
const PARSE = `import sys, zipfile, xml.etree.ElementTree as tree
for file in sys.argv[1:]: tree.fromstring(zipfile.ZipFile(file).read('content.xml'))`;

/** Each command against the least that its work could cost, measured in the same run. */
export function ratios(scratch: string): Figure[] {
  return [...sheetRatios(scratch), ...startRatios(scratch)];
}

function sheetRatios(scratch: string): Figure[] {
  const [usual, large] = [new Trial(ONE_CELL, 2000, scratch), new Trial(ONE_CELL, 20_000, scratch)];
  const parsing = cost([PYTHON, '-c', PARSE, large.fileIn('seed'), large.fileIn('end')], { runs: RUNS }).seconds;
  const { seconds, mebibytes } = large.describe(RUNS);
  large.export();
  return [
    ['`describe`, 20,000 rows, against parsing both files', seconds / parsing, 2.5],
    ['`describe`, 20,000 rows, peak MiB', mebibytes, 300],
    ['`describe`, 20,000 rows against 2,000', seconds / usual.describe(RUNS).seconds, 11],
    ['`verify.py`, 20,000 rows, against parsing that file', large.verifyInPython(RUNS).seconds / (parsing / 2), 2.5],
  ];
}

function startRatios(scratch: string): Figure[] {
  const trial = new Trial(SMALL_TEXT, SMALL_TEXT.size, scratch);
  const bareNode = cost([process.execPath, '-e', '0'], { runs: SHORT_RUNS }).seconds;
  const rows = orders(SMALL_TEXT.size);
  const withQuantity = (quantity: number): Order[] => rows.with(-1, { ...rows.at(-1)!, quantity });
  const homes = Array.from({ length: 1000 }, (_, n) => trial.writeHome(`home-${n}`, withQuantity(n)));
  trial.export();
  const [many, one] = [trial.verify(RUNS, homes), trial.verify(SHORT_RUNS)];
  return [
    ['`describe`, a small text file, against `node -e 0`', trial.describe(SHORT_RUNS).seconds / bareNode, 9],
    ['`rea verify`, 1,000 homes against one', many.seconds / one.seconds, 4],
  ];
}
