import { expect } from 'chai';
import { svgDecoder } from '../../../formats/svg/decoder.js';
import { childElements } from '../../../src/toolkit/tree/elements.js';
import { decodeInBoth, drawing, testPairs } from '../drawings.js';

const svg = (part: string) =>
  /^<(?:\?xml|svg|ns0)/.test(part) ? part : `<svg width="100mm" height="50mm" viewBox="0 0 100 50">${part}</svg>`;
const square = (more = '') => `<rect width="10" height="10" ${more}/>`;
const path = (d: string) => `<path d="${d}"/>`;
const layer = (more: string) => `<g inkscape:groupmode="layer" id="layer1" ${more}>${square()}${square('x="20"')}</g>`;
const view = (inside: string, more = '') => `<sodipodi:namedview ${more}>${inside}</sodipodi:namedview>`;
const gradient = (id: string, colour: string) =>
  `<linearGradient id="${id}"><stop stop-color="red"/><stop offset="1" stop-color="${colour}"/></linearGradient>`;
const clipped = (radius: number) =>
  `<clipPath id="c"><circle r="${radius}"/></clipPath>${square('clip-path="url(#c)"')}`;

describe('the SVG content view', () => {
  describe('is the same for', () => {
    testPairs(svgDecoder, svg, {
      "a script's file, and Inkscape's after every shape was moved and moved back": [
        drawing('poster.svg'),
        drawing('poster-inkscape.svg'),
      ],
      'an attribute and a style that overrides another': [
        square('fill="green"'),
        square('fill="red" style="fill:#008000"'),
      ],
      "a colour's spellings": [square('fill="#F00"'), square('fill="rgb(100%, 0, 0)" fill-opacity="1"')],
      'an inherited property': [`<g fill="red">${square()}</g>`, `<g>${square('fill="hsl(0,100%,50%)"')}</g>`],
      'the strongest rule of a sheet': [
        `<style>g > .a.b{fill:red} .a{fill:blue} /* } */ rect{stroke:red!important}</style><g>${square('class="b a" style="stroke:none"')}</g>`,
        `<g>${square('fill="red" stroke="red"')}</g>`,
      ],
      'the width of no stroke': [square(), square('stroke-width="3"')],
      'a transform and its result': [
        square('transform="translate(5) scale(2)" stroke="red"'),
        '<rect x="5" width="20" height="20" stroke="red" stroke-width="2"/>',
      ],
      'a quarter turn and swapped sides': [
        '<rect width="4" height="2" transform="rotate(90 1 1)"/>',
        '<rect width="2" height="4"/>',
      ],
      'relative and absolute paths': [path('m1 1h4v4l-4-4zq3 0 3 3t3 3'), path('M1,1 5,1 5,5Z C3 1 4 2 4 4S5 7 7 7')],
      "an arc's joined flags": [path('M0 0a5 5 0 0110 0'), path('M0 0A4.9999999 5 0 0 1 10 0')],
      "a polygon's first corner": ['<polygon points="0,0 9,0 4,5"/>', path('M4 5 0 0 9 0Z')],
      'drift in the last digits': [square('x="0.7"'), square('x="0.69999999"')],
      "the page's size in another unit": ['', '<svg width="10cm" height="5cm" viewBox="0 0 100 50.000001"/>'],
      'generated ids, unused definitions, an empty text and the zoom': [
        square(),
        `${view('', 'inkscape:zoom="2"')}<defs>${gradient('a', 'blue')}</defs>${square('id="rect4"')}<text><tspan/></text>`,
      ],
      'a gradient in other units, behind a link': [
        gradient('a', 'blue') + square('fill="url(#a)"'),
        `${gradient('b', 'blue')}<linearGradient id="c" href="#b" gradientUnits="userSpaceOnUse" x2="10"/>${square('fill="url(#c)"')}`,
      ],
      'text in other runs': [
        '<text x="1" y="2">Book\n  Fair</text>',
        '<text x="1" y="2"><tspan sodipodi:role="line" x="1" y="2">Bo<tspan>ok</tspan> Fair</tspan></text>',
      ],
      'a title that is repeated as metadata': [
        '<title>Quay</title>',
        '<title>Quay</title><metadata><cc:Work><dc:format>svg</dc:format><dc:title>Quay</dc:title></cc:Work></metadata>',
      ],
      'other prefixes': [
        `<svg>${square()}</svg>`,
        '<ns0:svg xmlns:ns0="http://www.w3.org/2000/svg"><ns0:rect width="10" height="10"/></ns0:svg>',
      ],
      'another point on a guide': [
        view('<sodipodi:guide position="3,20" orientation="0,1"/>'),
        view('<sodipodi:guide position="70,20" orientation="0,-5"/>'),
      ],
    });
  });

  describe('differs narrowly for', () => {
    testPairs(svgDecoder, svg, {
      'a hidden layer': [layer(''), layer('style="display:none"'), 'layer hidden'],
      'a locked layer': [layer(''), layer('sodipodi:insensitive="true"'), 'layer locked'],
      'a renamed layer': [layer('inkscape:label="A"'), layer('inkscape:label="B"'), 'layer label'],
      'an id that someone chose': [square('id="rect4"'), square('id="logo"'), 'rect name'],
      'a moved path': [path('M0 0C1 5 4 5 5 0'), path('M3 0c1 5 4 5 5 0'), 'path x'],
      'a moved node': [path('M0 0 5 5 9 0'), path('M0 0 6 5 9 0'), 'path d'],
      'a circle made wider': [
        '<circle cx="5" r="5"/>',
        '<ellipse cx="6" rx="6" ry="5"/>',
        'ellipse width',
        'ellipse centre_x',
        'ellipse radius',
        'ellipse proportions',
      ],
      'the order of drawing': [square() + square('x="1"'), square('x="1"') + square(), 'order'],
      "a gradient's colour": [
        gradient('a', 'blue') + square('fill="url(#a)"'),
        gradient('a', 'navy') + square('fill="url(#a)"'),
        'rect fill_stops',
      ],
      'a clip': [clipped(3), clipped(4), 'rect clip'],
      'what a clone shows': [
        `<defs>${square('id="a"')}</defs><use href="#a"/>`,
        `<defs>${square('id="a" fill="red"')}</defs><use href="#a"/>`,
        'rect fill',
      ],
      'one bold word': [
        '<text>a long line</text>',
        '<text>a <tspan font-weight="700">long</tspan> line</text>',
        'text spans',
      ],
      'a turned text': ['<text>up</text>', '<text transform="rotate(-90)">up</text>', 'text rotation'],
      'another picture': ['<image href="data:,AAAA"/>', '<image href="data:,AAAB"/>', 'image source'],
      'a script': ['<script>one()</script>', '<script>two()</script>', 'script #text'],
      'a rule that is not understood': ['<style>a:hover{fill:red}</style>', '', 'drawing stylesheet'],
      "the page's colour": ['', view('', 'pagecolor="#eeeeee"'), 'drawing background'],
    });
  });

  it("gives a curve's own box, and a text's words and place whether it was clicked or flowed", async () => {
    const [tree] = await decodeInBoth([
      svg(`${path('M0 10C0 2 8 2 8 10')}<defs><rect id="frame" x="40" y="20" width="60" height="20"/></defs>
        <text x="3" y="9"><tspan sodipodi:role="line">One</tspan><tspan sodipodi:role="line">two</tspan></text>
        <text transform="scale(.5)" style="white-space:pre;shape-inside:url(#frame)"><tspan y="30">One </tspan><tspan y="45">two</tspan></text>`),
    ]);
    const [curve, clicked, flowed] = childElements(tree!);
    expect(curve!.attributes).to.include({ x: '0', y: '4', width: '8', height: '6', d: 'M 0 6 C 0 -2 8 -2 8 6' });
    expect([clicked!.children, flowed!.children]).to.deep.equal([['One\ntwo'], ['One two']]);
    expect(clicked!.attributes).to.include({ x: '3', anchor_y: '9', font_size: '34.02' });
    expect(flowed!.attributes).to.include({ x: '20', y: '10', frame: '30 10' });
  });

  it('rounds a half alike in both evaluators, at every angle', async () => {
    const turned = Array.from({ length: 360 }, (_, angle) => `<text x="10.001" transform="rotate(${angle})">a</text>`);
    const [tree] = await decodeInBoth([svg(turned.join(''))]);
    const angles = childElements(tree!).map(({ attributes }) => (Number(attributes.rotation) + 360) % 360);
    expect(angles).to.deep.equal([...turned.keys()]);
  });

  it('survives references that loop, and names the limit that doubling or chained ones pass', async () => {
    const levels = (uses: number, count: number) =>
      Array.from({ length: count }, (_, n) => `<g id="g${n}">${`<use href="#g${n + 1}"/>`.repeat(uses)}</g>`).join('');
    const loop = `<g id="a">${square('clip-path="url(#c)"')}<use href="#a"/></g><clipPath id="c"><use href="#a"/></clipPath>`;
    const results = await decodeInBoth([loop, levels(2, 40), levels(1, 300)].map(svg), { elements: 20_000 });
    expect(results.map(({ error }) => error)).to.deep.equal([undefined, 'too_many', 'too_deep']);
  });
});
