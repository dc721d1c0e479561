// <map nextobjectid="9"> rises with each object that is made, even one that is undone again.
import type { ContentRule, Inference } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { ownText } from '../../src/toolkit/tree/elements.js';
import { localName, wordsOf } from '../../src/toolkit/tree/naming/index.js';
import { TEXT } from '../../src/toolkit/tree/places.js';
import { derived } from './shared/reasons.js';

const COUNTER =
  /^(?:next|last|max|highest)\b.*\b(?:u?id|key|serial)$|^next\w*id$|^(?:\w+ )?u?id ?(?:counter|seq|sequence|max)$/;

const namesCounter = (name: string): boolean => COUNTER.test(wordsOf(localName(name)).join(' '));
const areWhole = (values: string[]): boolean => values.every((value) => /^[0-9]+$/.test(value));
const counter = derived('it only numbers the next member', 'its name says so');

export const countersInference: Inference = {
  name: 'counters',
  infer(samples) {
    // On each of many members, such a field is a link to a neighbour.
    const isSingle = (tag: string): boolean => samples.ends.every((tree) => samples.placesIn(tree, tag).length <= 1);
    const inText = samples.tags.filter(
      (tag) =>
        namesCounter(tag) && isSingle(tag) && areWhole(samples.placesOf(tag).map(({ element }) => ownText(element))),
    );
    return [
      ...byFields(samples, (field, values, tag) => namesCounter(field) && areWhole(values) && isSingle(tag), counter),
      ...inText.map((tag): ContentRule => counter(tag, [TEXT])),
    ];
  },
};
