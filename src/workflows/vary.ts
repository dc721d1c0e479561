import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { bundleLimitations, openBundle, taskOf, type Bundle } from '../bundle/open-bundle.js';
import { applicationsOf } from '../capture/capture.js';
import { openRecording } from '../capture/open-recording.js';
import { requireDesktop } from '../desktop/desktop.js';
import { scanHome } from '../desktop/home-scan.js';
import type { RecordedInput } from '../desktop/input/recorded.js';
import { asLiveError, type LiveOptions } from '../desktop/live-options.js';
import { requireApplication } from '../desktop/running-application.js';
import { ReaError, Refusal, type Environment, type Outcome, type Task } from '../kernel/index.js';
import { inJobs } from '../run/jobs.js';
import { STARTS_PER_RUN } from '../run/run-many.js';
import { isFailedStart } from '../run/run-once.js';
import { inputOf } from '../run/solvers/replayed-input.js';
import { replayVariant, type VariantPlan } from '../run/variants/replay-variant.js';
import { findTyped, retyped, typedSwaps, type Typing } from '../run/variants/typed-values.js';
import type { Row } from '../run/variants/values-file.js';
import { study, variantTask, type Studied, type Variant } from '../run/variants/variant-task.js';
import { sha256 } from '../toolkit/hashes.js';
import { exportBundle } from './export.js';

const LONGEST_NAME = 64;

export interface VaryOptions extends Pick<LiveOptions, 'windowTimeoutSeconds' | 'signal'> {
  bundle: string;
  /** Where each variant's bundle goes. Those already there are kept. */
  folder: string;
  /** A CSV file: the values as the prompt gives them, then a row for each variant. */
  values: string;
  /** How many variants are made at once. */
  jobs?: number;
}

export interface VariantResult {
  /** Its row of the file, counting the header. */
  row: number;
  values: string[];
  /** `kept` was written by an earlier call. */
  status: 'written' | 'kept' | 'refused';
  bundle: string | null;
  seconds: number;
  error?: { code: string; message: string };
}

export interface VaryResult {
  folder: string;
  header: string[];
  variants: VariantResult[];
}

interface Original extends Studied {
  bundle: Bundle;
  task: Task;
  input: RecordedInput;
  header: string[];
  typing: Typing;
}

/** Makes a bundle for each row of values, by replaying the recorded input with them in the real application. */
export async function varyBundle(outer: Environment, options: VaryOptions): Promise<Outcome<VaryResult>> {
  const bundle = openBundle(outer, options.bundle);
  const environment = { ...outer, limits: bundle.manifest.limits, progress: () => undefined };
  const [task, input] = [taskOf(bundle), inputOf(bundle)];
  const { header, rows } = (await import('../run/variants/values-file.js')).readValues(
    options.values,
    task.prompt.normalize(),
  );
  const typing = findTyped(input.steps, header);
  refuseUntyped(header, typing, rows);
  refuseMissingProfile(bundle);
  if (fs.existsSync(options.folder) && !fs.statSync(options.folder).isDirectory())
    throw new Refusal('output_exists', `${options.folder} is not a folder. Name a new folder, or one of variants.`);
  applicationsOf(bundle.manifest).forEach(requireApplication);
  await requireDesktop(true);

  const noProfiles = bundle.manifest.no_profiles;
  const recording = noProfiles ? { ...bundle.recording, profile: undefined, others: undefined } : bundle.recording;
  const original = { ...(await study(environment, recording, task.prompt)), bundle, task, input, header, typing };
  const names = rows.map((row) => nameOf(task, row));
  const variants: VariantResult[] = [];
  const notes = new Map<string, number[]>();
  const makeRow = async (index: number, signal: AbortSignal): Promise<void> => {
    const [row, name] = [rows[index] as Row, names[index] as string];
    const twin = rows[names.indexOf(name)];
    const fault = row.fault ?? (twin === row ? undefined : `It repeats row ${twin?.number}.`);
    const { result, limitations } = await timed(row, () =>
      makeVariant(environment, original, { ...row, fault }, name, { ...options, signal }),
    );
    variants.push(result);
    for (const note of limitations) notes.set(note, [...(notes.get(note) ?? []), row.number]);
    outer.progress(
      `${variants.length} of ${rows.length}: row ${row.number} ${result.error ? `is refused. ${result.error.message}` : `is ${result.status}.`}`,
    );
  };
  outer.progress(`Making ${rows.length} variants of ${task.name}.`);
  await inJobs(rows.length, options.jobs ?? 1, options.signal, makeRow).catch((thrown: unknown) => {
    const error = asLiveError(thrown, options.signal);
    if (!(error instanceof ReaError)) throw error;
    throw new ReaError(
      error.code,
      `${error.message}\nRun the same command again to go on from here.`,
      error.exitStatus,
    );
  });
  const about = (numbers: number[]): string =>
    numbers.length === rows.length
      ? 'Every row'
      : `Row${numbers.length > 1 ? 's' : ''} ${numbers.sort((a, b) => a - b).join(', ')}`;
  return {
    result: { folder: options.folder, header, variants: variants.sort((a, b) => a.row - b.row) },
    limitations: [...bundleLimitations(bundle), ...[...notes].map(([note, numbers]) => `${about(numbers)}: ${note}`)],
  };
}

type Made = Outcome<Pick<VariantResult, 'status' | 'bundle'>>;

/** What is wrong with one row is its result. What would stop every row is thrown. */
async function timed({ number: row, values }: Row, make: () => Promise<Made>): Promise<Outcome<VariantResult>> {
  const startedAt = performance.now();
  const seconds = (): number => Math.round((performance.now() - startedAt) / 100) / 10;
  try {
    const { result, limitations } = await make();
    return { result: { row, values, ...result, seconds: seconds() }, limitations };
  } catch (error) {
    const isOwn =
      error instanceof Refusal || (error instanceof ReaError && /^(replay|resave)_failed$/.test(error.code));
    if (!isOwn) throw error;
    const { code, message } = error;
    return {
      result: { row, values, status: 'refused', bundle: null, seconds: seconds(), error: { code, message } },
      limitations: [],
    };
  }
}

async function makeVariant(
  environment: Environment,
  original: Original,
  row: Row,
  name: string,
  options: VaryOptions,
): Promise<Made> {
  if (row.fault) throw new Refusal('bad_row', row.fault);
  const target = path.join(options.folder, name);
  if (fs.existsSync(target)) return { result: { status: 'kept', bundle: target }, limitations: [] };
  const { bundle, header, typing, input } = original;
  const swaps = header.map((from, index) => ({ from, to: row.values[index] ?? from }));
  const untyped = swaps
    .filter(({ from, to }, index) => !typing.spellings[index] && (from !== to || row.seed))
    .map(({ to }) => to);
  if (untyped.length > 0 && !row.seed)
    throw new Refusal(
      'bad_row',
      `${JSON.stringify(untyped[0])} would never be typed, so the row needs a seed that holds it.`,
    );
  const variant: Variant = { name, swaps, typed: typedSwaps(typing, swaps), untyped, hasOwnSeed: !!row.seed };
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'rea-variant-'));
  try {
    const capture = path.join(scratch, 'capture');
    const steps = retyped(typing.steps, variant.typed);
    await replayUntilStarted(environment, { ...options, bundle, seed: row.seed, input: { ...input, steps } }, capture);
    const noProfiles = bundle.manifest.no_profiles;
    const made = await variantTask(environment, original, variant, openRecording(environment, capture, { noProfiles }));
    const { result } = await exportBundle(environment, { capture, bundle: target, task: made.result, noProfiles });
    const findings =
      result.findings.length > 0 ? ['The quick audit has findings. Run `rea audit` on its rea/capture.'] : [];
    return { result: { status: 'written', bundle: target }, limitations: [...made.limitations, ...findings] };
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

async function replayUntilStarted(environment: Environment, plan: VariantPlan, capture: string): Promise<void> {
  for (let start = 1; ; start++) {
    try {
      return await replayVariant(environment, plan, capture);
    } catch (error) {
      if (!isFailedStart(error) || start === STARTS_PER_RUN) throw error;
    }
  }
}

/** It depends on the values and not on the row's place, so that rows can be added or sorted between two calls. */
function nameOf({ name, prompt }: Task, { values, seed }: Row): string {
  const seedFiles = seed
    ? [...scanHome(seed).files.keys()].map((file) => [file, sha256(fs.readFileSync(path.join(seed, file)))])
    : [];
  const hash = sha256(JSON.stringify([prompt, values, seedFiles])).slice(0, 6);
  const words =
    [name, ...values]
      .join('-')
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return `${words
    .join('-')
    .slice(0, LONGEST_NAME - hash.length - 1)
    .replace(/-$/, '')}-${hash}`;
}

function refuseUntyped(header: string[], { spellings, steps }: Typing, rows: Row[]): void {
  const untyped = header.find((_, index) => !spellings[index]);
  if (untyped === undefined || rows.some(({ seed }) => seed)) return;
  const typed = steps.flatMap((step) => (step.action === 'type' ? [JSON.stringify(step.text)] : []));
  throw new Refusal(
    'value_not_typed',
    `${JSON.stringify(untyped)} was never typed, so a replay can't change it. The recording typed ${typed.join(', ') || 'nothing'}. Leave that column out, or record the task again and type the value.`,
  );
}

function refuseMissingProfile({ folder, manifest, recording }: Bundle): void {
  const known = [recording, ...(recording.others ?? [])];
  const lacking = [manifest.profile, ...(manifest.other_profiles ?? [])].find(
    (kept, index) => kept && !known[index]?.profile,
  );
  if (lacking)
    throw new Refusal(
      'unknown_profile',
      `${folder} was drafted with the profile "${lacking.name}". Load it with --profile.`,
    );
}
