import { asReadBy, type Recording } from '../capture/recording.js';
import { firstOtherPage } from '../desktop/drawing/compare-pages.js';
import { canDraw, drawDocuments } from '../desktop/drawing/draw-documents.js';
import type { Environment } from '../kernel/index.js';
import type { State } from './generate-states.js';
import { mutantBytes, type Ends } from './mutant-documents.js';

const MOST_DRAWN = 40;

/** Lets the application's drawing settle the states in which the content view sees no difference from the demonstration. */
export class SecondOpinion {
  readonly limitations: string[] = [];

  constructor(
    private readonly environment: Environment,
    private readonly recording: Recording & Ends,
  ) {}

  /** Each state that could be drawn, as one to reject if it looks different and one to accept if it doesn't. */
  async on(file: string, states: readonly State[]): Promise<State[]> {
    const { environment, recording, limitations } = this;
    const { profile } = asReadBy(recording, file);
    const giveUp = (cause: string): State[] => {
      limitations.push(`${file} was not drawn: ${cause}.`);
      return [];
    };
    if (!canDraw(profile, file)) return giveUp('no profile has a "render" for such a file');
    // The demonstration is written as the mutants are, so that what writing loses is lost in all of them.
    const shown = await mutantBytes(environment, recording, file, { what: '', patches: [] });
    if (!shown) return giveUp("rea can't write its format");
    if (states.length > MOST_DRAWN)
      limitations.push(`Of ${states.length} states of ${file}, ${MOST_DRAWN} were drawn.`);
    const written: [State, Buffer][] = [];
    for (const state of states.slice(0, MOST_DRAWN)) {
      const bytes = state.mutant && (await mutantBytes(environment, recording, file, state.mutant));
      if (bytes) written.push([state, bytes]);
    }
    environment.progress(`${profile.title} draws ${written.length} states of ${file}`);
    const files = [shown, ...written.map(([, bytes]) => bytes), shown].map((bytes) => ({ name: file, bytes }));
    const [first = [], ...drawn] = await drawDocuments(profile, files);
    if (first.length === 0) return giveUp(`${profile.title} drew nothing for the demonstration`);
    if (firstOtherPage(first, drawn.at(-1) ?? [])) return giveUp('it looks different each time, as with a clock in it');
    return written.flatMap(([state], index): State[] => {
      // What the application refuses is no save of its own, and proves nothing about one.
      if (drawn[index]?.length === 0) return [];
      const page = firstOtherPage(first, drawn[index] ?? []);
      const seen = page ? `draws page ${page} otherwise` : 'draws it the same';
      const what = `${state.what}, and ${profile.title} ${seen}`;
      return [{ ...state, what, expected: page ? 'reject' : 'accept', drawn: page ? 'different' : 'same' }];
    });
  }
}
