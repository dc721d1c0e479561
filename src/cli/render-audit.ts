import { byMend, sayFinding, type Finding, type Mend } from '../audit/audit.js';
import { stringifyJson } from '../toolkit/text/json-text.js';
import type { AuditResult } from '../workflows/audit.js';
import { counted, printable } from './wording.js';

const MOST_FOR_A_MEND = 3;

export function renderAudit({ task, findings, states, html }: AuditResult): string {
  const wrong = states.filter(({ expected }) => expected === 'reject').length;
  const tried = `${counted(states.length, 'state')} (${wrong} to reject, ${states.length - wrong} to accept)`;
  const causes = byMend(findings);
  const summary = findings.length
    ? `${counted(causes.length, 'finding')}, shown by ${counted(findings.length, 'state')}: the task ${task} was tried on ${tried}.`
    : `No findings: the task ${task} was tried on ${tried}.`;
  const paragraphs = causes.map((group) => renderGroup(group.findings, group.mend));
  return printable([...paragraphs, summary + (html === null ? '' : `\nWrote ${html}.`)].join('\n\n'));
}

function renderGroup(findings: Finding[], { advice, check, exception }: Mend): string {
  const shown = findings.slice(0, MOST_FOR_A_MEND).flatMap((finding) => {
    const [failure, ...others] = finding.failures;
    const too = others.length
      ? [`  ${counted(others.length, 'more check')} failed: ${others.map(({ id }) => id).join(', ')}`]
      : [];
    return [sayFinding(finding), ...(failure ? [`  ${failure.id}: ${failure.reason}`] : []), ...too];
  });
  const more = findings.length - MOST_FOR_A_MEND;
  const addition = check ?? exception;
  return [
    ...shown,
    ...(more > 0 ? [`And ${more} more that the same change mends.`] : []),
    `  Mend: ${advice}`,
    ...(addition ? [`    ${stringifyJson(addition)}`] : []),
  ].join('\n');
}
