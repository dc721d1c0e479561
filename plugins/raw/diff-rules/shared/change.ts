import type {
  ChangePlace,
  DiffContext,
  Element,
  Json,
  Pointer,
  Step,
  ValueChange,
} from '../../../../src/kernel/index.js';
import { ownText } from '../../../../src/toolkit/tree/elements.js';
import { extendPointer } from '../../../../src/toolkit/tree/pointers/index.js';
import { trailOf } from '../../../../src/toolkit/tree/steps.js';

export interface ChangeFacts extends Pick<ValueChange, 'target' | 'step' | 'before' | 'after'> {
  /** The pointer's segments past the step's own. */
  below?: (string | number)[];
  attribute?: string;
  numberedByPosition?: boolean;
}

/** A sorted sheet has a change in every cell and a draft shows twenty, so pointers are spelt only when asked for. */
export class Change implements ValueChange {
  readonly kind: ValueChange['kind'];
  readonly target: ValueChange['target'];
  readonly step: Step;
  readonly before?: Json;
  readonly after?: Json;
  formerPointer?: Pointer;
  list?: ValueChange['list'];
  members?: () => ValueChange[];

  constructor(
    private readonly context: Pick<DiffContext, 'entry'>,
    private readonly facts: ChangeFacts,
  ) {
    ({ target: this.target, step: this.step, before: this.before, after: this.after } = facts);
    this.kind = this.before === undefined ? 'added' : this.after === undefined ? 'removed' : 'changed';
  }

  get entry(): string | undefined {
    return this.context.entry;
  }

  get pointer(): Pointer {
    return extendPointer(this.step.pointer, ...(this.facts.below ?? []));
  }

  get place(): ChangePlace {
    const { step, attribute, numberedByPosition } = this.facts;
    const isInPlace = this.target === 'attribute' || this.target === 'text';
    return {
      entry: this.entry,
      trail: trailOf(step),
      earlier: isInPlace ? step.before : undefined,
      attribute,
      before: this.asText(this.before),
      after: this.asText(this.after),
      numberedByPosition,
    };
  }

  private asText(value: Json | undefined): string | undefined {
    if (value === undefined || value === null || this.target === 'order') return undefined;
    if (typeof value !== 'object') return String(value);
    const isLeaf = this.target === 'element' && (value as Element).children.every((child) => typeof child === 'string');
    return isLeaf ? ownText(value as Element) : undefined;
  }
}
