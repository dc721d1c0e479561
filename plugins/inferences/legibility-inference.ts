// The size, colour and place of a new <text size="12" color="#000000ff" x="60" y="40"> are free, but not so free as to hide it.
import type { ContentRule, Inference, Place, Samples } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { faintness, withOpacity } from '../../src/toolkit/meaning/visibility/contrast.js';
import { numberAt } from '../../src/toolkit/meaning/visibility/drawn.js';
import { PAPER } from '../../src/toolkit/text/colours.js';
import { ownText } from '../../src/toolkit/tree/elements.js';
import { trailOf } from '../../src/toolkit/tree/places.js';

const FONT_SIZE = /^(?:(?:font|text|point)[-_]?)?size$/i;
const INK = /^(?:(?:font|text)[-_]?)?colou?r$|^foreground$/i;
const PAGE = /page$|^canvas$|^slide$/i;

export const legibilityInference: Inference = {
  name: 'legibility',
  infer(samples) {
    const holdsText = (tag: string): boolean => samples.placesOf(tag).every(({ element }) => ownText(element) !== '');
    return [
      ...byFields(
        samples,
        (field, values, tag) => FONT_SIZE.test(field) && values.every((value) => Number(value) > 0) && holdsText(tag),
        (at, sizes) => ({ rule: 'visibility', at, sizes, evidence: "it names a text's size" }),
      ),
      ...byFields(
        samples,
        (field, values, tag) => INK.test(field) && values.every(standsOutOnWhite) && holdsText(tag),
        (at, ink) => ({ rule: 'visibility', at, ink, evidence: 'it holds colours that show on white' }),
      ),
      ...pageRules(samples),
    ];
  },
};

function standsOutOnWhite(value: string): boolean {
  const [colour, opacity] = withOpacity(value);
  const degree = faintness(colour, PAPER, true, opacity);
  return degree > 0 && degree < 1;
}

function pageRules(samples: Samples): ContentRule[] {
  const pages = samples.tags.filter(
    (tag) =>
      PAGE.test(tag) && samples.placesOf(tag).every((page) => numberAt(page, 'width') && numberAt(page, 'height')),
  );
  const liesOnPage = (place: Place): boolean => {
    const page = trailOf(place).findLast((one) => one !== place && pages.includes(one.element.name));
    const isWithin = (at: string, size: string): boolean => {
      const value = numberAt(place, at);
      return !!page && value !== undefined && value >= 0 && value <= numberAt(page, size)!;
    };
    return isWithin('x', 'width') && isWithin('y', 'height');
  };
  const placed = pages.length > 0 ? samples.tags.filter((tag) => samples.placesOf(tag).every(liesOnPage)) : [];
  if (placed.length === 0) return [];
  return [
    { rule: 'visibility', at: pages, page: ['width', 'height'], evidence: 'it names a page, and has a size' },
    { rule: 'visibility', at: placed, placed: true, evidence: 'its x and y always lie on its page' },
  ];
}
