import type { ContentDecoder, Element } from '../../src/kernel/index.js';
import { sha256 } from '../../src/toolkit/hashes.js';
import { isXcf, numberIn, PROPERTY, readXcf, type XcfImage } from '../../src/toolkit/pictures/xcf/structure.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { channelElement, layerTree } from './layers.js';

const COLOURS = ['rgb', 'grey', 'indexed'];
const GUIDE_BYTES = 5;

/** `<file width="240" height="160" colours="rgb"><layer name="Sky" x="0" y="0" … pixels="empty"/></file>`, top layer first. */
export const xcfDecoder: ContentDecoder = {
  name: 'xcf',
  accepts: ({ bytes }) => isXcf(bytes),
  decode({ bytes }) {
    const image = readXcf(bytes);
    const [resolution, paths] = [image.properties.get(PROPERTY.resolution), numberIn(image, PROPERTY.paths, 2)];
    const attributes = {
      // A stored task may point at these two, which every binary file has.
      media_type: 'application/octet-stream',
      sha256: sha256(bytes),
      width: String(image.width),
      height: String(image.height),
      colours: COLOURS[image.baseType]!,
      ...(resolution && resolution.length >= 4 && { resolution: resolution.readFloatBE().toFixed(0) }),
      ...(paths && { paths: String(paths) }),
    };
    const channels = image.channels.filter(({ properties }) => !properties.has(PROPERTY.selection));
    return element('file', attributes, [
      ...layerTree(image),
      ...channels.map((channel) => channelElement('channel', image, channel)),
      ...guidesOf(image),
    ]);
  },
  rules: [
    {
      rule: 'derived',
      at: '/file',
      fields: ['sha256'],
      reason: 'the bytes also hold the selection and the active layer',
    },
    { rule: 'identify', at: ['layer', 'group', 'channel'], by: ['name'] },
    { rule: 'unordered', at: ['guide', 'channel'] },
    { rule: 'open', at: ['layer', 'group', 'channel'], fields: ['name'] },
    {
      rule: 'open',
      at: 'layer[@pixels=empty]',
      fields: ['x', 'y', 'width', 'height'],
      words: ['size', 'position'],
      reason: 'an empty layer shows nothing, wherever it lies',
    },
    { rule: 'derived', at: 'layer[@text]', fields: ['pixels', 'width', 'height'], reason: 'it is drawn from the text' },
  ],
};

function guidesOf({ properties }: XcfImage): Element[] {
  const guides = properties.get(PROPERTY.guides) ?? Buffer.alloc(0);
  return Array.from({ length: Math.floor(guides.length / GUIDE_BYTES) }, (_, index) => {
    const at = index * GUIDE_BYTES;
    return element('guide', { [guides[at + 4] === 1 ? 'y' : 'x']: String(guides.readInt32BE(at)) });
  });
}
