// [Content_Types].xml lists the other entries, and xl/calcChain.xml the order in which formulas were computed.
import { ruleClassifier } from '../../../src/toolkit/meaning/noise/index.js';

export const ooxmlPackageNoise = ruleClassifier('ooxml-package', {
  note: 'upkeep',
  reason: "it is the package's own bookkeeping",
  entries: ['[Content_Types].xml', '_rels/.rels', 'xl/calcChain.xml'],
});
