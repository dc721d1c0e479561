// The package's public API. docs/plugins.md describes it; nothing else in dist is meant to be imported.

// The contracts
export * from './kernel/index.js';

// The toolkit
export { checkedView, resolveInFile, unresolvedVerdict } from './toolkit/meaning/checks/checked-view.js';
export { compareTrees } from './toolkit/meaning/comparison/compare-trees.js';
export * from './toolkit/tree/elements.js';
export { decodeText } from './toolkit/text/encodings.js';
export { jsonEqual } from './toolkit/tree/json-values.js';
export { ruleClassifier } from './toolkit/meaning/noise/index.js';
export { parseDecimal } from './toolkit/text/numbers.js';
export * from './toolkit/tree/pointers/index.js';
export { malformed, pastLimit } from './toolkit/read-failures.js';
export { applyRules } from './toolkit/meaning/rules/apply-rules.js';
export { failed, passed, undecided } from './toolkit/meaning/verdicts.js';
export { matchesWildcard } from './toolkit/text/wildcards.js';

// What drafters write checks with
export { contentCheck, draftingOf, fileCheck, type Drafting } from './toolkit/drafting/drafting.js';
export { exceptionsFor, usualExceptions } from './toolkit/drafting/exceptions.js';
export { checkId } from './toolkit/drafting/labels.js';
export { newMember, wantedValue } from './toolkit/drafting/partial.js';

// The table testers
export * from './testers.js';

// The workflows
export { createEnvironment, type EnvironmentOptions } from './composition-root.js';
export { readSettings, type Settings } from './extend/read-settings.js';
export * from './workflows/audit.js';
export * from './workflows/capture.js';
export * from './workflows/collect.js';
export * from './workflows/describe.js';
export * from './workflows/export.js';
export * from './workflows/import.js';
export * from './workflows/inspect.js';
export * from './workflows/profile-learn.js';
export * from './workflows/profile-list.js';
export * from './workflows/profile-new.js';
export * from './workflows/profile-test.js';
export * from './workflows/rebuild.js';
export * from './workflows/run.js';
export * from './workflows/verify.js';
