import type { AppProfile } from './app-profile.js';
import type { Baselines, Check, Verdict } from './check-kind.js';
import type { ContentRule } from './content-rule.js';
import type { Documents } from './documents.js';
import type { Environment } from './environment.js';
import type { Prompt } from './prompt.js';
import type { Counterparts, Exception, Place, TreeDifference } from './tree-difference.js';
import type { Pointer } from './views.js';

/**
 * Turns one kind of change into checks. For each changed file the draft goes through the four methods in the order
 * below, and through the drafters in theirs. A drafter has the methods that it needs, most often one.
 */
export interface Drafter {
  name: string;
  /** Takes a whole file, such as a picture. The first to answer has it, and nothing more is drafted for that file. */
  draftFile?(file: string, context: DraftContext): Awaitable<FileClaim | undefined>;
  /** Names the differences that are allowed but not required. Were nothing left to require, none is set aside. */
  setAside?(edit: Edit, context: DraftContext): Awaitable<SetAside[]>;
  /** Takes any of the `open` differences, which are neither set aside nor claimed yet: a filled column as one. */
  draftGroups?(open: readonly TreeDifference[], edit: Edit, context: DraftContext): Awaitable<Claim[]>;
  /** Takes one of the pieces into which the draft divides what is still open. The first to answer has it. */
  draftPiece?(piece: Piece, edit: Edit, context: DraftContext): Awaitable<Claim | undefined>;
}

type Awaitable<Value> = Value | Promise<Value>;

/** The recorded states, each read under the task's rules. */
export interface DraftContext extends Baselines, Pick<Environment, 'registry' | 'limits'> {
  /** Other right solutions. */
  also: Documents[];
  /** The seed, opened and saved with no edit. */
  resaved: Documents[];
  /** The seed's documents, those that the capture names first. */
  seedDocuments: string[];
  /** The seed's document that this file is compared with: itself, the one that it was saved from, or none. */
  source: string | undefined;
  profile: AppProfile | undefined;
  prompt: Prompt;
  /** How many more checks the file should have at most. */
  room: number;
  evaluate(check: Check, state: Documents): Promise<Verdict>;
}

/** What one document's content view shows of the demonstration. The toolkit's `draftingOf` adds the means to write checks. */
export interface Edit extends Pick<Environment, 'registry'> {
  file: string;
  seed: Place;
  end: Place;
  differences: TreeDifference[];
  rules: readonly ContentRule[];
  prompt: Prompt;
  /** No profile or format knows this document, so its rules were inferred. */
  inferred: boolean;
  /** The edit created the document from nothing. */
  fromNothing: boolean;
}

/** Some differences that one element holds, divided as finely as the room for checks allows. */
export type Piece = Counterparts & { differences: TreeDifference[] } &
  /** One difference of the element at `pointer`. */
  (
    | { scope: 'difference'; difference: TreeDifference; pointer: Pointer }
    /** All those in a member of `container`. With `inside` it has no name, and is too large or too unknown to spell out. */
    | { scope: 'inside' | 'member'; container: Pointer }
    /** Too many to list, or such as no drafter took in a finer piece. `others` are the claims whose freedoms it must keep. */
    | { scope: 'whole'; others: Required<Pick<Claim, 'differences' | 'exceptions'>>[] }
  );

/** A difference that no check requires. One that `follows` from another still has to be the seed's or the demonstration's. */
export interface SetAside {
  difference: TreeDifference;
  reason: string;
  follows?: boolean;
}

/** The checks that require some differences. It may have no differences, or no checks. */
export interface Claim {
  differences: TreeDifference[];
  /** Those with `guard` join the task's guards. */
  checks: Check[];
  /** What the file's guard lets through. By default these differences, with any value in their places. */
  exceptions?: Exception[];
  free?: Freedom[];
  notes?: DrafterNote[];
}

/** All that a task asks of one file. For a created file the draft adds `file_present`. */
export interface FileClaim {
  /** The checks say all that matters of a created file, so it gets no `file_present`. */
  mayBeAbsent?: boolean;
  checks: Check[];
  guards?: Check[];
  changes?: ContentChange[];
  free?: Freedom[];
  notes?: DrafterNote[];
}

/** Something that a solver may do another way. */
export interface Freedom {
  file: string;
  pointer: Pointer;
  what: string;
  reason: string;
}

/** What the author should know of a draft. `code` is stable. */
export interface DrafterNote {
  code: string;
  message: string;
  file?: string;
}

/** What changed, as the draft prints it. */
export interface ContentChange {
  file: string;
  what: string;
  before: string | null;
  after: string | null;
}
