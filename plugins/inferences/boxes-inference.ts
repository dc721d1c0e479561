// <box x="5mm" y="20mm" w="80mm" h="12mm"/> is a shape with a place on a page.
import type { ContentRule, Inference } from '../../src/kernel/index.js';

const SIZES = [
  ['width', 'height'],
  ['w', 'h'],
] as const;
const LENGTH = /^-?[0-9.]+(mm|cm|in|pt|px|)$/;

export const boxesInference: Inference = {
  name: 'boxes',
  infer: (samples) =>
    samples.tags.flatMap((at): ContentRule[] => {
      const values = samples.valuesOf(at);
      const [width, height] = SIZES.find((size) => size.every((field) => values.has(field))) ?? [];
      if (!width || !height || !values.has('x') || !values.has('y')) return [];
      const fields = ['x', 'y', width, height];
      const [unit, ...others] = new Set(
        fields.flatMap((field) => values.get(field)!.map((one) => LENGTH.exec(one)?.[1])),
      );
      if (unit === undefined || others.length > 0) return [];
      const evidence = 'it has a place and a size, all in one unit';
      const box: ContentRule = { rule: 'box', at, x: 'x', y: 'y', width, height, evidence };
      return unit ? [{ rule: 'replace', at, fields, pattern: `${unit}$`, with: '', evidence }, box] : [box];
    }),
};
