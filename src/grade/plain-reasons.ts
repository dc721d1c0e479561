// "wanted 1.85 at /root/children/[name=sheet][@name=Prices]/…" reads better as "wanted 1.85 at Prices!B2".
import type { Check, Grading, Verdict } from '../kernel/index.js';
import { Meaning } from '../toolkit/meaning/comparison/meaning.js';
import { sayField } from '../toolkit/meaning/comparison/wording.js';
import { CHILDREN, locate } from '../toolkit/meaning/members/locate.js';
import { fieldOf, TEXT } from '../toolkit/tree/places.js';
import { sayPointer } from '../toolkit/tree/pointers/wording.js';

/** A failure on the content view in the words of the document's user. What its kind said moves to `detail`. */
export async function withPlainReason(verdict: Verdict, check: Check, { attempt, seed }: Grading): Promise<Verdict> {
  const { file, pointer } = check;
  if (verdict.passed || !verdict.decided || typeof pointer !== 'string') return verdict;
  if (check.view !== 'content' && check.kind !== 'matches_demonstration') return verdict;
  const content = await attempt.content(file);
  if (!content || 'error' in content) return verdict;

  const found = locate(content.view.root, pointer);
  const meaning = new Meaning(content.rules);
  const field = found?.field === CHILDREN ? undefined : found?.field;
  const place = found ? sayField(found.place, field ?? TEXT, meaning) : sayPointer(pointer);
  const isMissing = !found || (field !== undefined && fieldOf(found.place.element, field) === undefined);
  const [wish = ''] = verdict.reason.split(`, but in ${file}, `);
  const said = isMissing && wish !== verdict.reason ? `${wish} in ${file}, but it is not there` : verdict.reason;
  const isUnchanged = attempt.digest(file) === seed.digest(file);
  const reason = `${isUnchanged ? `${file} is unchanged; ` : ''}${said.split(pointer).join(place)}`;
  return reason === verdict.reason ? verdict : { ...verdict, reason, detail: verdict.detail ?? verdict.reason };
}
