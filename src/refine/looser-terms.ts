// A check for thin borders on A1:D11 fails hairlines. It needs "some border" in place of "thin", and nothing else changed.
import { zod } from '../bundle/tasks/task-schema.js';
import { kindOf } from '../grade/evaluate-checks.js';
import type { Check } from '../kernel/index.js';
import {
  areaName,
  areaNames,
  areasOf,
  cellName,
  parseAreas,
  positionsIn,
  sizeOf,
} from '../toolkit/sheets/addresses.js';
import { ANY, type WantedLook } from '../toolkit/sheets/wanted-look.js';
import { colourNames } from '../toolkit/text/colours.js';
import { those, type Evidence, type Known } from './evidence.js';

/** By convention, the flags of a kind that only widen it. */
const WIDENING = /^(any(?!_text)|or_|either)/;
const MOST_CELLS_TRIED = 200;

type Step = (check: Check) => Check;

/** The check with the fewest of its terms eased by which the attempt passes. */
export async function withEasedTerms(check: Check, attempt: Known, evidence: Evidence): Promise<Check | undefined> {
  const taking = (some: Step[]): Check => some.reduce((one, step) => step(one), check);
  const holds = async (some: Step[]): Promise<boolean> =>
    (await evidence.isSound(taking(some))) && evidence.passes(taking(some), attempt);
  let steps = await those([...flagSteps(check, evidence), ...lookSteps(check)], (step) =>
    evidence.isSound(step(check)),
  );
  if (!(await holds(steps))) return undefined;
  for (const step of steps) {
    const fewer = steps.filter((one) => one !== step);
    if (await holds(fewer)) steps = fewer;
  }
  return taking(steps);
}

function flagSteps(check: Check, { environment }: Evidence): Step[] {
  const z = zod();
  return Object.entries(kindOf(environment.registry, check).fields(z, z.unknown()))
    .filter(([name, schema]) => WIDENING.test(name) && !check[name] && z.safeParse(schema, true).success)
    .map(([name]) => (one) => ({ ...one, [name]: true }));
}

/** A colour stays that colour and a number format of its kind. Any other look must still be set. */
function lookSteps(check: Check): Step[] {
  const lookOf = (one: Check): WantedLook => (one.look ?? {}) as WantedLook;
  const setting =
    (field: string, value: (old: WantedLook[string]) => WantedLook[string]): Step =>
    (one) => ({ ...one, look: { ...lookOf(one), [field]: value(lookOf(one)[field] ?? null) } });
  return Object.entries(lookOf(check)).flatMap(([field, wanted]) => {
    if (wanted === null || wanted === 'true' || wanted === ANY) return [];
    if (typeof wanted === 'object')
      return Object.keys(wanted)
        .filter((trait) => trait !== 'kind' && trait !== 'symbol')
        .map((trait) =>
          setting(field, (old) => Object.fromEntries(Object.entries(old ?? {}).filter(([key]) => key !== trait))),
        );
    if (field.startsWith('border')) return setting(field, () => ANY);
    const name = wanted.startsWith('#') ? colourNames(wanted)[0] : /^(?:light|dark) (.+)/.exec(wanted)?.[1];
    return name ? setting(field, () => name) : [];
  });
}

/** The demonstration also made F1 bold, and the attempt did not. The look is still asked of the other cells. */
export async function withFewerCells(check: Check, attempt: Known, evidence: Evidence): Promise<Check | undefined> {
  const areas = check.look && typeof check.range === 'string' ? parseAreas(check.range) : [];
  const size = (some: typeof areas): number => some.reduce((sum, area) => sum + sizeOf(area), 0);
  const pieces =
    size(areas) > MOST_CELLS_TRIED
      ? areas.map(areaName)
      : [...positionsIn(...areas)].map(({ row, column }) => cellName(row, column));
  const met = parseAreas((await those(pieces, (range) => evidence.passes({ ...check, range }, attempt))).join(' '));
  if (size(met) * 2 <= size(areas)) return undefined;
  return { ...check, range: areaNames(size(met) > MOST_CELLS_TRIED ? met : areasOf([...positionsIn(...met)])) };
}
