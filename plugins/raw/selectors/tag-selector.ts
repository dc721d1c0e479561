// <project><resources/><tasks/></project>: the only <tasks> is [name=tasks].
import type { SelectorStrategy } from '../../../src/kernel/index.js';

export const tagSelector: SelectorStrategy = { name: 'tag', propose: () => [[]] };
