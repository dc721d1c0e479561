// META-INF/manifest.xml lists the other entries, and Configurations2/ holds the editor's toolbars.
import { ruleClassifier } from '../../../src/toolkit/meaning/noise/index.js';

export const odfPackageNoise = ruleClassifier('odf-package', {
  note: 'upkeep',
  reason: "it is the package's own bookkeeping",
  entries: ['META-INF/manifest.xml', 'manifest.rdf', 'Configurations2/*', 'layout-cache'],
});
