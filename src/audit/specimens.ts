import { readPrompt } from '../draft/prompt/prompt.js';
import { compareFile } from '../draft/raw/compare-files.js';
import { noiseJudge, sift, valueChanges } from '../draft/raw/sift-changes.js';
import { decoderOf } from '../grade/documents/decode-content.js';
import { kindOf } from '../grade/evaluate-checks.js';
import type { AppProfile, Baselines, Check, Json, RawEdit, Registry, Specimen, Prompt } from '../kernel/index.js';
import { firstOf, isScalar, valuesUnder, wholeView } from '../toolkit/tree/mutation/index.js';
import { parseDecimal } from '../toolkit/text/numbers.js';
import { checkedValues } from './checked-values.js';
import { mutableView, rawEdits } from './raw-edits.js';

const VALUES_READ = 50;
/** Mutators work from a few hundred, so the rest of a larger edit need not be worked out. */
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
  const difference =
    edited && seed && end ? compareFile(registry, file, seed, end, CHANGES_READ)?.difference : undefined;
  sift(valueChanges(difference), noiseJudge(registry, profile, prompt));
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

/** 0 and 1 are in most files and many prompts by chance, as are single letters. */
function statedBy(prompt: Prompt): Specimen['states'] {
  return (value: Json) => {
    const text = isScalar(value) ? String(value) : '';
    const number = parseDecimal(text);
    if (number === undefined) return text.length > 1 && prompt.statesText(text);
    return Math.abs(number) > 1 && prompt.quantities.some((quantity) => Math.abs(quantity.value) === Math.abs(number));
  };
}
