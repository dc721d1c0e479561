// A picture goes "anywhere in the Arrival section": into any of its paragraphs, or into a new one of its own.
import type { Claim, Drafter, Exception, TreeDifference } from '../../src/kernel/index.js';
import { countIn } from '../../src/toolkit/drafting/anchors.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { narrowed, sectionOf } from '../../src/toolkit/drafting/floating.js';
import { checkId, subjectOf } from '../../src/toolkit/drafting/labels.js';
import { newMember } from '../../src/toolkit/drafting/partial.js';
import { align } from '../../src/toolkit/meaning/comparison/align.js';
import { Comparison } from '../../src/toolkit/meaning/comparison/comparison.js';
import { pointerTo } from '../../src/toolkit/meaning/members/locate.js';
import { childPlaces } from '../../src/toolkit/tree/places.js';
import { embeddingOf } from './shared/embedding.js';

const MAX_HOSTS = 40;
const CHECKS_FOR_EACH = 2;

export const embeddedObjectDrafter: Drafter = {
  name: 'embedded-object',
  draftGroups: (open, edit, { room }) =>
    open.length <= room / CHECKS_FOR_EACH ? open.flatMap((one) => embeddedObject(one, draftingOf(edit)) ?? []) : [],
};

/** Undefined unless the difference adds a placeable object to a paragraph, and the prompt leaves its place open. */
function embeddedObject(difference: TreeDifference, drafting: Drafting): Claim | undefined {
  const { prompt, namer, meaning, file } = drafting;
  const embedding =
    difference.kind === 'added' &&
    !prompt.pinsPlace(subjectOf(difference.member, drafting)) &&
    !prompt.pinsLoosely(subjectOf(difference.member, drafting))
      ? embeddingOf(difference, drafting)
      : undefined;
  const pointer = embedding && namer.pointerTo(embedding.container);
  if (!embedding || pointer === undefined) return undefined;
  const { object, host, container } = embedding;
  const siblings = childPlaces(container.after);
  const section = narrowed(sectionOf(host, siblings, drafting), host, siblings, drafting);
  const hosts = align(container.before, container.after, new Comparison(meaning)).pairs.filter(
    ([, { element, index }]) => element.name === host.element.name && section.after < index && index < section.before,
  );
  if (hosts.length > MAX_HOSTS) return undefined;

  const id = checkId('add', object, drafting);
  const [kind, reason] = [
    { name: object.element.name },
    `where the new ${object.element.name} may go, which ${id} checks`,
  ];
  const alone = { name: host.element.name, children: [kind], child_count: 1 };
  const exceptions: Exception[] = [
    { pointer: pointerTo(container.before, meaning), allow: 'addition', matching: alone, reason },
    ...hosts.map(([earlier]): Exception => ({
      pointer: pointerTo(earlier, meaning),
      allow: 'addition',
      matching: kind,
      reason,
    })),
  ];
  const matching = { children: [newMember(object, drafting, () => undefined)] };
  const checks = [
    contentCheck(drafting, id, 'member_count', { pointer, ...countIn(container.after, matching, section, drafting) }),
    contentCheck(drafting, `${id}-once`, 'member_count', {
      pointer,
      ...countIn(container.after, { children: [kind] }, section, drafting),
    }),
  ];
  const what = `the place, size and wrapping of the new ${object.element.name}`;
  return {
    differences: [difference],
    checks,
    exceptions,
    free: [{ file, pointer, what, reason: 'the prompt does not pin it, so it may stand anywhere in its section' }],
  };
}
