import type { AppProfile } from '../kernel/index.js';
import type { HomeDocuments } from '../grade/documents/home-documents.js';
import { isOwned } from './owned-paths.js';

/** The states of a capture that rules and drafts are made from. */
export interface Recording {
  seed: HomeDocuments;
  demonstration: HomeDocuments;
  /** Other right solutions. */
  also: HomeDocuments[];
  /** The seed, opened and saved with no edit. */
  resaved: HomeDocuments[];
  ownedPaths: string[];
  /** The folders of the applications' dconf keys. */
  dconfFolders?: string[];
  /** The files with the role `document`, in any of these states. */
  documents: string[];
  /** Undefined when the application has none, or profiles are turned off. */
  profile: AppProfile | undefined;
  /** In a task over several applications, each further one's profile, with its documents and its own folders. */
  others?: { profile: AppProfile | undefined; paths: string[] }[];
}

/** The recording with the profile of the application that `file` belongs to. */
export function asReadBy<Whole extends Recording>(recording: Whole, file: string): Whole {
  const other = recording.others?.find(({ paths }) => isOwned(paths, file));
  return other ? { ...recording, profile: other.profile } : recording;
}
