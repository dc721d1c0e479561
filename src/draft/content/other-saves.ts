import type {
  Check,
  DraftContext,
  Element,
  Exception,
  JsonObject,
  SetAside,
  TreeDifference,
} from '../../kernel/index.js';
import type { RuledEdit } from '../../toolkit/drafting/edit.js';
import { exceptionsFor, mergeExceptions } from '../../toolkit/drafting/exceptions.js';
import { wholeView } from '../../toolkit/drafting/saved-trees.js';
import { comparePlaces } from '../../toolkit/meaning/comparison/compare-trees.js';
import { Allowances } from '../../toolkit/meaning/guarding/allowances.js';
import { isAppearance } from '../../toolkit/meaning/guarding/appearance.js';
import { DamageFinder } from '../../toolkit/meaning/guarding/damage.js';
import { locate } from '../../toolkit/meaning/members/locate.js';
import { firstUnmet, meetsValue, type PartialElement } from '../../toolkit/meaning/members/matching.js';
import { attribute, childElements, wholeText } from '../../toolkit/tree/elements.js';
import { keyOf, rootPlace } from '../../toolkit/tree/places.js';

export const VARIES = 'it differs between right saves';
const ON_ANY_SAVE = 'it changes when the seed is merely saved again';

/** The edit's differences that a save with no edit makes too. */
export function madeBySaving(edit: RuledEdit, resaved: Element[]): SetAside[] {
  const whereIs = (one: TreeDifference): string =>
    [
      one.kind,
      keyOf(one.before),
      one.kind === 'value' ? one.field : one.kind === 'removed' ? one.member.index : '',
    ].join();
  const saved = resaved.flatMap((tree) => comparePlaces(edit.seed, rootPlace(tree), edit.meaning));
  const places = new Set(saved.filter(({ kind }) => kind !== 'added').map(whereIs));
  const isAddedBySaving = (one: TreeDifference): boolean =>
    one.kind === 'added' &&
    saved.some(
      (other) =>
        other.kind === 'added' &&
        whereIs(other) === whereIs(one) &&
        other.member.element.name === one.member.element.name &&
        wholeText(other.member.element) === wholeText(one.member.element) &&
        !edit.prompt.holds(wholeText(one.member.element)) &&
        addsNoMore(one),
    );
  const addsNoMore = (one: TreeDifference): boolean =>
    edit.differences.filter((other) => whereIs(other) === whereIs(one)).length <=
    saved.filter((other) => whereIs(other) === whereIs(one)).length;
  return edit.differences
    .filter((one) => places.has(whereIs(one)) || isAddedBySaving(one))
    .map((difference) => ({ difference, reason: ON_ANY_SAVE }));
}

/** Whether a file's content view may hold what the application varies by itself. In a format that rea knows, all is the user's. */
export async function mayHoldNoise(
  file: string,
  { registry, demonstration }: Pick<DraftContext, 'registry' | 'demonstration'>,
): Promise<boolean> {
  const content = wholeView(await demonstration.content(file));
  return content !== undefined && registry.find('contentDecoder', content.decoder)?.generic === true;
}

/** Widens an `except` list for further saves. Where the view holds no noise, another right save frees only appearance. */
export function allowSaves(
  edit: RuledEdit,
  exceptions: Exception[],
  saves: { tree: Element; isResaved: boolean }[],
  holdsNoise: boolean,
): Exception[] {
  return saves.reduce((known, { tree, isResaved }) => {
    const finder = new DamageFinder(edit.seed.element, edit.meaning, new Allowances(edit.seed.element, known));
    const damage = finder.damageAmong(finder.changesIn(tree), finder.changesIn(edit.end.element));
    return mergeExceptions([
      ...known,
      ...damage
        .filter((one) => isResaved || holdsNoise || isAppearance(one, edit.meaning))
        .flatMap((one) => exceptionsFor(one, edit.meaning, isResaved ? ON_ANY_SAVE : VARIES)),
    ]);
  }, exceptions);
}

/** Looser forms of a check that another right save fails, the tightest first. */
export function loosenings(check: Check, save: Element): Check[] {
  if (check.kind !== 'member_count' || typeof check.matching !== 'object') return [];
  const { after, before, ...anywhere } = check;
  const partial = check.matching as PartialElement;
  const container = locate(save, check.pointer as string)?.place.element;
  const shared = (container ? childElements(container, partial.name) : []).map((member) => sharedWith(partial, member));
  const fullest = shared.sort((a, b) => JSON.stringify(b).length - JSON.stringify(a).length)[0] as
    JsonObject | undefined;
  return fullest ? [{ ...check, matching: fullest }, anywhere, { ...anywhere, matching: fullest }] : [];
}

/** What is left of a partly given member once all that `member` does otherwise is free. */
function sharedWith(partial: PartialElement, member: Element): PartialElement {
  if (firstUnmet(member, partial) === undefined) return partial;
  const { name, attributes = {}, text, children = [] } = partial;
  const kept = Object.entries(attributes).filter(([key, wanted]) => meetsValue(attribute(member, key), wanted));
  const held = childElements(member);
  const alike = children.flatMap((child, index) =>
    typeof child !== 'string' && held[index]?.name === child.name ? [sharedWith(child, held[index]!)] : [],
  );
  return {
    name,
    ...(kept.length && { attributes: Object.fromEntries(kept) }),
    ...(text !== undefined && firstUnmet(member, { text }) === undefined && { text }),
    ...(alike.length && { children: alike }),
  };
}
