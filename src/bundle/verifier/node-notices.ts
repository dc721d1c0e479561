import fs from 'node:fs';
import path from 'node:path';
import type { ExportedTask } from '../../kernel/index.js';
import type { Bundle } from '../open-bundle.js';

/** How the data of a verify.py that carries the evaluator has it. */
const NODE_PROGRAM = '\n "node": {\n';

export function nodeNotice(tasks: readonly ExportedTask[]): string[] {
  return tasks.some(({ needsNode }) => needsNode)
    ? ['Its verify.py needs Node 18 or later on the machine that grades: on the PATH, or named by REA_NODE.']
    : [];
}

/** For a stored bundle whose own verify.py needs only Python, where today's does not. */
export function newlyNeedsNode({ folder, manifest }: Bundle, tasks: readonly ExportedTask[]): string[] {
  const stored = manifest.generated.map((file) => path.join(folder, file)).find((file) => file.endsWith('/verify.py'));
  if (!tasks.some(({ needsNode }) => needsNode) || !stored || !fs.existsSync(stored)) return [];
  return fs.readFileSync(stored).includes(NODE_PROGRAM)
    ? []
    : [
        `${folder} was graded by Python alone. Today's verify.py also needs Node 18 or later: install it on the machine that grades.`,
      ];
}
