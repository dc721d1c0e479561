// Usage: npm run bench:audit -- [--older PROGRAM] [FOLDER OF CASES]...
// Audits three drafts of every recorded case, and some made too strict. The audit never sees the labelled states.
// With --older, the bin/run.js of an earlier release, it audits that release's draft and today's.

import { parseArgs } from 'node:util';
import { createEnvironment } from '../src/composition-root.js';
import { BUILT_IN_PROFILES } from '../src/extend/profiles/built-in-profiles.js';
import { findCases, readCase } from '../src/extend/profiles/cases.js';
import { auditCase, scoresOf, type Trial } from '../test/audit/benchmark.js';

const environment = await createEnvironment();
const { values, positionals } = parseArgs({ options: { older: { type: 'string' } }, allowPositionals: true });
const folders = positionals.length ? positionals : [BUILT_IN_PROFILES];
const trials: Trial[] = [];
for (const recorded of folders.flatMap(findCases).map(readCase)) {
  const own = await auditCase(environment, recorded, values.older);
  trials.push(...own);
  console.log(
    `${recorded.name}: ${own.map(({ task, findings, states }) => `${task} ${findings.length}/${states}`).join(', ')}`,
  );
  for (const { task, sound, findings, about } of own) {
    if (task === 'full' && sound) for (const finding of findings) console.log(`  flagged, though sound: ${finding}`);
    if (!sound && findings.length === 0) console.log(`  missed in ${task}: ${about}`);
  }
}
for (const { title, flagged, total, met, goal } of scoresOf(trials)) {
  console.log(`${title}: ${flagged} of ${total} flagged (goal: ${goal})`);
  if (!met) process.exitCode = 1;
}
