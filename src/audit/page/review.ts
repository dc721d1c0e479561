import type { Draft } from '../../draft/draft.js';
import type { ExportedTask, Outcome, Task } from '../../kernel/index.js';
import type { Audit } from '../audit.js';
import type { PicturePair } from './pictures.js';

/** All that the page for review shows. */
export interface Review extends Required<Pick<Draft, 'free'>> {
  task: Task;
  application: string;
  changes: NonNullable<Draft['content_changes']>;
  /** What the saves changed besides, by file and reason. */
  noise: { file: string; reason: string; count: number; examples: string[] }[];
  /** The seed beside the demonstration. */
  pairs: PicturePair[];
  checks: ExportedTask['explanations'];
  audit: Outcome<Audit>;
}
