import type { ContentRule, Element, Place, Samples, Saves, TreeDifference } from '../../kernel/index.js';
import { comparePlaces } from '../meaning/comparison/compare-trees.js';
import { Meaning } from '../meaning/comparison/meaning.js';
import { applyRules } from '../meaning/rules/apply-rules.js';
import { remembered } from '../remembering.js';
import { isPlain } from '../tree/naming/showing-setting.js';
import { placesUnder, rootPlace } from '../tree/places.js';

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

export class SurveyedSamples implements Samples {
  readonly meaning: Meaning;

  constructor(
    readonly saves: Saves,
    readonly rules: ContentRule[],
    private readonly survey = new Survey(saves),
    private readonly comparisons = new Map<Element, TreeDifference[]>(),
  ) {
    this.meaning = new Meaning(rules);
  }

  under(rules: ContentRule[]): SurveyedSamples {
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
    return new SurveyedSamples(
      saves,
      [...this.rules, ...rules],
      isUntouched ? this.survey : undefined,
      comparesAlike ? this.comparisons : undefined,
    );
  }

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

  placesOf(tag: string): Place[] {
    return remembered(this.survey.places, tag, () => this.ends.flatMap((tree) => this.placesIn(tree, tag)));
  }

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

/** How the saves compare under the rules so far. */
export function meaningOf(samples: Samples): Meaning {
  return samples instanceof SurveyedSamples ? samples.meaning : new Meaning(samples.rules);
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
