import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sayFinding } from '../../src/audit/audit.js';
import { openRecording, type CaptureRecording } from '../../src/capture/open-recording.js';
import { wholeView } from '../../src/draft/content/saved-trees.js';
import { resolveRules } from '../../src/draft/content/resolve-rules.js';
import { folderHome } from '../../src/grade/documents/folder-home.js';
import { HomeDocuments } from '../../src/grade/documents/home-documents.js';
import { draftTask, type DraftedTask } from '../../src/draft/draft-task.js';
import { gradeAttempt } from '../../src/grade/grade-attempt.js';
import { Refusal, type Check, type Environment, type RuleBook } from '../../src/kernel/index.js';
import { layOutCase, type RecordedCase } from '../../src/extend/profiles/cases.js';
import { withStaging } from '../../src/storage/whole-folder.js';
import { resolveTask } from '../../src/bundle/tasks/resolve-task.js';
import { compareTrees } from '../../src/toolkit/meaning/comparison/compare-trees.js';
import { Meaning } from '../../src/toolkit/meaning/comparison/meaning.js';
import { pointerTo, pointerToField } from '../../src/toolkit/meaning/members/locate.js';
import { auditTask } from '../../src/workflows/audit.js';
import { importCapture } from '../../src/workflows/import.js';

export interface Trial {
  task: 'full' | 'unguarded' | 'raw' | 'too strict' | 'older';
  /** It grades every labelled state well, and was not made too strict. */
  sound: boolean;
  /** The states that it misgrades, or the check that was added. */
  about: string;
  findings: string[];
  states: number;
}

export function scoresOf(trials: Trial[]) {
  const score = (title: string, among: Trial[], goal: string, meets: (share: number) => boolean) => {
    const flagged = among.filter(({ findings }) => findings.length > 0).length;
    return { title, flagged, total: among.length, goal, met: among.length === 0 || meets(flagged / among.length) };
  };
  const drafts = trials.filter(({ task }) => task !== 'too strict');
  return [
    score(
      'Tasks that misgrade a labelled state',
      drafts.filter(({ sound }) => !sound),
      'at least 90%',
      (share) => share >= 0.9,
    ),
    score(
      'Sound full drafts',
      drafts.filter(({ task, sound }) => task === 'full' && sound),
      'at most 10%',
      (share) => share <= 0.1,
    ),
    score(
      'Sound full drafts made too strict',
      trials.filter(({ task }) => task === 'too strict'),
      'all',
      (share) => share === 1,
    ),
  ];
}

/** With `older`, the program of an earlier release, only its draft and today's full one are tried. */
export function auditCase(environment: Environment, given: RecordedCase, older?: string): Promise<Trial[]> {
  return withStaging(os.tmpdir(), async (scratch) => {
    const { app, prompt, documents, seed, end, states } = layOutCase(given, scratch);
    const capture = path.join(scratch, 'capture');
    await importCapture(environment, { capture, seed, end, app, documents });
    const recording = openRecording(environment, capture);
    const rules = await resolveRules(environment, recording);
    const attempts = states.map(
      (state) => new HomeDocuments(environment, folderHome(state.home, environment.limits), rules),
    );

    /** None for a task that the export would refuse. */
    async function trial(name: Trial['task'], checks: Check[]): Promise<Trial[]> {
      const task = { name: 'case', prompt, checks };
      const { baselines } = resolveTask(task, recording, rules);
      const misgraded = [];
      for (const [index, { name, right }] of states.entries())
        if ((await gradeAttempt(environment, task, attempts[index]!, baselines)).passed !== right) misgraded.push(name);
      try {
        const { result } = await auditTask(environment, { capture, task });
        const findings = result.findings.map(sayFinding);
        const about = name === 'too strict' ? JSON.stringify(checks.at(-1)) : misgraded.join(', ');
        return [{ task: name, sound: !about, about, findings, states: result.states.length }];
      } catch (error) {
        if (error instanceof Refusal) return [];
        throw error;
      }
    }

    const [draft, raw] = [
      await draftTask(environment, recording, { prompt }),
      await draftTask(environment, recording, { prompt, view: 'raw' }),
    ];
    const full = [...draft.task.checks, ...draft.guards];
    const trials = await trial('full', full);
    if (older) {
      const [made, file] = [path.join(scratch, 'older'), path.join(scratch, 'older.json')];
      const named = documents.flatMap((document) => ['--document', document]);
      spawnSync(older, ['import', made, '--seed', seed, '--end', end, '--app', ...[app].flat(), ...named]);
      spawnSync(older, ['describe', made, '--prompt', prompt, '--write-task', file]);
      const checks = fs.existsSync(file)
        ? (JSON.parse(fs.readFileSync(file, 'utf8')) as { checks: Check[] }).checks
        : [];
      return [...trials, ...(checks.length ? await trial('older', checks) : [])];
    }
    for (const candidates of trials[0]?.sound ? await tooStrictChecks(recording, rules, draft) : []) {
      const before = trials.length;
      for (const check of candidates)
        if (trials.length === before) trials.push(...(await trial('too strict', [...full, check])));
    }
    return [
      ...trials,
      ...(await trial('unguarded', draft.task.checks)),
      ...(await trial('raw', [...raw.task.checks, ...raw.guards])),
    ];
  });
}

/** For each way of being too strict, the checks to try until the export takes one. */
async function tooStrictChecks(
  recording: CaptureRecording,
  rules: RuleBook,
  { drafted }: DraftedTask,
): Promise<Check[][]> {
  const equals = (file: string, pointer: string, value: unknown) => ({
    id: 'strict',
    kind: 'value_equals',
    file,
    pointer,
    value,
  });
  const noted = (wanted: (note: string) => boolean) =>
    drafted.flatMap(({ path, sifted }) =>
      sifted.noise
        .filter(({ noise, after, step }) => wanted(noise!.note) && typeof after === 'string' && !step.byPosition)
        .map(({ pointer, after }) => equals(path, pointer, after)),
    );
  const derived: Check[] = [];
  for (const { path } of drafted) {
    const [was, is] = await Promise.all(
      [recording.seed, recording.demonstration].map(async (state) =>
        wholeView(await state.withRules(rules).content(path)),
      ),
    );
    if (!was || !is) continue;
    const meaning = new Meaning(is.rules);
    for (const one of compareTrees(
      was.view.root,
      is.view.root,
      is.rules.filter(({ rule }) => rule !== 'derived'),
    )) {
      if (one.kind !== 'value' || one.is === undefined || !meaning.isDerived(one.after, one.field)) continue;
      derived.push({
        ...equals(path, pointerToField(pointerTo(one.after, meaning), one.field), one.is),
        view: 'content',
      });
    }
  }
  return [derived, noted((note) => note === 'renumbered'), noted((note) => note !== 'renumbered')].map((checks) =>
    checks.slice(0, 5),
  );
}
