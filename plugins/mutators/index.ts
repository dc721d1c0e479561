import type { Mutator } from '../../src/kernel/index.js';
import { derivedValueMutator } from './derived-value-mutator.js';
import { documentDeletedMutator } from './document-deleted-mutator.js';
import { doneTwiceMutator } from './done-twice-mutator.js';
import { lineEndsMutator } from './line-ends-mutator.js';
import { longerTextMutator } from './longer-text-mutator.js';
import { mixedLineEndsMutator } from './mixed-line-ends-mutator.js';
import { nearMissMutator } from './near-miss-mutator.js';
import { neighbourChangedMutator } from './neighbour-changed-mutator.js';
import { neighbourDeletedMutator } from './neighbour-deleted-mutator.js';
import { noEditMutator } from './no-edit-mutator.js';
import { numberSpellingMutator } from './number-spelling-mutator.js';
import { otherDefaultsMutator } from './other-defaults-mutator.js';
import { otherOrderMutator } from './other-order-mutator.js';
import { outOfSightMutator } from './out-of-sight-mutator.js';
import { partLeftOutMutator } from './part-left-out-mutator.js';
import { pastedValueMutator } from './pasted-value-mutator.js';
import { renumberedIdsMutator } from './renumbered-ids-mutator.js';
import { sharedIdMutator } from './shared-id-mutator.js';
import { splitRunsMutator } from './split-runs-mutator.js';
import { sqlSpellingMutator } from './sql-spelling-mutator.js';
import { staleResultsMutator } from './stale-results-mutator.js';
import { storedPartUndoneMutator } from './stored-part-undone-mutator.js';
import { unaskedExtraMutator } from './unasked-extra-mutator.js';
import { unreadableTextMutator } from './unreadable-text-mutator.js';
import { viewStateMutator } from './view-state-mutator.js';
import { willNotOpenMutator } from './will-not-open-mutator.js';
import { wrongTargetMutator } from './wrong-target-mutator.js';
import { zerosDroppedMutator } from './zeros-dropped-mutator.js';

/** The likeliest to find a fault first, since the audit of a large document may not get to the rest. */
export const mutators: Mutator[] = [
  neighbourChangedMutator,
  nearMissMutator,
  neighbourDeletedMutator,
  partLeftOutMutator,
  viewStateMutator,
  noEditMutator,
  unreadableTextMutator,
  outOfSightMutator,
  storedPartUndoneMutator,
  otherDefaultsMutator,
  doneTwiceMutator,
  wrongTargetMutator,
  longerTextMutator,
  pastedValueMutator,
  staleResultsMutator,
  unaskedExtraMutator,
  willNotOpenMutator,
  zerosDroppedMutator,
  sharedIdMutator,
  mixedLineEndsMutator,
  documentDeletedMutator,
  derivedValueMutator,
  renumberedIdsMutator,
  splitRunsMutator,
  numberSpellingMutator,
  sqlSpellingMutator,
  otherOrderMutator,
  lineEndsMutator,
];
