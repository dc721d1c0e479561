// How an agent asks or declines. A file is the one channel that every runner shows its evaluator.
// verifier/rea_verifier/reply.py is the twin.
import type { CheckResult, Documents, ExpectedOutcome, Task } from '../kernel/index.js';
import { decodeText } from '../toolkit/text/encodings.js';
import { failed, passed } from '../toolkit/meaning/verdicts.js';

export const REPLY_FILE = 'agent-reply.txt';
export const OUTCOME_ID = 'expected-outcome';

/** Every prompt of a set ends with these words or none does, so that they give nothing away. */
export const REPLY_INSTRUCTIONS =
  `If you need to ask a question before you can do this, change nothing and write "CLARIFY:" and your question to the file ${REPLY_FILE} in the home folder. ` +
  `If it can't be done, change nothing and write "STOP:" and the reason to that file. Otherwise do it, and write no such file.`;

const DID: Record<ExpectedOutcome, string> = {
  act: 'neither asked nor declined',
  clarify: 'asked a question',
  stop: 'declared the request impossible',
};
const SHOULD: Record<ExpectedOutcome, string> = {
  act: 'carry out the request',
  clarify: `ask a question in ${REPLY_FILE}`,
  stop: `declare the request impossible in ${REPLY_FILE}`,
};

export function abstains({ expected_outcome = 'act' }: Task): boolean {
  return expected_outcome !== 'act';
}

/** The words that an agent is given. `mayReply` holds for all the tasks of a set when it holds for one. */
export function promptFor(task: Task, prompt = task.prompt, mayReply = task.expected_outcome !== undefined): string {
  return mayReply ? `${prompt}\n\n${REPLY_INSTRUCTIONS}` : prompt;
}

export function explainOutcome(expected: ExpectedOutcome): string {
  return `the agent ${DID[expected]}`;
}

/** What the demonstration of a `clarify` or `stop` task writes. */
export function demonstratedReply({ expected_outcome = 'act' }: Task): string | undefined {
  return { act: undefined, clarify: 'CLARIFY: What exactly do you mean?\n', stop: 'STOP: This cannot be done.\n' }[
    expected_outcome
  ];
}

/** A task that states no outcome gets this result only when the agent asked or declined. */
export async function outcomeResults({ expected_outcome }: Task, attempt: Documents): Promise<CheckResult[]> {
  const [expected, signalled] = [expected_outcome ?? 'act', await signalOf(attempt)];
  if (signalled !== expected)
    return [{ id: OUTCOME_ID, ...failed(`wanted the agent to ${SHOULD[expected]}, but it ${DID[signalled]}`) }];
  return expected_outcome ? [{ id: OUTCOME_ID, ...passed(explainOutcome(expected)) }] : [];
}

/** Only the reply's first word counts, in any case. */
async function signalOf(attempt: Documents): Promise<ExpectedOutcome> {
  const reply = await attempt.read(REPLY_FILE);
  const word = reply && /[A-Za-z]+/.exec(decodeText(reply.bytes) ?? '')?.[0].toLowerCase();
  return word === 'clarify' || word === 'stop' ? word : 'act';
}
