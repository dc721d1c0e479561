// What a plugin may import from `rea`, also while verify.py runs it.

// The contracts
export * from '../kernel/index.js';

// The toolkit
export { checkedView, resolveInFile, unresolvedVerdict } from './meaning/checks/checked-view.js';
export { compareTrees } from './meaning/comparison/compare-trees.js';
export * from './tree/elements.js';
export { columnName } from './sheets/addresses.js';
export { decodeText } from './text/encodings.js';
export { jsonEqual } from './tree/json-values.js';
export { ruleClassifier } from './meaning/noise/index.js';
export { parseDecimal } from './text/numbers.js';
export * from './tree/pointers/index.js';
export { malformed, pastLimit } from './read-failures.js';
export { applyRules } from './meaning/rules/apply-rules.js';
export { failed, passed, undecided } from './meaning/verdicts.js';
export { matchesWildcard } from './text/wildcards.js';

// What drafters write checks with
export { contentCheck, draftingOf, fileCheck, type Drafting } from './drafting/drafting.js';
export { exceptionsFor, usualExceptions } from './drafting/exceptions.js';
export { checkId } from './drafting/labels.js';
export { newMember, wantedValue } from './drafting/partial.js';
