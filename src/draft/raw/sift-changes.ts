import type {
  AppProfile,
  ChangedFile,
  ChangePlace,
  Difference,
  NoiseClassifier,
  Prompt,
  Registry,
  ValueChange,
} from '../../kernel/index.js';
import { profileClassifiers } from '../../toolkit/meaning/noise/declared-noise.js';
import { classifyNoise } from '../../toolkit/meaning/noise/index.js';
import { dateTimesIn, unstatedDateTimes } from '../../toolkit/text/refused-values.js';

export type NoiseJudge = (place: ChangePlace) => NoiseClassifier | undefined;

/** A file's changed values, apart. */
export interface Sifted {
  edits: ValueChange[];
  noise: ValueChange[];
}

/** Asks every classifier, then the profile's own rules. A time that the prompt states is the user's. */
export function noiseJudge(registry: Registry, profile?: AppProfile, prompt?: Prompt): NoiseJudge {
  const classifiers = [...registry.all('noiseClassifier'), ...profileClassifiers(profile)];
  return (place) => {
    const found = classifyNoise(classifiers, place);
    if (found?.note !== 'timestamp' || !prompt || !isStated(place.after, prompt)) return found;
    return classifyNoise(
      classifiers.filter(({ note }) => note !== 'timestamp'),
      place,
    );
  };
}

function isStated(value = '', prompt: Prompt): boolean {
  if (dateTimesIn(value).length > 0) return unstatedDateTimes(value, prompt).length === 0;
  return value.includes(':') && prompt.text.includes(value.trim().replace(/:00$/, ''));
}

export function valueChanges(difference: Difference | undefined): ValueChange[] {
  return difference && 'changes' in difference ? difference.changes : [];
}

/** Sets each change's `noise`. That named members moved is told only where nothing else was edited. */
export function sift(changes: readonly ValueChange[], noiseAt: NoiseJudge): Sifted {
  for (const change of changes) change.noise = noiseAt(change.place);
  const unexplained = changes.filter(({ noise }) => !noise);
  const entries = new Set(unexplained.map(({ entry }) => entry));
  if (entries.size > 1) for (const change of unexplained) change.noise = noiseAt({ ...change.place, besideEdit: true });

  const edits = changes.filter(({ noise }) => !noise);
  const others = edits.filter((change) => !isNamedMove(change));
  return {
    edits: others.some((change) => !isOpaque(change)) ? others : edits,
    noise: changes.filter((change) => change.noise && !isNamedMove(change)),
  };
}

/** Whether a file that is at both ends changed in nothing but noise. */
export function isNoiseOnly({ before, after }: ChangedFile, { edits, noise }: Sifted): boolean {
  return edits.length === 0 && noise.length > 0 && before !== undefined && after !== undefined;
}

function isNamedMove({ target, step, list }: ValueChange): boolean {
  return target === 'order' && !list && step.namedBy !== undefined;
}

/** An entry with no view to compare has another hash. */
export function isOpaque({ target, kind }: ValueChange): boolean {
  return target === 'entry' && kind === 'changed';
}

/** What was added whole, given through its members. An entry with none to give stays, for a check that it exists. */
export function throughMembers(changes: readonly ValueChange[], noiseAt: NoiseJudge): ValueChange[] {
  return changes.flatMap((change) => {
    const members = change.members?.() ?? [];
    for (const member of members) member.noise = noiseAt(member.place);
    const wanted = throughMembers(
      members.filter(({ noise }) => !noise || (change.noise && noise.note !== 'timestamp')),
      noiseAt,
    );
    return members.length > 0 && (wanted.length > 0 || change.target !== 'entry') ? wanted : [change];
  });
}
