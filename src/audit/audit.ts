import type { Check } from '../kernel/index.js';
import { stringifyJson } from '../toolkit/text/json-text.js';
import type { Exception } from '../toolkit/meaning/members/exception.js';
import { inTurn } from '../toolkit/tree/mutation/index.js';
import { remembered } from '../toolkit/remembering.js';

export type Expectation = 'accept' | 'reject';

/** A state that the task was tried on. */
export interface TriedState {
  /** The mutator that made it, or `also`, `resaved`, `right` or `wrong` for a real save. */
  kind: string;
  /** That kind in plain words. */
  title: string;
  expected: Expectation;
  /** The file that was changed; null for a real save. */
  file: string | null;
  /** How it differs from the demonstration, in plain words. */
  what: string;
  /** It leaves out the edit, or a part that the prompt states. */
  essential?: true;
  /** With `--render`: how the application draws it, beside the demonstration. That gave `expected`. */
  drawn?: 'same' | 'different';
  passed: boolean;
  /** The checks that it did not pass. */
  failures: { id: string; decided: boolean; reason: string }[];
}

/** What would give a state the right verdict. */
export interface Mend {
  advice: string;
  /** A check to add to the task. */
  check?: Check;
  /** An entry to add to a guard's `except`. */
  exception?: Exception;
}

export interface Finding extends TriedState {
  code: 'wrong_state_accepted' | 'right_state_rejected';
  mend: Mend;
  /** Findings that one change mends share this number, from 1. Reports show them as one. */
  cause: number;
}

export interface Audit {
  findings: Finding[];
  /** How many states of each kind were tried. */
  tried: Record<string, number>;
  states: TriedState[];
}

export function isMisgraded({ expected, passed }: TriedState): boolean {
  return passed !== (expected === 'accept');
}

/** One change often mends many findings, so reports show them together. */
export function byMend(findings: readonly Finding[]): { mend: Mend; findings: Finding[] }[] {
  const groups = new Map<number, { mend: Mend; findings: Finding[] }>();
  for (const finding of findings)
    remembered(groups, finding.cause, () => ({ mend: finding.mend, findings: [] })).findings.push(finding);
  return [...groups.values()].map((group) => ({ ...group, findings: eachKindFirst(group.findings) }));
}

/** A mend that is only words may be said of several causes, which the kind of state then tells apart. */
export function causeOf({ kind, passed, file }: TriedState, mend: Mend): string {
  return stringifyJson([mend, passed && !mend.check ? [kind, file] : null]);
}

function eachKindFirst(findings: Finding[]): Finding[] {
  const kinds = [...new Set(findings.map(({ kind }) => kind))];
  return [...inTurn(kinds.map((kind) => findings.filter((finding) => finding.kind === kind)))];
}

export function sayFinding({ passed, title, file, what }: Finding): string {
  const verdict = passed ? 'Accepted, but wrong' : 'Rejected, but right';
  return `${verdict}. ${title}: ${file === null ? '' : `in ${file}, `}${what}`;
}
