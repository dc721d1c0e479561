import type { CaptureRecording } from '../capture/open-recording.js';
import { abstains } from '../grade/reply.js';
import { Refusal, type Environment, type Outcome } from '../kernel/index.js';
import type { ResolvedTask } from '../bundle/tasks/resolve-task.js';
import { byMend, sayFinding, type Finding } from './audit.js';
import { QUICK } from './generate-states.js';
import { runAudit } from './run-audit.js';

const MOST_SAID = 3;

/** The audit that an export runs. With `strict`, a finding is a refusal. */
export async function quickAudit(
  environment: Environment,
  recording: CaptureRecording,
  resolved: ResolvedTask | undefined,
  strict: boolean,
): Promise<Outcome<Finding[]>> {
  if (!resolved || abstains(resolved.task)) return { result: [], limitations: [] };
  const { result, limitations } = await runAudit(environment, recording, resolved, { effort: QUICK }).catch(
    (error: Error) => {
      if (strict) throw error;
      // The task is valid, and a fault in what only advises must not keep it from its author.
      const note = `The quick audit could not be finished (${error.message}). Run rea audit to see why.`;
      return { result: { findings: [] }, limitations: [note] };
    },
  );
  if (strict && result.findings.length > 0) {
    const lines = ['The task grades some states wrongly, and --strict refuses it.', ...warningsOf(result.findings)];
    throw new Refusal('audit_findings', lines.join('\n  '));
  }
  return { result: result.findings, limitations };
}

/** One line for each thing to mend. */
export function warningsOf(findings: readonly Finding[]): string[] {
  const lines = byMend(findings).flatMap((group) => group.findings.slice(0, 1).map(sayFinding));
  return lines.length ? [...lines, 'Run rea audit with this capture and task to see how to mend it.'] : [];
}

/** A stored or hand-written task is its author's to judge, and gets a warning. rea does not hand out such a draft of its own. */
export function refuseUnprovenDraft(findings: readonly Finding[]): void {
  const holes = findings.filter(({ essential }) => essential);
  if (holes.length === 0) return;
  const lines = [
    'The draft would pass an attempt that leaves out what the prompt asks for.',
    ...holes.slice(0, MOST_SAID).map(sayFinding),
    'Run rea describe with --prompt, add a check for that to its task, and export it with --task. rea audit suggests one.',
  ];
  throw new Refusal('unproven_draft', lines.join('\n  '));
}
