import type { CaptureRecording } from '../capture/open-recording.js';
import { folderHome } from '../grade/documents/folder-home.js';
import { HomeDocuments } from '../grade/documents/home-documents.js';
import { gradeAttempt } from '../grade/grade-attempt.js';
import { abstains } from '../grade/reply.js';
import type { Environment, Outcome } from '../kernel/index.js';
import type { ResolvedTask } from '../bundle/tasks/resolve-task.js';
import { remembered } from '../toolkit/remembering.js';
import { causeOf, isMisgraded, type Audit, type Expectation, type TriedState } from './audit.js';
import { StateGenerator, type Effort, type State } from './generate-states.js';
import { Mender } from './mends.js';
import { SecondOpinion } from './second-opinion.js';

export interface AuditSettings {
  effort: Effort;
  /** Home folders with known verdicts. */
  right?: string[];
  wrong?: string[];
  /** Has the application draw the states that the content view can't tell from the demonstration. */
  render?: boolean;
}

const NO_EDIT_TO_MUTATE =
  'The task expects a question or a refusal, so there is no edit to make states from. Only --right and --wrong homes were tried.';

/** Grades real and generated states with a valid task, and says how to mend it for each wrong verdict. */
export async function runAudit(
  environment: Environment,
  opened: CaptureRecording,
  { task, baselines }: ResolvedTask,
  { effort, right = [], wrong = [], render = false }: AuditSettings,
): Promise<Outcome<Audit>> {
  const { rules } = baselines.seed;
  const recording = {
    ...opened,
    ...baselines,
    also: opened.also.map((save) => save.withRules(rules)),
    resaved: opened.resaved.map((save) => save.withRules(rules)),
  };
  const opinion = render ? new SecondOpinion(environment, recording) : undefined;
  const generator = new StateGenerator(environment, recording, task, effort, opinion);
  const open = (home: string): HomeDocuments =>
    new HomeDocuments(environment, folderHome(home, environment.limits), rules);
  async function* states(): AsyncIterable<State> {
    for (const home of right) yield realState('right', 'An attempt known to be right', 'accept', home, open(home));
    for (const home of wrong) yield realState('wrong', 'An attempt known to be wrong', 'reject', home, open(home));
    if (abstains(task)) return;
    for (const [index, save] of recording.also.entries())
      yield realState('also', 'Another recorded solution', 'accept', `--also save ${index + 1}`, save);
    for (const [index, save] of recording.resaved.entries())
      yield realState('resaved', 'A recorded save with no edit', 'reject', `--resaved save ${index + 1}`, save);
    yield* generator.states();
  }

  const mender = new Mender(environment, opened, baselines, task);
  const audit: Audit = { findings: [], tried: {}, states: [] };
  const causes = new Map<string, number>();
  for await (const state of states()) {
    const { kind, title, expected, file, what, essential, drawn } = state;
    const { passed, results } = await gradeAttempt(environment, task, state.documents, baselines);
    const failures = results.flatMap(({ passed, id, decided, reason }) => (passed ? [] : [{ id, decided, reason }]));
    const tried: TriedState = {
      kind,
      title,
      expected,
      file,
      what,
      ...(essential && { essential }),
      ...(drawn && { drawn }),
      passed,
      failures,
    };
    audit.states.push(tried);
    audit.tried[kind] = (audit.tried[kind] ?? 0) + 1;
    if (!isMisgraded(tried)) continue;
    const code = passed ? 'wrong_state_accepted' : 'right_state_rejected';
    const mend = await mender.mend(state, tried);
    audit.findings.push({
      code,
      ...tried,
      mend,
      cause: remembered(causes, causeOf(tried, mend), () => causes.size + 1),
    });
  }
  return {
    result: audit,
    limitations: abstains(task) ? [NO_EDIT_TO_MUTATE] : [...generator.limitations, ...(opinion?.limitations ?? [])],
  };
}

function realState(kind: string, title: string, expected: Expectation, what: string, documents: HomeDocuments): State {
  return { kind, title, expected, file: null, what, documents };
}
