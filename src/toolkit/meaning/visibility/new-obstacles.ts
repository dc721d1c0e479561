import type { Element } from '../../../kernel/index.js';
import { remembered } from '../../remembering.js';
import { wholeText } from '../../tree/elements.js';
import { Meaning } from '../comparison/meaning.js';
import { LEEWAY, mildestFirst } from './finding.js';
import { obstaclesIn, type Obstacle } from './obstacles.js';
import { unusualSizes } from './unusual-sizes.js';

const LONGEST_NAME = 80;

/**
 * What hides more in the attempt than in the seed and the demonstration. An element is known by its tag and its text. What
 * the demonstration itself brought in may be found on another text too, as often, since a new member's may be free.
 */
export function newObstacles(
  attempt: Element,
  seed: Element | undefined,
  demonstration: Element,
  meaning: Meaning,
): Obstacle[] {
  const found = obstaclesIn(attempt, meaning).filter(({ degree }) => degree > 1);
  const unusual = unusualSizes(attempt, seed ? [seed, demonstration] : [demonstration], meaning);
  if (found.length === 0) return unusual;
  const [old, shown] = [seed ? obstaclesIn(seed, meaning, found) : [], obstaclesIn(demonstration, meaning, found)];
  const brought = unexcused(shown, old, sameElement);
  const moved = unexcused(brought, obstaclesIn(attempt, meaning), sameElement);
  return [...unexcused(unexcused(found, [...old, ...brought], sameElement), moved, sameKind), ...unusual];
}

function sameKind({ place, cause, detail }: Obstacle): string {
  return [place.element.name, cause, detail].join('\n');
}

function sameElement(obstacle: Obstacle): string {
  return `${sameKind(obstacle)}\n${wholeText(obstacle.place.element).trim().slice(0, LONGEST_NAME)}`;
}

/** Each excuse serves once, the worst for the worst. */
function unexcused(obstacles: Obstacle[], excuses: Obstacle[], kindOf: (one: Obstacle) => string): Obstacle[] {
  const degrees = new Map<string, number[]>();
  for (const excuse of mildestFirst(excuses)) remembered(degrees, kindOf(excuse), () => []).push(excuse.degree);
  const left = new Set(obstacles);
  for (const obstacle of mildestFirst(obstacles).reverse()) {
    const offered = degrees.get(kindOf(obstacle)) ?? [];
    if (obstacle.degree > LEEWAY * (offered.at(-1) ?? 0)) continue;
    offered.pop();
    left.delete(obstacle);
  }
  return [...left];
}
