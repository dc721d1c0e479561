import type { ContentRule, Element, Place, TreeDifference } from '../../../kernel/index.js';
import { comparePlaces } from '../../../toolkit/meaning/comparison/compare-trees.js';
import { Meaning } from '../../../toolkit/meaning/comparison/meaning.js';
import { applyRules } from '../../../toolkit/meaning/rules/apply-rules.js';
import { remembered } from '../../../toolkit/remembering.js';
import { isPlain } from '../../../toolkit/tree/naming/showing-setting.js';
import { placesUnder, rootPlace } from '../../../toolkit/tree/places.js';

/** The saves of one document. */
export interface Saves {
  /** Undefined for a document that the edit created. */
  seed: Element | undefined;
  end: Element;
  also: Element[];
  resaved: Element[];
  /** The file holds an application's settings, not a user's work. */
  isApplicationState?: boolean;
}

/** Finds rules in the saves as the rules so far leave them. */
export type Inference = (samples: Samples) => ContentRule[];

export { isPlain };

/** What has been looked up in a seed and an end. It outlives the rules that leave both as they are. */
class Survey {
  readonly ends: Element[];
  readonly trees = new Map<Element, Map<string, Place[]>>();
  readonly places = new Map<string, Place[]>();
  readonly values = new Map<string, Map<string, string[]>>();
  tags?: string[];

  constructor({ seed, end }: Saves) {
    this.ends = [seed ?? [], end].flat();
  }
}

export class Samples {
  readonly meaning: Meaning;

  constructor(
    readonly saves: Saves,
    readonly rules: ContentRule[],
    private readonly survey = new Survey(saves),
    private readonly comparisons = new Map<Element, TreeDifference[]>(),
  ) {
    this.meaning = new Meaning(rules);
  }

  under(rules: ContentRule[]): Samples {
    if (rules.length === 0) return this;
    const { seed, end, also, resaved } = this.saves;
    const apply = (tree: Element): Element => applyRules(tree, rules);
    const saves = {
      ...this.saves,
      seed: seed && apply(seed),
      end: apply(end),
      also: also.map(apply),
      resaved: resaved.map(apply),
    };
    const isUntouched = saves.seed === seed && saves.end === end;
    const comparesAlike = isUntouched && rules.every(({ rule }) => rule === 'drop');
    return new Samples(
      saves,
      [...this.rules, ...rules],
      isUntouched ? this.survey : undefined,
      comparesAlike ? this.comparisons : undefined,
    );
  }

  /** The seed, if there is one, and the end. */
  get ends(): Element[] {
    return this.survey.ends;
  }

  get tags(): string[] {
    return (this.survey.tags ??= [...new Set(this.ends.flatMap((tree) => [...this.byTag(tree).keys()]))]
      .filter(isPlain)
      .sort());
  }

  placesIn(tree: Element, tag: string): Place[] {
    return this.byTag(tree).get(tag) ?? [];
  }

  /** In the seed and the end together. */
  placesOf(tag: string): Place[] {
    return remembered(this.survey.places, tag, () => this.ends.flatMap((tree) => this.placesIn(tree, tag)));
  }

  /** Each attribute of a tag with all its values, in the seed and the end together. */
  valuesOf(tag: string): Map<string, string[]> {
    return remembered(this.survey.values, tag, () => {
      const values = new Map<string, string[]>();
      for (const { element } of this.placesOf(tag)) {
        for (const field in element.attributes)
          remembered(values, field, (): string[] => []).push(element.attributes[field]!);
      }
      return new Map([...values].filter(([field]) => isPlain(field)));
    });
  }

  /** From the seed to a save, by default the end. */
  differences(save = this.saves.end): TreeDifference[] {
    const { seed } = this.saves;
    return seed
      ? remembered(this.comparisons, save, () => comparePlaces(rootPlace(seed), rootPlace(save), this.meaning))
      : [];
  }

  private byTag(tree: Element): Map<string, Place[]> {
    return remembered(this.survey.trees, tree, () => {
      const byTag = new Map<string, Place[]>();
      const isWrapper = ({ parent }: Place): boolean => tree.name === 'archive' && parent?.element === tree;
      for (const place of placesUnder(rootPlace(tree))) {
        if (!isWrapper(place)) remembered(byTag, place.element.name, (): Place[] => []).push(place);
      }
      return byTag;
    });
  }
}

/** One rule for each tag that has such fields. */
export function byFields(
  samples: Samples,
  select: (field: string, values: string[], tag: string) => boolean,
  make: (at: string, fields: string[]) => ContentRule,
): ContentRule[] {
  return samples.tags.flatMap((tag) => {
    const fields = [...samples.valuesOf(tag)]
      .filter(([field, values]) => select(field, values, tag))
      .map(([field]) => field);
    return fields.length ? [make(tag, fields.sort())] : [];
  });
}
