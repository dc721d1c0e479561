import type { NoiseClassifier } from '../../../src/kernel/index.js';
import { metadataCountNoise } from './metadata-count-noise.js';
import { namedViewStateNoise } from './named-view-state-noise.js';
import { positionNumberNoise } from './position-number-noise.js';
import { renumberedElementNoise } from './renumbered-element-noise.js';
import { renumberedIdNoise } from './renumbered-id-noise.js';
import { stampedDateNoise } from './stamped-date-noise.js';
import { thumbnailNoise } from './thumbnail-noise.js';
import { timestampNoise } from './timestamp-noise.js';
import { viewStateNoise } from './view-state-noise.js';
import { volatileValueNoise } from './volatile-value-noise.js';

/** The first that matches gives the note. Times come first, since no check reads one even where noise is kept. */
export const noiseClassifiers: NoiseClassifier[] = [
  timestampNoise,
  stampedDateNoise,
  viewStateNoise,
  namedViewStateNoise,
  positionNumberNoise,
  renumberedIdNoise,
  renumberedElementNoise,
  volatileValueNoise,
  metadataCountNoise,
  thumbnailNoise,
];
