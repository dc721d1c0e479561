// A settings file also notes each toolbar that was shown, and writes out a default once it is touched.
import type { ContentRule, Inference, Samples } from '../../src/kernel/index.js';
import { isNameLike } from '../../src/toolkit/tree/naming/index.js';
import { SESSION_NAMES, SESSION_WORDS } from '../../src/toolkit/tree/naming/view-state-words.js';

const BLANK = ['', '0', 'false'];

/** Settings that using the application writes, though this recording may show none. What the edit touched stays. */
export const sessionSettingsInference: Inference = {
  name: 'session-settings',
  infer(samples) {
    if (!samples.saves.isApplicationState) return [];
    const fields = [...new Set(samples.tags.flatMap((tag) => [...samples.valuesOf(tag).keys()]))];
    const keys = fields.filter((field) => isNameLike(field) || /(?:^|:)(?:id|key|path)$/i.test(field));
    const spellings = [
      ...SESSION_WORDS.flatMap((word) => [`*${word}*`, `*${word.toLowerCase()}*`]),
      'Last*',
      'last*',
      ...SESSION_NAMES,
    ];
    const named = spellings.map((spelling) => keys.map((key) => `*[@${key}=${spelling}]`));
    const blank = BLANK.map((value) =>
      fields.filter((field) => /^value$/i.test(field)).map((field) => `*[@${field}=${value}][!>*]`),
    );
    return [
      ...dropping(named, samples, 'it follows from using the application', 'its name says so'),
      ...dropping(blank, samples, 'a setting that was put back is written out', 'the edit set no value to this'),
    ];
  },
};

function dropping(candidates: string[][], samples: Samples, reason: string, evidence: string): ContentRule[] {
  const ruleFor = (at: string[]): ContentRule => ({ rule: 'drop', at, reason, evidence });
  const kindsUnder = (rules: ContentRule[]): string =>
    samples
      .under(rules)
      .differences()
      .map(({ kind }) => kind)
      .join();
  const unruled = kindsUnder([]);
  const at = candidates.filter((patterns) => patterns.length > 0 && kindsUnder([ruleFor(patterns)]) === unruled).flat();
  return at.length && samples.saves.seed ? [ruleFor(at)] : [];
}
