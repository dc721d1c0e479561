import type { NoiseClassifier, ValueChange } from '../../kernel/index.js';
import { stringifyJson } from '../../toolkit/text/json-text.js';
import { remembered } from '../../toolkit/remembering.js';
import { elementOf } from '../../toolkit/tree/steps.js';
import type { DraftFile, DraftValue } from '../draft.js';
import { isOpaque, type Sifted } from '../raw/sift-changes.js';
import { compactEnd } from './compact.js';
import type { References } from './references.js';

const VALUES_PER_FILE = 20;
const BYTES_PER_FILE = 8000;
const BYTES_PER_DRAFT = 24_000;
const MOST_EXAMPLES = 3;

/** Lists each file's changed values, within the limits of a file and of the whole draft. */
export class ValueLister {
  private left = BYTES_PER_DRAFT;

  constructor(private readonly references: References) {}

  /** What a check can name comes first, then what only position reaches, then noise. */
  list({ edits, noise }: Sifted): Pick<DraftFile, 'values' | 'values_cut'> {
    const rankOf = (change: ValueChange): number => (change.step.byPosition ? 2 : Number(isOpaque(change)));
    const ranks = edits.map(rankOf);
    const changes = [...[0, 1, 2].flatMap((rank) => edits.filter((_, n) => ranks[n] === rank)), ...noise];
    const values: DraftValue[] = [];
    let room = Math.min(this.left, BYTES_PER_FILE) - '[]'.length;
    for (const change of changes.slice(0, VALUES_PER_FILE)) {
      const value = this.valueOf(change);
      const bytes = Buffer.byteLength(stringifyJson(value)) + ','.length;
      if (bytes > room) break;
      values.push(value);
      room -= bytes;
      this.left -= bytes;
    }
    return { values, values_cut: values.length < changes.length };
  }

  private valueOf(change: ValueChange): DraftValue {
    const note = change.noise?.note ?? (change.step.byPosition ? 'by_position' : undefined);
    const refers_to = change.noise ? [] : this.references.of(change);
    return {
      pointer: change.pointer,
      kind: change.kind,
      before: compactEnd(change, 'before'),
      after: compactEnd(change, 'after'),
      ...(note && { note }),
      ...(refers_to.length > 0 && { refers_to }),
    };
  }
}

export function noiseSummary({ noise }: Sifted): DraftFile['noise'] {
  const groups = new Map<NoiseClassifier | undefined, ValueChange[]>();
  for (const change of noise) remembered(groups, change.noise, (): ValueChange[] => []).push(change);
  return [...groups].flatMap(([classifier, changes]) => {
    const examples = [...new Set(changes.slice(0, VALUES_PER_FILE).map(nameOf))].slice(0, MOST_EXAMPLES);
    return classifier ? [{ note: classifier.note, reason: classifier.reason, count: changes.length, examples }] : [];
  });
}

function nameOf({ place, step }: ValueChange): string {
  return place.attribute ?? (elementOf(step)?.name || (place.entry ?? step.pointer));
}
