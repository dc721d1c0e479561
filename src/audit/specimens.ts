import { readPrompt } from '../draft/prompt/prompt.js';
import { compareFile } from '../draft/raw/compare-files.js';
import { noiseJudge, sift, valueChanges, type NoiseJudge } from '../draft/raw/sift-changes.js';
import { decoderOf } from '../grade/documents/decode-content.js';
import { kindOf } from '../grade/evaluate-checks.js';
import type {
  AppProfile,
  Baselines,
  Check,
  Difference,
  Json,
  RawEdit,
  Registry,
  Specimen,
  Prompt,
} from '../kernel/index.js';
import { firstOf, isScalar, valuesUnder, wholeView } from '../toolkit/tree/mutation/index.js';
import { parseDecimal } from '../toolkit/text/numbers.js';
import { checkedValues } from './checked-values.js';
import { mutableView, rawEdits } from './raw-edits.js';

const VALUES_READ = 50;
const CHANGES_READ = 10_000;

export interface SpecimenSource extends Baselines {
  registry: Registry;
  profile?: AppProfile;
  prompt: string;
  checks: readonly Check[];
}

/** One file as mutators see it. */
export async function readSpecimen(source: SpecimenSource, file: string): Promise<Specimen> {
  const { registry, profile } = source;
  const prompt = readPrompt(source.prompt, registry.all('lexicon'));
  const saved = await source.demonstration.read(file);
  const [before, after] = [(await source.seed.read(file))?.result, saved?.result];
  const [seed, end] = [before?.shape && before, after?.shape && after];
  const edited = source.seed.digest(file) !== source.demonstration.digest(file);
  const compare = (most?: number): Difference | undefined => compareFile(registry, file, seed, end, most)?.difference;
  const difference =
    edited && seed && end ? siftedDifference(compare, noiseJudge(registry, profile, prompt)) : undefined;
  const all = edited && end ? rawEdits(seed, end, difference) : [];

  const states = statedBy(prompt);
  const isStated = ({ before, after }: RawEdit): boolean =>
    firstOf(valuesUnder(wholeView(after ?? before?.value)), VALUES_READ).some(({ value }) => states(value));
  const edits = all.filter(({ change }) => !change?.noise);
  const stated = new Set(edits.filter(isStated));
  const withNested = (check: Check): Check[] => [
    check,
    ...(kindOf(registry, check).nested?.(check) ?? []).flatMap(withNested),
  ];
  const checks = source.checks.flatMap(withNested).filter((check) => check.file === file);
  return {
    file,
    edited,
    seed: seed && mutableView(seed),
    end: end && mutableView(end),
    bytes: saved?.bytes,
    innerRuns: saved && end && decoderOf(registry, saved)?.innerRuns,
    edits: [...stated, ...edits.filter((edit) => !stated.has(edit))],
    noise: all.flatMap(({ change, ...edit }) => (change?.noise ? [{ ...edit, note: change.noise.note }] : [])),
    checked: () => (end ? checkedValues(checks, end) : []),
    prompt: prompt.text,
    reading: prompt,
    states,
  };
}

/** Mutators work from a few hundred edits, so the rest are not worked out, unless noise may stand before the edit. */
function siftedDifference(
  compare: (most?: number) => Difference | undefined,
  noiseAt: NoiseJudge,
): Difference | undefined {
  const first = compare(CHANGES_READ);
  const changes = valueChanges(first);
  if (sift(changes, noiseAt).noise.length < CHANGES_READ / 2 || changes.length < CHANGES_READ) return first;
  const whole = compare();
  sift(valueChanges(whole), noiseAt);
  return whole;
}

/** 0 and 1 are in most files and many prompts by chance, as are single letters. */
function statedBy(prompt: Prompt): Specimen['states'] {
  return (value: Json) => {
    const text = isScalar(value) ? String(value) : '';
    const number = parseDecimal(text);
    if (number === undefined) return text.length > 1 && prompt.statesText(text);
    return Math.abs(number) > 1 && prompt.quantities.some((quantity) => Math.abs(quantity.value) === Math.abs(number));
  };
}
