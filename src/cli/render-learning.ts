import path from 'node:path';
import type { ContentRule } from '../kernel/index.js';
import type { ProfileCaseResult } from '../workflows/profile-case.js';
import type { GradedCase } from '../workflows/shared/grade-case.js';
import type { ProfileLearnResult } from '../workflows/profile-learn.js';
import type { ProfileNewResult } from '../workflows/profile-new.js';
import { counted, printable } from './wording.js';

const LONGEST_LIST = 60;

export function renderProfileNew({ folder, profile, source }: ProfileNewResult): string {
  const lines = [
    `Wrote ${path.join(folder, 'profile.json')}${source ? `, from ${source}` : ''}.`,
    `  command: ${[profile.launch.executable, ...(profile.launch.arguments ?? [])].join(' ')}`,
    `  packages: ${profile.install.packages.join(', ') || 'none'}`,
    `  window class: ${profile.window_class}`,
    `Next: rea capture --profile ${folder} --app ${profile.name} --from HOME --argument DOCUMENT --output CAPTURE`,
  ];
  return printable(lines.join('\n'));
}

export function renderProfileLearn(result: ProfileLearnResult): string {
  const { folder, rules, added, withdrawn, left_out } = result;
  const lines = [
    `${path.join(folder, 'profile.json')} holds ${counted(rules, 'rule')}, ${added.length} of them new.`,
    ...added.map((rule) => `  + ${inBrief(rule)}: ${rule.evidence ?? ''}`),
    ...withdrawn.map(({ rule, why }) => `  - ${inBrief(rule)}: withdrawn, since ${why}`),
    ...left_out.map(({ rule, why }) => `  left out ${inBrief(rule)}: ${why}`),
    ...Object.entries(result.changed).map(([field, paths]) => `  + ${field}: ${paths.join(', ')}`),
    ...result.tested.flatMap(testedLines),
    ...(result.case ? [`Added the case ${result.case.folder}: ${result.case.states.join(', ')}.`] : []),
    `Next: review the rules, then ${result.case ? `run rea profile test ${folder}` : 'keep an edit as a test with --case'}.`,
  ];
  return printable(lines.join('\n'));
}

export function renderProfileCase({ folder, states }: ProfileCaseResult, profile: string): string {
  return printable(`Added the case ${folder}: ${states.join(', ')}.\nNext: rea profile test ${profile}`);
}

function testedLines({ name, error, states }: GradedCase): string[] {
  if (error !== undefined) return [`Tested on ${name}: its draft is no valid task. ${error}`];
  if (states.length === 0) return [`Tested on ${name}: its draft is valid. It has no other save to grade.`];
  const missed = states.filter(({ right, passed }) => right !== passed);
  return [
    `Tested on ${name}: ${states.length - missed.length} of ${counted(states.length, 'other save')} graded as labelled.`,
    ...missed.map((state) => `  ${state.name} is still ${state.right ? `rejected by ${state.reason}` : 'accepted'}`),
  ];
}

function inBrief(rule: ContentRule): string {
  const fields = ('fields' in rule && rule.fields) || ('values' in rule ? Object.keys(rule.values) : []);
  return [
    rule.rule,
    fields.length > 0 && `${listed(fields)} of`,
    listed([rule.at].flat()),
    rule.rule === 'identify' && `by ${listed(rule.by)}`,
    rule.rule === 'refers' && `to ${listed([rule.to].flat())}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function listed(names: string[]): string {
  const text = names.join(', ');
  return text.length > LONGEST_LIST && names.length > 1 ? `${names[0]} and ${names.length - 1} more` : text;
}
