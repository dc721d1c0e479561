// A stored task names values as the content view showed them when it was written. Rules that rea has since come to
// find by itself may show them otherwise, such as a key by the name of its record.
import type { CaptureRecording } from '../../capture/open-recording.js';
import type { Recording } from '../../capture/recording.js';
import { Refusal, type ContentRule, type Environment, type RuleBook, type Task } from '../../kernel/index.js';
import { resolveTask, type ResolvedTask } from './resolve-task.js';
import { validateTask, type ValidTask } from './validate-task.js';

export interface FittedTask {
  rules: RuleBook;
  resolved: ResolvedTask;
  valid: ValidTask;
  keepsEarlierRules: boolean;
}

export const EARLIER_VIEW =
  'The task names values as they are stored, so it is graded without the rules that now show them otherwise. ' +
  'A new draft may accept more right solutions: `rea describe CAPTURE --write-task FILE`.';

/** Validates under today's rules, then under those that the task may have been written for. The first refusal stands. */
export async function fitTask(
  environment: Environment,
  task: Task,
  recording: CaptureRecording,
  today: RuleBook,
  stored?: RuleBook,
): Promise<FittedTask> {
  const under = async (rules: RuleBook): Promise<FittedTask> => {
    const resolved = resolveTask(task, recording, rules);
    const valid = await validateTask(environment, resolved, recording);
    return { rules, resolved, valid, keepsEarlierRules: rules !== today };
  };
  try {
    return await under(today);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    const files = stored?.files ?? withStoredValues(today.files, recording);
    if (JSON.stringify(files) === JSON.stringify(today.files)) throw refusal;
    return under({ ...today, files }).catch((error: unknown) => {
      throw error instanceof Refusal ? refusal : error;
    });
  }
}

/** Without the rewriting that no profile asks for. A key that references now hold in the raw is guarded again. */
function withStoredValues(files: RuleBook['files'], { profile, others = [] }: Recording): RuleBook['files'] {
  const scopes = [profile, ...others.map((other) => other.profile)].flatMap((one) => one?.documents ?? []);
  const declared = new Set(scopes.flatMap(({ rules }) => rules));
  const kept = (rules: ContentRule[]): ContentRule[] => {
    // All else that is inferred for JSON speaks of its records by their new tags.
    if (rules.some((rule) => rule.rule === 'rename' && rule.evidence !== undefined && !declared.has(rule)))
      return rules.filter((rule) => declared.has(rule));
    const rewriting = rules.filter((rule) => !declared.has(rule) && ['refers', 'replace'].includes(rule.rule));
    const hidesKey = (rule: ContentRule): boolean =>
      rule.rule === 'derived' &&
      rewriting.some((one) => one.rule === 'refers' && one.to === rule.at && rule.fields?.includes(one.key));
    return rules.filter((rule) => !rewriting.includes(rule) && !(hidesKey(rule) && rule.evidence === undefined));
  };
  return Object.fromEntries(Object.entries(files).map(([path, rules]) => [path, kept(rules)]));
}
