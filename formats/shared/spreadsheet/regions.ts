import type { Attributes } from '../office/attributes.js';
import type { Area } from '../../../src/toolkit/sheets/addresses.js';
import type { Budget } from './budget.js';

/** Cells that share a format, and that all hold something or all don't. */
export interface Patch {
  area: Area;
  format: Attributes;
  filled: boolean;
}

/** Neighbouring columns that no patch starts or ends between, with what shows in them from top to bottom. */
export interface Strip {
  left: number;
  right: number;
  runs: { top: number; bottom: number; patch: Patch }[];
}

/** A largest rectangle in which one property has one value. */
export interface Region extends Area {
  name: string;
  value: string;
  hasFilled: boolean;
  hasEmpty: boolean;
}

/** Lays each patch over those before it. The work follows the number of patches, not of cells. */
export function flatten(patches: Patch[], budget: Budget): Strip[] {
  const [edges, indexOf] = boundaries(patches.flatMap(({ area }) => [area.left, area.right + 1]));
  for (const { area } of patches) budget.steps(indexOf(area.right + 1) - indexOf(area.left));
  const crossing = edges.slice(1).map((): Patch[] => []);
  for (const patch of patches) {
    const end = indexOf(patch.area.right + 1);
    for (let strip = indexOf(patch.area.left); strip < end; strip++) crossing[strip]?.push(patch);
  }
  return crossing.map((layers, index) => ({
    left: edges[index] ?? 0,
    right: (edges[index + 1] ?? 0) - 1,
    runs: runsOf(layers, budget),
  }));
}

function runsOf(layers: Patch[], budget: Budget): Strip['runs'] {
  const [edges, indexOf] = boundaries(layers.flatMap(({ area }) => [area.top, area.bottom + 1]));
  const showing = new Array<Patch | undefined>(edges.length).fill(undefined);
  for (const patch of layers) {
    const [start, end] = [indexOf(patch.area.top), indexOf(patch.area.bottom + 1)];
    budget.steps(1 + ((end - start) >> 4));
    showing.fill(patch, start, end);
  }
  const runs: Strip['runs'] = [];
  showing.forEach((patch, index) => {
    if (!patch) return;
    const [last, previous, bottom] = [runs.at(-1), showing[index - 1], (edges[index + 1] ?? 0) - 1];
    if (last && previous?.format === patch.format && previous.filled === patch.filled) last.bottom = bottom;
    else runs.push({ top: edges[index] ?? 0, bottom, patch });
  });
  return runs;
}

function boundaries(positions: number[]): [sorted: number[], indexOf: (position: number) => number] {
  const sorted = [...new Set(positions)].sort((a, b) => a - b);
  const indexes = new Map(sorted.map((position, index) => [position, index]));
  return [sorted, (position) => indexes.get(position) ?? 0];
}

/** The same regions however a file cut the sheet up: each is as tall as it can be, and then as wide. */
export function regionsOf(strips: Strip[]): Region[] {
  const regions: Region[] = [];
  let growing = new Map<string, Region>();
  for (const strip of strips) {
    const continued = new Map<string, Region>();
    for (const part of tallestRegions(strip)) {
      const key = `${part.top} ${part.bottom} ${part.name} ${part.value}`;
      const region = growing.get(key) ?? part;
      if (region === part) regions.push(part);
      region.right = part.right;
      region.hasFilled ||= part.hasFilled;
      region.hasEmpty ||= part.hasEmpty;
      continued.set(key, region);
    }
    growing = continued;
  }
  return regions.sort((a, b) => a.top - b.top || a.left - b.left || a.bottom - b.bottom || a.right - b.right);
}

function tallestRegions({ left, right, runs }: Strip): Region[] {
  const regions: Region[] = [];
  const latest = new Map<string, Region>();
  for (const { top, bottom, patch } of runs) {
    for (const [name, value] of Object.entries(patch.format)) {
      let region = latest.get(name);
      if (region?.value !== value || region.bottom + 1 !== top) {
        region = { top, left, bottom, right, name, value, hasFilled: false, hasEmpty: false };
        latest.set(name, region);
        regions.push(region);
      }
      region.bottom = bottom;
      region[patch.filled ? 'hasFilled' : 'hasEmpty'] = true;
    }
  }
  return regions;
}

const COVERED: Attributes = { covered: 'true' };

/** The cells of these areas, as the same rectangles whichever way they were split. */
export function union(areas: Area[], budget: Budget): Area[] {
  const patches = areas.map((area) => ({ area, format: COVERED, filled: false }));
  return regionsOf(flatten(patches, budget));
}

export function patchAt(strips: Strip[], row: number, column: number): Patch | undefined {
  const strip = firstWhere(strips, ({ right }) => right >= column);
  const run = strip && strip.left <= column ? firstWhere(strip.runs, ({ bottom }) => bottom >= row) : undefined;
  return run && run.top <= row ? run.patch : undefined;
}

function firstWhere<Item>(sorted: Item[], isReached: (item: Item) => boolean): Item | undefined {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isReached(sorted[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return sorted[low];
}
