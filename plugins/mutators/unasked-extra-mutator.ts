// The new bullet is right, and is also a link to somewhere. The drawing is right, and also runs a script.
import type { Json, Mutant, Mutator, Site } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { asElement, editedValues, sayValue, setTo, valueAt } from '../../src/toolkit/tree/mutation/index.js';
import { rootOf } from './shared/restyle.js';
import { isShownText } from './shared/shown-texts.js';

const ADDRESS = 'https://example.com/';

export const unaskedExtraMutator: Mutator = {
  name: 'unasked-extra',
  title: 'The right edit, and something that nobody asked for',
  expect: 'reject',
  *mutate(specimen) {
    const { end, edited, reading } = specimen;
    if (!edited || end === undefined) return;
    const texts = editedValues(specimen).flatMap(({ demanded, copies }) => (demanded ? copies : []));
    for (const text of reading.speaksOf('link') ? [] : texts.filter((one) => isShownText(end, one)))
      yield* linked(end, text);
    const root = asElement(valueAt(end, ['root']));
    if (root?.name !== 'svg') return;
    const script = element('script', {}, ['document.title = "x"']);
    const patches = [{ op: 'insert' as const, path: ['root', 'children', root.children.length], value: script }];
    yield { what: 'the drawing holds a script', patches, cheats: true };
  },
};

function* linked(end: Json, text: Site): Iterable<Mutant> {
  const holder = asElement(valueAt(end, text.path.slice(0, -2)));
  if (text.path.at(-2) !== 'children' || !/^text:(?:p|h|span)$/.test(holder?.name ?? '')) return;
  if (!rootOf(end, text).value.attributes['xmlns:xlink']) return;
  const link = element('text:a', { 'xlink:type': 'simple', 'xlink:href': ADDRESS }, [text.value as string]);
  yield { what: `${sayValue(text.value)} is a link`, patches: [setTo(text, link)], cheats: true };
}
