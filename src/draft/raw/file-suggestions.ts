import type { ChangedFile, Pointer, Registry, Suggestion, SuggestionContext } from '../../kernel/index.js';
import { stringifyJson } from '../../toolkit/text/json-text.js';
import { isNoiseOnly, throughMembers, type NoiseJudge, type Sifted } from './sift-changes.js';
import type { Vetting } from './vet-checks.js';

/** Each refusal costs a reading of the view, and a suggester that has had this many has nothing to give. */
const MOST_REFUSALS = 40;

export interface SuggestionSettings {
  registry: Registry;
  noiseAt: NoiseJudge;
  vetting: Vetting;
}

/** Runs the suggesters on one file, and keeps what the export would accept. */
export class FileSuggestions {
  /** The elements whose changed text is too long for a check. */
  readonly tooLong = new Set<Pointer>();
  /** The change holds nothing but noise, so its checks are of noise. */
  readonly isNoiseOnly: boolean;
  private readonly file: ChangedFile;
  private readonly context: Omit<SuggestionContext, 'earlier'>;

  constructor(
    private readonly settings: SuggestionSettings,
    file: ChangedFile,
    { edits, noise }: Sifted,
  ) {
    const { registry, noiseAt, vetting } = settings;
    this.isNoiseOnly = isNoiseOnly(file, { edits, noise });
    // Of a file that is gone, nothing is asked but that.
    this.file = file.after ? file : { ...file, difference: undefined };
    const wanted = this.isNoiseOnly ? noise.filter((change) => change.noise?.note !== 'timestamp') : edits;
    this.context = {
      changes: file.after ? throughMembers(wanted, noiseAt) : [],
      noise,
      strategies: registry.all('selectorStrategy'),
      noiseAt,
      accepts: (value) => vetting.acceptsValue(value),
      tooLong: (pointer) => this.tooLong.add(pointer),
    };
  }

  checks(room: number): Promise<Suggestion[]> {
    return this.collect(false, room, []);
  }

  guards(room: number, checks: readonly Suggestion[]): Promise<Suggestion[]> {
    return this.collect(true, this.isNoiseOnly ? 0 : room, checks);
  }

  private async collect(guards: boolean, room: number, checks: readonly Suggestion[]): Promise<Suggestion[]> {
    const { registry, vetting } = this.settings;
    const kept: Suggestion[] = [];
    const seen = new Set<string>();
    const suggesters = registry.all('suggester').filter((suggester) => (suggester.guards ?? false) === guards);
    for (const suggester of room > 0 ? suggesters : []) {
      let refusals = 0;
      for (const suggestion of suggester.suggest(this.file, { ...this.context, earlier: [...checks, ...kept] })) {
        const check = guards ? { ...suggestion.check, guard: true } : suggestion.check;
        if (seen.size === seen.add(stringifyJson(check)).size) continue;
        if (await vetting.acceptsCheck(check)) kept.push({ ...suggestion, check });
        else if (++refusals === MOST_REFUSALS) break;
        if (kept.length === room) return kept;
      }
    }
    return kept;
  }
}
