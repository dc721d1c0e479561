import {
  UnreadableError,
  type Check,
  type Documents,
  type DrafterNote,
  type Freedom,
  type Prompt,
} from '../../../src/kernel/index.js';
import { isAdjusted, TRACE, type Adjustment } from '../../../src/toolkit/pictures/adjustment.js';
import { openPicture } from '../../../src/toolkit/pictures/open-picture.js';
import { sameSize, type Picture, type Raster } from '../../../src/toolkit/pictures/raster.js';
import { DEFAULT_TOLERANCE, pictureDifference } from '../../../src/toolkit/pictures/same-picture.js';
import { TONES, tonesOf } from '../../../src/toolkit/pictures/tones.js';

export interface PictureEdit {
  file: string;
  layer?: string;
  shown: Picture;
  /** The seed's picture that was edited, where there is one. */
  source?: { file: string; picture: Picture };
}

export interface PictureClaim {
  checks: Check[];
  free: Freedom[];
  notes: DrafterNote[];
}

export async function pictureIn(state: Documents, file: string, layer?: string): Promise<Picture | undefined> {
  const bytes = (await state.read(file))?.bytes;
  try {
    return bytes && openPicture(bytes, layer);
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}

/** An amount that the prompt leaves open is a direction. Any other edit is exact. */
export function pictureClaim(edit: PictureEdit, prompt: Prompt): PictureClaim {
  const { file, layer, shown, source } = edit;
  const own = { id: 'picture', file, ...(layer !== undefined && { layer }) };
  const before = source && sameSize(source.picture, shown) ? source.picture.pixels() : undefined;
  const tones = before && openAdjustment(before, shown.pixels(), prompt);
  if (source && tones) {
    const what = `how much the picture's ${Object.keys(tones).join(' and ')} changed, and with which tool`;
    const free = [{ file, pointer: '/root', what, reason: 'the prompt gives no amount' }];
    return { checks: [{ ...own, kind: 'picture_adjusted', from: source.file, tones }], free, notes: [] };
  }
  const gainsPalette = shown.indexed && source?.picture.indexed === false;
  const isFaint = before && !gainsPalette && isFaintEdit(before, shown.pixels(), edit);
  const check = {
    ...own,
    kind: 'picture_matches',
    ...(isFaint ? { width: shown.width, height: shown.height, from: source?.file } : sizeFields(edit, prompt)),
    ...(gainsPalette && { indexed: true }),
  };
  const isOpen = !statesAmount(prompt) && TONES.some((tone) => prompt.asksFor(tone));
  const message = `The edit of ${file} does more than adjust its tones, so it is compared exactly. State the amount in the prompt, or record the adjustment as a task of its own.`;
  return { checks: [check], free: [], notes: isOpen ? [{ code: 'exact_picture', file, message }] : [] };
}

function statesAmount(prompt: Prompt): boolean {
  return prompt.quantities.some(({ isSpelled, unit }) => !isSpelled || unit === '%');
}

function openAdjustment(source: Raster, shown: Raster, prompt: Prompt): Adjustment | undefined {
  const [was, is] = [tonesOf(source), tonesOf(shown)];
  const tones: Adjustment = {};
  for (const tone of statesAmount(prompt) ? [] : TONES)
    if (prompt.asksFor(tone) && is[tone] !== was[tone]) tones[tone] = is[tone] > was[tone] ? 'more' : 'less';
  // Each way to take the colour out weighs red, green and blue differently.
  if (is.saturation <= TRACE && was.saturation > 2 * TRACE && !statesAmount(prompt)) tones.saturation = 'none';
  return Object.keys(tones).length > 0 && isAdjusted(source, shown, tones) ? tones : undefined;
}

/** A change of format alters pixels too, but is no edit of them. */
function isFaintEdit(source: Raster, shown: Raster, edit: PictureEdit): boolean {
  const isConverted = edit.source?.file !== edit.file && edit.shown.format === 'JPEG';
  if (isConverted && pictureDifference(source, shown) === undefined) return false;
  return Buffer.compare(source.data, shown.data) !== 0 && !pictureDifference(source, shown, 2 * DEFAULT_TOLERANCE);
}

/** Where the prompt gives one side, the other follows from the proportions and may be rounded either way. */
function sizeFields({ shown: { width, height }, source }: PictureEdit, prompt: Prompt): Partial<Check> {
  if (['size', 'resolution', 'dpi', 'width'].some((word) => prompt.waives(word))) return { any_size: true };
  const isStated = (side: number): boolean => prompt.quantities.some(({ value }) => value === side);
  if (source && sameSize(source.picture, { width, height })) return { width, height };
  return { ...(isStated(width) && { width }), ...(isStated(height) && { height }) };
}
