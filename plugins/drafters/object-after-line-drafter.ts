// A picture "after the line X" may stand at the end of that line, or in a paragraph of its own below it.
import type { Claim, Counterparts, Drafter, Place, TreeDifference } from '../../src/kernel/index.js';
import { countIn, describeSibling } from '../../src/toolkit/drafting/anchors.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { checkId } from '../../src/toolkit/drafting/labels.js';
import { newMember } from '../../src/toolkit/drafting/partial.js';
import { isHeading, isParagraph } from '../../src/toolkit/drafting/roles.js';
import { align } from '../../src/toolkit/meaning/comparison/align.js';
import { Comparison } from '../../src/toolkit/meaning/comparison/comparison.js';
import { pointerTo } from '../../src/toolkit/meaning/members/locate.js';
import { wholeText } from '../../src/toolkit/tree/elements.js';
import { childPlaces, keyOf } from '../../src/toolkit/tree/places.js';
import { embeddingOf } from './shared/embedding.js';

export const objectAfterLineDrafter: Drafter = {
  name: 'object-after-line',
  draftGroups(open, edit) {
    const [only, ...others] = open.filter(({ kind }) => kind === 'added');
    const isLoose = edit.prompt.isRead && edit.prompt.speaksOf('after') && !edit.prompt.speaksOf('own paragraph');
    return only && others.length === 0 && isLoose ? [objectAfterLine(only, draftingOf(edit)) ?? []].flat() : [];
  },
};

function objectAfterLine(difference: TreeDifference, drafting: Drafting): Claim | undefined {
  const { meaning, namer, file } = drafting;
  const embedding = difference.kind === 'added' ? embeddingOf(difference, drafting) : undefined;
  const pointer = embedding && namer.pointerTo(embedding.container);
  if (!embedding || pointer === undefined) return undefined;
  const { object, host, container } = embedding;
  const line = lineBefore(object, host, container, drafting);
  if (!line) return undefined;

  const [name, kind] = [host.element.name, { name: object.element.name }];
  const wanted = newMember(object, drafting, () => undefined);
  const text = wholeText(line.before.element);
  const lastRun = childPlaces(line.before).at(-1)!.element;
  const id = checkId('add', object, drafting);
  const count = (fields: Record<string, unknown>): object => ({
    kind: 'member_count',
    file,
    view: 'content',
    pointer,
    ...fields,
  });
  const ways = [
    count({ matching: { name, children: [wanted], child_count: 1 }, after: { name, text }, position: 1, equals: 1 }),
    count({
      matching: { name, text, children: [{ name: lastRun.name, text: wholeText(lastRun) }, wanted], in_order: true },
      equals: 1,
    }),
  ];
  const reason = `where the new ${kind.name} may go, which ${id} checks`;
  const what = `whether the new ${kind.name} ends the line or has a paragraph of its own`;
  return {
    differences: [difference],
    checks: [
      { id, kind: 'any_of', checks: ways } as unknown as Claim['checks'][number],
      contentCheck(drafting, `${id}-once`, 'member_count', {
        pointer,
        ...countIn(container.after, { children: [kind] }, undefined, drafting),
      }),
    ],
    exceptions: [
      {
        pointer: pointerTo(container.before, meaning),
        allow: 'addition',
        matching: { name, children: [kind], child_count: 1 },
        reason,
      },
      { pointer: pointerTo(line.before, meaning), allow: 'addition', matching: kind, reason },
    ],
    free: [{ file, pointer, what, reason: 'both come after that line' }],
  };
}

/** The old paragraph of plain text that the object directly follows, if its text tells it from all others. */
function lineBefore(object: Place, host: Place, container: Counterparts, drafting: Drafting): Counterparts | undefined {
  const { meaning } = drafting;
  const siblings = childPlaces(container.after);
  const after = host.element.children.length === 1 ? siblings[host.index - 1] : host;
  if (!after || object.index !== host.element.children.length - 1) return undefined;
  if (!isParagraph(after, meaning) || isHeading(after, meaning) || !describeSibling(after, drafting)) return undefined;
  const text = wholeText(after.element);
  if (text === '' || siblings.filter(({ element }) => wholeText(element) === text).length > 1) return undefined;
  const { pairs } = align(container.before, container.after, new Comparison(meaning));
  const [before] = pairs.find(([, one]) => keyOf(one) === keyOf(after)) ?? [];
  return before && wholeText(before.element) === text ? { before, after } : undefined;
}
