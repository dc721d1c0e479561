// "wanted 1.85 at /root/children/[name=sheet][@name=Prices]/…" reads better as "wanted 1.85 at Prices!B2".
import type { Check, Element, Grading, Place, Pointer, Verdict } from '../kernel/index.js';
import { Meaning } from '../toolkit/meaning/comparison/meaning.js';
import { isDigest, sayField, sayMember, sayPlace, tidyNumbers } from '../toolkit/meaning/comparison/wording.js';
import { CHILDREN, locate } from '../toolkit/meaning/members/locate.js';
import { sayMatching } from '../toolkit/meaning/members/wording.js';
import { childPlaces, fieldOf, TEXT } from '../toolkit/tree/places.js';
import { extendPointer, parsePointer, parseSelector, selectMembers } from '../toolkit/tree/pointers/index.js';
import { sayPointer } from '../toolkit/tree/pointers/wording.js';

const OTHERS_NAMED = 3;

/** A failure in the words of the document's user. What its kind said moves to `detail`. */
export async function withPlainReason(verdict: Verdict, check: Check, grading: Grading): Promise<Verdict> {
  const { file, pointer, view, kind, guard } = check;
  const { attempt, seed } = grading;
  // The raw checks have a twin in Python, whose results must be the same.
  const readsContent = view === 'content' || kind === 'matches_demonstration' || 'sheet' in check;
  if (verdict.passed || !readsContent) return verdict;
  const content = await attempt.content(file);
  const saying = (reason: string): Verdict =>
    reason === verdict.reason ? verdict : { ...verdict, reason, detail: verdict.detail ?? verdict.reason };
  // What was wanted in a file that is lost or unreadable is beside the point, and each check would say it again.
  const lost = content
    ? 'error' in content && `${file} could not be read: ${content.error.cause}`
    : `${file} does not exist`;
  if (lost && verdict.reason.endsWith(lost)) return saying(lost);
  if (!content || 'error' in content || !verdict.decided) return verdict;
  let reason = verdict.reason;
  if (typeof pointer === 'string' && (reason.includes(pointer) || reason.includes(`, but in ${file}, /`)))
    reason = withoutPointer(reason, { ...check, pointer }, content.view.root, new Meaning(content.rules));
  const unchanged = `${file} is unchanged`;
  if (!guard && attempt.digest(file) === seed.digest(file) && reason !== unchanged)
    reason = `${unchanged}; ${reason.replace(`in ${file}, `, '').replace(`in ${file} that`, 'that').replace(` in ${file},`, ',')}`;
  return saying(reason);
}

function withoutPointer(reason: string, check: Check & { pointer: Pointer }, root: Element, meaning: Meaning): string {
  const { file, pointer } = check;
  const found = locate(root, pointer);
  const [wish = ''] = reason.split(`, but in ${file}, `);
  if (!found) {
    const { place, lack } = whereItEnds(root, pointer, meaning);
    const isRename =
      typeof check.value === 'string' &&
      lack.includes(`no ${place.replace(/^\S+ of /, '')}`) &&
      place.endsWith(JSON.stringify(check.value));
    return wish === reason || isRename
      ? `in ${file}, ${lack}`
      : `${wish.split(pointer).join(place)} in ${file}, but ${lack}`;
  }
  const field = found.field === CHILDREN ? undefined : found.field;
  const place = sayField(found.place, field ?? TEXT, meaning);
  const value = field === undefined ? undefined : fieldOf(found.place.element, field);
  if (field === undefined && reason.startsWith('wanted nothing at '))
    return `in ${file}, ${sayMember(found.place, meaning)} should be gone, but is still there`;
  if (isDigest(check.value) || isDigest(value)) return `in ${file}, ${place} differs from what is wanted`;
  const said = wish === reason ? reason : `${wish} in ${file}, but it is not set`;
  return tidyNumbers(
    said
      .replace(/ \(within 0\.000\d*\)/, '')
      .split(pointer)
      .join(place),
  );
}

/** For a pointer that names nothing: what it would have named, and what is there at the step where it fails. */
function whereItEnds(root: Element, pointer: Pointer, meaning: Meaning): { place: string; lack: string } {
  const [, ...segments] = parsePointer(pointer) ?? [];
  const steps = segments.filter((_, index) => index % 2 === 1);
  const sayStep = (step = ''): string => (parseSelector(step) ? sayMatching(step) : `part ${Number(step) + 1}`);
  const [field, last] = segments.at(-2) === 'attributes' ? [steps.at(-1), steps.at(-2)] : [undefined, steps.at(-1)];
  const place =
    last === undefined ? sayPointer(pointer) : (field && field !== 'value' ? `${field} of ` : '') + sayStep(last);
  let [reached, holder]: [Pointer, Place | undefined] = ['/root', locate(root, '/root')?.place];
  for (const step of steps) {
    const next = locate(root, (reached = extendPointer(reached, 'children', step)))?.place;
    if (!next && holder) return { place, lack: sayLack(holder, step, sayStep(step), meaning) };
    holder = next;
  }
  return { place, lack: 'it is not there' };
}

function sayLack(holder: Place, step: string, what: string, meaning: Meaning): string {
  const [where, selector] = [sayPlace(holder, meaning), parseSelector(step) ?? []];
  const count = selector.length > 0 ? selectMembers(holder.element.children, selector).length : 0;
  if (count > 1) return `${where} has ${what} ${count} times`;
  const tag = selector.find(({ on, key }) => on === 'field' && key === 'name')?.value;
  const others = childPlaces(holder).filter(({ element }) => element.name === tag);
  if (others.length === 0 || others.length > OTHERS_NAMED) return `${where} has no ${what}`;
  const names = others.map((one) => sayPlace(one, meaning).replace(`${where} > `, ''));
  return `${where} has no ${what}, only ${names.join(', ')}`;
}
