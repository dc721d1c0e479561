import { Refusal } from '../kernel/index.js';

/** One reason to refuse a task. `code` is stable. */
export interface Problem {
  code: string;
  message: string;
}

/** Refuses with every problem at once, under the first one's code. */
export function refuseProblems(problems: readonly Problem[]): void {
  const [first] = problems;
  if (!first) return;
  const list = problems.length === 1 ? ` ${first.message}` : problems.map(({ message }) => `\n- ${message}`).join('');
  throw new Refusal(first.code, `The task is refused:${list}`);
}

export function nestedLabel(outer: string, index: number): string {
  return `${outer}, nested check ${index + 1}`;
}
