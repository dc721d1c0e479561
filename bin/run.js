#!/usr/bin/env node
import { createRequire } from 'node:module';

// Requiring a CommonJS package starts faster than importing it.
const { execute } = createRequire(import.meta.url)('@oclif/core');

await execute({ dir: import.meta.url });
