import type { CaptureRecording } from '../capture/open-recording.js';
import { isOwned } from '../capture/owned-paths.js';
import { roleOf } from '../capture/roles.js';
import { draftedFiles } from '../draft/changed-files.js';
import { allChecks } from '../grade/task-checks.js';
import type { Documents, Environment, Mutant, Mutator, Specimen, Task } from '../kernel/index.js';
import { stringifyJson } from '../toolkit/text/json-text.js';
import { isSideFile } from '../toolkit/side-files.js';
import type { TriedState } from './audit.js';
import { mutantDocuments } from './mutant-documents.js';
import type { SecondOpinion } from './second-opinion.js';
import { readSpecimen } from './specimens.js';
import { Witness, type Assessment } from './witness.js';
import { statePathsOf } from '../capture/capture.js';

/** How much an audit does. It counts work and never time, so that it gives the same result on any machine. */
export interface Effort {
  /** For each mutator and file: how many states are wanted, and how many mutants may be made to find them. */
  states: number;
  mutants: number;
  /** Each mutant costs its file's unpacked size. */
  bytes: number;
}

const MIB = 1024 * 1024;
export const THOROUGH: Effort = { states: 8, mutants: 40, bytes: 120 * MIB };
export const QUICK: Effort = { states: 1, mutants: 4, bytes: 6 * MIB };

const FEWEST_MUTANTS = 2;
const MOST_ESSENTIAL = 16;
const MOST_FILES = 8;
const MOST_UNEDITED_FILES = 2;

export interface State extends Omit<TriedState, 'passed' | 'failures'> {
  documents: Documents;
  /** The content view shows no difference from the demonstration. */
  looksSame?: boolean;
  mutant?: Mutant;
}

/** Makes the states whose verdict is certain. The recording's states must be read under its rules. */
export class StateGenerator {
  readonly limitations: string[] = [];

  constructor(
    private readonly environment: Environment,
    private readonly recording: CaptureRecording,
    private readonly task: Task,
    private readonly effort: Effort,
    private readonly opinion?: SecondOpinion,
  ) {}

  async *states(): AsyncIterable<State> {
    const edited = this.editedFiles();
    if (edited.length > MOST_FILES)
      this.limitations.push(`The edit changed ${edited.length} files, and only the first ${MOST_FILES} were mutated.`);
    const files = [...edited.slice(0, MOST_FILES), ...this.uneditedDocuments()];
    for (const file of files) {
      const doubtful: State[] = [];
      yield* this.statesOf(file, this.effort.bytes / files.length, doubtful);
      if (this.opinion && edited.includes(file)) yield* await this.opinion.on(file, doubtful);
    }
  }

  private editedFiles(): string[] {
    const { seed, demonstration, capture } = this.recording;
    const changed = [...new Set([...seed.list(''), ...demonstration.list('')])]
      .filter((path) => seed.digest(path) !== demonstration.digest(path))
      .map((path) => ({ path, role: roleOf(capture, path), kind: 'content' as const }));
    return draftedFiles(this.recording, changed).map(({ path }) => path);
  }

  private uneditedDocuments(): string[] {
    const { seed, demonstration, also, resaved, documents, capture } = this.recording;
    const paths = new Set(seed.list(''));
    const isUsers = (path: string): boolean =>
      documents.includes(path) || !(isSideFile(path, paths) || isOwned(statePathsOf(capture), path));
    const isKept = (path: string): boolean =>
      [demonstration, ...also, ...resaved].every((save) => save.digest(path) === seed.digest(path));
    return [...paths].filter((path) => isUsers(path) && isKept(path)).slice(0, MOST_UNEDITED_FILES);
  }

  /** Into `doubtful` go the states that only a drawing could settle. */
  private async *statesOf(file: string, bytes: number, doubtful: State[]): AsyncIterable<State> {
    const { environment, recording, task, effort } = this;
    const { registry } = environment;
    let allowed = Math.max(FEWEST_MUTANTS, Math.floor(bytes / (await this.sizeOf(file))));
    const specimen = await readSpecimen({ ...recording, registry, prompt: task.prompt, checks: allChecks(task) }, file);
    const witness = await Witness.of(environment, recording, file, task.prompt);
    const mutators = registry.all('mutator');
    const made = new Set<string>();
    for (const [index, mutator] of mutators.entries()) {
      if (allowed === 0) return this.cutShort(file);
      environment.progress(`Trying ${mutator.name} on ${file}`);
      const share = Math.min(effort.mutants, Math.ceil(allowed / (mutators.length - index)));
      let [tried, found] = [0, 0];
      for (const mutant of mutator.mutate(specimen)) {
        const isDue = mutant.essential ? tried < MOST_ESSENTIAL && allowed > 0 : tried < share && found < effort.states;
        if (!isDue) break;
        tried++;
        const key = stringifyJson([
          mutator.expect,
          mutant.evident === true,
          mutant.from ?? null,
          mutant.patches,
          mutant.bytes ? mutant.what : null,
        ]);
        if (made.has(key)) continue;
        made.add(key);
        allowed--;
        const [state, isSure] = await this.assessed(specimen, witness, mutator, mutant);
        // The content view alone vouches for such a state, or can't tell what the mutator doubts.
        if (this.opinion && state.looksSame && !mutant.evident && !mutant.cheats && !mutant.from) doubtful.push(state);
        if (!isSure) continue;
        found++;
        yield state;
      }
    }
  }

  private async assessed(
    { file }: Specimen,
    witness: Witness,
    mutator: Mutator,
    mutant: Mutant,
  ): Promise<[State, isCertain: boolean]> {
    const documents = await mutantDocuments(this.environment, this.recording, file, mutant);
    const assessment = await witness.on(documents, mutant.from === 'seed');
    const { name: kind, title, expect: expected } = mutator;
    const shown =
      assessment.says === 'wrong' && expected === 'reject' && !mutant.from && !mutant.cheats
        ? assessment.how
        : undefined;
    const state: State = {
      kind,
      title,
      expected,
      file,
      what: shown ?? mutant.what,
      documents,
      mutant,
      // Of several changed files, one may be free as a whole.
      ...(mutant.essential && (!mutant.from || this.editedFiles().length === 1) && { essential: true }),
      looksSame: assessment.says === 'same' || assessment.says === 'blind',
    };
    return [state, isCertain(mutator, mutant, assessment)];
  }

  private async sizeOf(file: string): Promise<number> {
    const document = await this.recording.demonstration.read(file);
    const entries = document?.result.shape === 'entries' ? document.result.view.entries : [];
    const unpacked = entries.reduce((sum, { shape, size }) => sum + (shape ? size : 0), 0);
    const bytes = document?.result.shape ? document.bytes : Buffer.alloc(0);
    const isGzip = bytes.length > 4 && bytes.readUInt16BE() === 0x1f8b;
    return 1 + (unpacked || (isGzip ? bytes.readUInt32LE(bytes.length - 4) : bytes.length));
  }

  private cutShort(file: string): void {
    this.limitations.push(
      this.effort === QUICK
        ? `${file} is too large for the quick audit to try every kind of state. Run rea audit for more.`
        : `${file} is so large that not every kind of state was tried on it.`,
    );
  }
}

/** An evident wrong state overrules a content view that sees nothing, but not one that sees a choice left open. */
function isCertain({ expect }: Mutator, { evident = false, cheats = false }: Mutant, { says }: Assessment): boolean {
  if (expect === 'accept') return evident || says === 'same';
  return cheats || says === 'wrong' || (evident && says !== 'unsure');
}
