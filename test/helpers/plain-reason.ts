import type { CheckResult } from '../../src/kernel/index.js';

const MOST_CHARACTERS = 700;

/** What belongs in `detail`, or nowhere. */
const JARGON: Record<string, RegExp> = {
  'a pointer': /\/(root|children|attributes|entries)\/|\[(name|@[\w:-]+)=/,
  'a hash': /\b(?=[0-9]*[a-f])[0-9a-f]{16,}\b/,
  'an except entry': /add to except|"pointer"/,
  'stored JSON': /\{"|\[object /,
  'a term of the checks': /given parts?\b|\bmembers? (is|are|that|there)\b|content view|must name one/,
  'a count of nothing': /found 0\b(?!\.)/,
  'a padded number': /\.[0-9]*0{8}\b/,
  'a gap': /\bundefined\b|\bNaN\b/,
};

/** Why a failure's reason would not do for a task's author. It must say where, in the application's terms. */
export function faultsOfReason({ reason }: CheckResult): string[] {
  return [
    ...Object.entries(JARGON).flatMap(([what, pattern]) => (pattern.test(reason) ? `has ${what}` : [])),
    ...(/\w\.\w|\w\/\w/.test(reason) ? [] : ['names no file']),
    ...(reason.length > MOST_CHARACTERS ? ['is too long'] : []),
  ].map((fault) => `${fault}: ${reason}`);
}
