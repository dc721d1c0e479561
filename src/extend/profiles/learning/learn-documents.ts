import { isDeepStrictEqual } from 'node:util';
import type { ContentRule, DocumentRules } from '../../../kernel/index.js';
import type { TreeDifference } from '../../../toolkit/meaning/comparison/compare-trees.js';
import { learnScope, type Omission } from './learn-scope.js';
import { changesIn, scopeOf, type Lesson, type Scope } from './lessons.js';

const EXAMPLES = 3;

export interface LearnedDocuments {
  documents: DocumentRules[];
  written: DocumentRules[];
  added: ContentRule[];
  withdrawn: Omission[];
  leftOut: Omission[];
  /** Where the rules, as they now stand, still fall short of the captures. */
  shortfalls: string[];
}

/** Learns each kind of document apart. `written` is what earlier runs wrote. */
export function learnDocuments(
  lessons: Lesson[],
  current: DocumentRules[],
  written: DocumentRules[],
): LearnedDocuments {
  const all: LearnedDocuments = { documents: current, written, added: [], withdrawn: [], leftOut: [], shortfalls: [] };
  const scopes = new Map(lessons.map(({ scope }) => [JSON.stringify(scope), scope]));
  for (const scope of scopes.values()) {
    const own = lessons.filter((lesson) => isDeepStrictEqual(lesson.scope, scope));
    const learned = learnScope(own, rulesIn(current, scope), rulesIn(written, scope));
    const infer = own.some(({ isUnknown }) => isUnknown);
    all.documents = withRules(all.documents, scope, learned.rules, infer);
    all.written = withRules(all.written, scope, learned.written);
    all.added.push(...learned.added);
    all.withdrawn.push(...learned.withdrawn);
    all.leftOut.push(...learned.leftOut);
    all.shortfalls.push(...own.flatMap((lesson) => shortfallsOf(lesson, learned.rules)));
  }
  return all;
}

function find(documents: DocumentRules[], scope: Scope): DocumentRules | undefined {
  return documents.find((one) => isDeepStrictEqual(scopeOf(one), scope));
}

function rulesIn(documents: DocumentRules[], scope: Scope): ContentRule[] {
  return find(documents, scope)?.rules ?? [];
}

function withRules(documents: DocumentRules[], scope: Scope, rules: ContentRule[], infer = false): DocumentRules[] {
  const found = find(documents, scope);
  if (found) return documents.map((one) => (one === found ? { ...one, rules } : one));
  return rules.length > 0 ? [...documents, { ...scope, ...(infer && { infer }), rules }] : documents;
}

function shortfallsOf(lesson: Lesson, all: ContentRule[]): string[] {
  const rules = all.filter((rule) => !lesson.known.includes(rule));
  const { capture, file, saves, holdsEdit } = lesson;
  const unexplained = new Set(saves.resaved.flatMap((save) => changesIn(lesson, rules, save)).map(placeOf));
  const shortfalls: string[] = [];
  if (unexplained.size > 0)
    shortfalls.push(
      `In ${capture}, a save with no edit still changes ${file} (${[...unexplained].slice(0, EXAMPLES).join(', ')}). Write a rule for it, or start from a seed that the application has saved.`,
    );
  if (holdsEdit && saves.seed && changesIn(lesson, rules).length === 0)
    shortfalls.push(
      `Under these rules ${capture} shows no edit in ${file}. If it holds none, give it with --resaved; otherwise delete the rule that hides it.`,
    );
  return shortfalls;
}

function placeOf(change: TreeDifference): string {
  if (change.kind === 'value') return `${change.field} of ${change.after.element.name}`;
  return change.kind === 'order'
    ? `the order in ${change.after.element.name}`
    : `${change.kind} ${change.member.element.name}`;
}
