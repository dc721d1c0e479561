// The package's public API. docs/plugins.md describes it; nothing else in dist is meant to be imported.

// The contracts and the toolkit
export * from './toolkit/index.js';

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
export { addCase, type ProfileCaseOptions, type ProfileCaseResult } from './workflows/profile-case.js';
export * from './workflows/extract.js';
export * from './workflows/profile-learn.js';
export * from './workflows/profile-list.js';
export * from './workflows/profile-new.js';
export * from './workflows/profile-test.js';
export * from './workflows/rebuild.js';
export * from './workflows/refine.js';
export * from './workflows/review.js';
export * from './workflows/run.js';
export * from './workflows/vary.js';
export * from './workflows/verify.js';
