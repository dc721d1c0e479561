import type { Baselines, Check, Task } from '../../kernel/index.js';
import { wholeView } from '../../toolkit/drafting/saved-trees.js';
import { Meaning } from '../../toolkit/meaning/comparison/meaning.js';
import { sayField, sayPlace } from '../../toolkit/meaning/comparison/wording.js';
import { CHILDREN, locate } from '../../toolkit/meaning/members/locate.js';
import { sayPointer } from '../../toolkit/tree/pointers/wording.js';

/** The task with each pointer replaced by what a user would call the place. It is for explaining, never for grading. */
export async function withPlainPointers({ task, baselines }: { task: Task; baselines: Baselines }): Promise<Task> {
  async function plain(check: Check): Promise<Check> {
    const { pointer, file, view } = check;
    if (Array.isArray(check.checks))
      return { ...check, checks: await Promise.all((check.checks as Check[]).map(plain)) };
    if (typeof pointer !== 'string') return check;
    for (const state of view === 'content' ? [baselines.demonstration, baselines.seed] : []) {
      const content = wholeView(await state.content(file));
      const found = content && locate(content.view.root, pointer);
      if (!found) continue;
      const [{ place, field }, meaning] = [found, new Meaning(content.rules)];
      return {
        ...check,
        pointer: field && field !== CHILDREN ? sayField(place, field, meaning) : sayPlace(place, meaning),
      };
    }
    return { ...check, pointer: sayPointer(pointer) };
  }
  const all = (checks: Check[]): Promise<Check[]> => Promise.all(checks.map(plain));
  const parts =
    task.parts && (await Promise.all(task.parts.map(async (part) => ({ ...part, checks: await all(part.checks) }))));
  return { ...task, checks: await all(task.checks), parts };
}
