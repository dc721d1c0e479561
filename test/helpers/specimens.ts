import { readSpecimen } from '../../src/audit/specimens.js';
import { HomeDocuments } from '../../src/documents/home-documents.js';
import { memoryHome } from '../../src/documents/memory-home.js';
import type { Check } from '../../src/kernel/index.js';
import type { MutatorCase } from '../../src/toolkit/testing/mutator-tester.js';
import { environment } from './workbench.js';

export function open({ before, after, prompt = '', checks = [] }: MutatorCase) {
  const [seed, demonstration] = [before, after].map((file) => new HomeDocuments(environment, memoryHome({ file })));
  const source = { registry: environment.registry, seed: seed!, demonstration: demonstration!, prompt };
  return readSpecimen({ ...source, checks: checks.map((check) => ({ ...check, file: 'file' }) as Check) }, 'file');
}
