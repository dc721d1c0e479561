import type { AppProfile } from '../kernel/index.js';
import type { HomeDocuments } from '../grade/documents/home-documents.js';

/** The states of a capture that rules and drafts are made from. */
export interface Recording {
  seed: HomeDocuments;
  demonstration: HomeDocuments;
  /** Other right solutions. */
  also: HomeDocuments[];
  /** The seed, opened and saved with no edit. */
  resaved: HomeDocuments[];
  ownedPaths: string[];
  /** The files with the role `document`, in any of these states. */
  documents: string[];
  /** Undefined when the application has none, or profiles are turned off. */
  profile: AppProfile | undefined;
}
