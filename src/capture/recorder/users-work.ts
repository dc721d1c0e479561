import { isHidden, isLeftover } from '../guess-documents.js';
import { roleOf, type RoleFacts } from '../roles.js';

/** Whether the user would call a change to `file` a save: it is a document, or could be one. */
export function isUsersWork(facts: RoleFacts, file: string): boolean {
  const role = roleOf(facts, file);
  return !isLeftover(file) && (role === 'document' || (role === 'unrelated' && !isHidden(file)));
}
