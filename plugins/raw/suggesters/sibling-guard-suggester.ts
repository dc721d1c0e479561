// The check reads one task's work, so the work of the tasks beside it is guarded at its seed value.
import type {
  Check,
  Element,
  Json,
  NamedMember,
  Pointer,
  Step,
  Suggester,
  SuggestionContext,
} from '../../../src/kernel/index.js';
import { childElements, wholeText } from '../../../src/toolkit/tree/elements.js';
import { isJsonObject } from '../../../src/toolkit/tree/json-values.js';
import { isGeneratedId, rankedAttributes } from '../../../src/toolkit/tree/naming/index.js';
import { holdsStampedDate } from '../../../src/toolkit/meaning/noise/index.js';
import { buildPointer, formatSelector, resolvePointer } from '../../../src/toolkit/tree/pointers/index.js';
import { stepsUp } from '../../../src/toolkit/tree/steps.js';
import { fieldCheck } from './shared/text-checks.js';
import { LONGEST_TEXT, valueCheck } from './shared/value-checks.js';

const SIBLINGS_PER_CHECK = 2;
/** How many siblings are asked whether a field varies. */
const SIBLINGS_ASKED = 20;

/** A value that each member of a list may hold, by its pointer from the member. */
interface Field {
  below: Pointer;
  isText: boolean;
}

export const siblingGuardSuggester: Suggester = {
  name: 'sibling-guard',
  guards: true,
  *suggest({ path }, context) {
    for (const { check, step } of context.earlier.filter(({ check }) => !check.guard)) {
      if (check.kind !== 'value_equals' && check.kind !== 'text_equals') continue;
      const member = stepsUp(step).find((one) => one.namedBy?.length && nearest(one, 1).length > 0);
      if (!member) continue;
      const own = { below: String(check.pointer).slice(member.pointer.length), isText: check.kind === 'text_equals' };
      const siblings = nearest(member, SIBLINGS_ASKED);
      const fields = [own, ...otherFields(siblings[0]!)].map((field) => ({
        field,
        held: guardsOn(path, field, siblings, context),
      }));
      const { held } =
        fields.find(({ field, held }) => held.length > 0 && varies(field, siblings, member)) ?? fields[0]!;
      for (const guard of held.slice(0, SIBLINGS_PER_CHECK)) yield { check: guard };
    }
  },
};

function nearest(member: Step, most: number): NamedMember[] {
  const siblings: NamedMember[] = [];
  for (const sibling of member.likeSiblings?.() ?? []) if (siblings.push(sibling) === most) break;
  return siblings;
}

function isTreeElement(member: Json): member is Element {
  return isJsonObject(member) && isJsonObject(member.attributes) && Array.isArray(member.children);
}

function otherFields({ before, namedBy }: NamedMember): Field[] {
  const value = (...segments: string[]): Field => ({ below: buildPointer(segments), isText: false });
  if (!isTreeElement(before))
    return Object.keys(before ?? {}).flatMap((key) => (namedBy.includes(key) ? [] : [value(key)]));
  const keys = rankedAttributes(before.attributes).filter((key) => !namedBy.includes(key) && !isGeneratedId(key));
  const tags = new Set(
    childElements(before).map(({ name }) => formatSelector([{ on: 'field', key: 'name', value: name }])),
  );
  return [
    ...keys.map((key) => value('attributes', key)),
    ...[...tags].map((tag) => ({ ...value('children', tag), isText: true })),
  ];
}

function valueIn(member: Json | undefined, { below }: Field): Json | undefined {
  const found = resolvePointer({ shape: 'value', view: member ?? null }, below);
  return found.status === 'found' ? found.value : undefined;
}

/** What a guard on the field would compare, where it is something that a guard may read. */
function comparedIn(member: Json | undefined, field: Field): Json | undefined {
  const value = valueIn(member, field);
  if (value === undefined || !field.isText) return typeof value === 'object' ? undefined : value;
  if (!isTreeElement(value) || holdsStampedDate(value)) return undefined;
  const text = wholeText(value);
  return text.trim() !== '' && text.length <= LONGEST_TEXT ? text : undefined;
}

/** With one sibling only, the member's own seed value is all that there is to differ from. */
function varies(field: Field, siblings: NamedMember[], member: Step): boolean {
  const seeds = [...siblings.map(({ before }) => before), ...(siblings.length === 1 ? [member.before] : [])];
  return new Set(seeds.map((seed) => comparedIn(seed, field)).filter((value) => value !== undefined)).size > 1;
}

function guardsOn(file: string, field: Field, siblings: NamedMember[], context: SuggestionContext): Check[] {
  const attribute = field.isText ? undefined : field.below.split('/').at(-1);
  return siblings.flatMap(({ pointer, before, after, namedBy }) => {
    const value = comparedIn(before, field);
    if (value === undefined || value !== comparedIn(after, field) || namedBy.includes(attribute ?? '')) return [];
    if (
      !context.accepts(value) ||
      context.noiseAt({ trail: [], attribute, after: typeof value === 'string' ? value : undefined })
    )
      return [];
    const at = pointer + field.below;
    return [field.isText ? fieldCheck(file, at, valueIn(before, field) as Element) : valueCheck(file, at, value)];
  });
}
