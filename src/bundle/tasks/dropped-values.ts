import { isAbout } from '../../toolkit/text/numbers.js';
import { readPrompt } from '../../draft/prompt/prompt.js';
import { allChecks } from '../../grade/task-checks.js';
import type { Lexicon, RuleBook, Task, Prompt } from '../../kernel/index.js';
import { isObject } from '../../storage/shapes.js';
import { previewList } from '../../toolkit/tree/json-values.js';
import { parseSelector } from '../../toolkit/tree/pointers/index.js';
import { wordingsOf } from './wordings.js';

/** The fields that say what a check wants to find. The others say where to look, or how to compare. */
const WANTED = ['value', 'lines', 'exact', 'contains', 'where', 'matching'];

/** A warning for each variation that leaves out a value which the checks require and the task's own prompt gives. */
export function droppedValues(task: Task, rules: RuleBook, lexicons?: readonly Lexicon[]): string[] {
  if (!task.variations) return [];
  const wanted = allChecks(task).flatMap((check) => (check.guard ? [] : wantedBy(check)));
  const original = readPrompt(task.prompt, lexicons);
  const texts = requiredTexts(original, wanted);
  const numbers = requiredNumbers(original, wanted, rules);
  return wordingsOf(task, false).flatMap(({ name, prompt }) => {
    const variation = readPrompt(prompt, lexicons);
    const given = numbersGiven(variation);
    const dropped = [
      ...texts.filter((text) => !variation.statesText(text)),
      ...numbers.filter((number) => !given.includes(number)),
    ];
    if (dropped.length === 0) return [];
    return [
      `The prompt of ${name} leaves out ${previewList(dropped)}, which the checks require. An agent may have no way to know it.`,
    ];
  });
}

function wantedBy(check: Record<string, unknown>): string[] {
  const { matching, equals, checks } = check;
  const selector = typeof matching === 'string' ? parseSelector(matching) : undefined;
  if (selector) return selector.flatMap(({ on, value }) => (on === 'field' ? [] : [value]));
  const nested = Array.isArray(checks) ? checks.filter(isObject).flatMap(wantedBy) : [];
  return [...leavesOf(WANTED.map((field) => check[field])), ...(typeof equals === 'string' ? [equals] : []), ...nested];
}

/** An element's tag is no value of the user's. */
function leavesOf(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint') return [String(value)];
  if (Array.isArray(value)) return value.flatMap(leavesOf);
  if (!isObject(value)) return [];
  const { name, ...rest } = value;
  return leavesOf(Object.values('attributes' in value || 'children' in value || 'text' in value ? rest : value));
}

/** Whole values that the prompt states, and what it quotes of longer ones. */
function requiredTexts(prompt: Prompt, wanted: string[]): string[] {
  const stated = wanted.filter((value) => /\p{L}/u.test(value) && prompt.statesText(value));
  const quoted = prompt.quotes.filter((quote) => /\p{L}/u.test(quote) && wanted.some((value) => value.includes(quote)));
  return [...new Set([...stated, ...quoted])];
}

/** The prompt's numbers that a check wants as they are, halved, doubled or in a unit of the rules. */
function requiredNumbers(prompt: Prompt, wanted: string[], { formats, files }: RuleBook): number[] {
  const units = [...Object.values(formats), ...Object.values(files)]
    .flat()
    .flatMap((rule) => (rule.rule === 'unit' ? Object.values(rule.units) : []));
  const scales = [1, 0.5, 2, ...units];
  const saved = wanted.flatMap(numbersIn);
  const isRequired = (given: number): boolean =>
    saved.some((one) => scales.some((scale) => isAbout(one, given * scale)));
  return [...new Set(numbersGiven(prompt))].filter(isRequired);
}

function numbersGiven({ quantities, quotes }: Prompt): number[] {
  return [...quantities.map(({ value }) => value), ...quotes.flatMap(numbersIn)];
}

function numbersIn(text: string): number[] {
  return (text.match(/(?<![\p{L}\p{N}#.])\d+(?:\.\d+)?/gu) ?? []).map(Number);
}
