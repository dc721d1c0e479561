import { asReadBy, type Recording } from '../../capture/recording.js';
import { firstOtherPage } from '../../desktop/drawing/compare-pages.js';
import { canDraw, drawDocuments, type Pages } from '../../desktop/drawing/draw-documents.js';
import { ReaError, type Documents, type Environment, type Outcome } from '../../kernel/index.js';
import { closeUp } from './close-up.js';
import { html, type Markup } from './markup.js';

const MOST_FILES = 2;
const MOST_PAGES = 8;

/** One page of a file in two states: the first on which they differ. */
export interface PicturePair {
  file: string;
  page: number;
  pictures: [Buffer | undefined, Buffer | undefined];
}

/** For each of `states`, the edited documents as the application draws them, with `model`'s beside them. */
export async function picturePairs(
  environment: Environment,
  recording: Recording,
  model: Documents,
  states: readonly Documents[],
): Promise<Outcome<PicturePair[][]>> {
  const { seed, demonstration, documents } = recording;
  const edited = documents.filter((file) => seed.digest(file) !== demonstration.digest(file));
  const outcome: Outcome<PicturePair[][]> = { result: states.map(() => []), limitations: [] };
  for (const file of (edited.length > 0 ? edited : documents).slice(0, MOST_FILES)) {
    const { profile } = asReadBy(recording, file);
    if (!canDraw(profile, file)) continue;
    const all = await Promise.all([model, ...states].map(async (state) => (await state.read(file))?.bytes));
    const present = all.flatMap((bytes) => (bytes?.length ? [{ name: file, bytes }] : []));
    try {
      environment.progress(`${profile.title} draws ${file}`);
      const drawn = await drawDocuments(profile, present, { mostPages: MOST_PAGES, dotsPerInch: 96 });
      const [first = [], ...others] = all.map((bytes): Pages => (bytes?.length ? (drawn.shift() ?? []) : []));
      others.forEach((pages, index) => {
        const page = firstOtherPage(first, pages) ?? 1;
        const [one, other] = [first[page - 1], pages[page - 1]];
        outcome.result[index]?.push({ file, page, pictures: one && other ? closeUp(one, other) : [one, other] });
      });
    } catch (error) {
      if (!(error instanceof ReaError)) throw error;
      outcome.limitations.push(`The page has no pictures of ${file}. ${error.message}`);
    }
  }
  return outcome;
}

export function picture(png: Buffer, description: string): Markup {
  return html`<img src="data:image/png;base64,${png.toString('base64')}" alt="${description}" loading="lazy" />`;
}

export function sideBySide(pairs: readonly PicturePair[], captions: [string, string]): Markup {
  const figures = ({ file, page, pictures }: PicturePair): Markup[] =>
    pictures.map(
      (png, side) =>
        html`<figure>
          <figcaption>${captions[side]}<small>${file}, page ${page}</small></figcaption>
          ${png ? picture(png, `${captions[side]}: ${file}`) : html`<p class="soft">There is no such page.</p>`}
        </figure>`,
    );
  return html`${pairs.map((pair) => html`<div class="pair">${figures(pair)}</div>`)}`;
}
