// docProps/app.xml holds <TotalTime>12</TotalTime> and <Words>310</Words>, and core.xml <cp:revision>4</cp:revision>.
import { ruleClassifier } from '../../../src/toolkit/meaning/noise/index.js';

export const statisticsNoise = ruleClassifier('ooxml-statistics', {
  note: 'volatile',
  reason: 'the application works out these properties as it saves',
  entries: ['docProps/app.xml', 'docProps/core.xml'],
  within: ['Properties', 'cp:revision', 'cp:lastModifiedBy'],
});
