import { SVG_RULES } from '../../../formats/svg/rules.js';
import { drawing } from '../../plugins/drafters/documents.js';
import { testCauses } from './causes.js';

const OLD = '<rect width="100" height="100" fill="#eeeecc"/><text x="10" y="20" font-size="10">Kitchen</text>';
const label = (look = '', words = 'Store', place = 'x="20" y="60"') =>
  `<text ${place} font-size="10" ${look}>${words}</text>`;
const plan = (...members: string[]) => drawing(OLD, ...members);
const gradient = (stop: string) =>
  `<linearGradient id="g"><stop offset="0" ${stop}/><stop offset="1" ${stop}/></linearGradient>`;
const CORNER = 'M0 40 L100 40 L100 45 L5 45 L5 100 L0 100 Z';

describe('what is plain to see in a drawing', () => {
  testCauses(SVG_RULES, plan(label()), {
    'a label on the next line': [plan(label('', 'Store', 'x="10" y="31"'))],
    'a label right after another': [plan(label('', 'Store', 'x="47" y="20"'))],
    'a label printed on another': [plan(label('', 'Store', 'x="12" y="21"')), 'overprinted'],
    'a label on a plate of its own': [plan('<rect x="15" y="48" width="40" height="16"/>', label('fill="white"'))],
    'white on a plate that is hidden': [
      plan('<rect x="15" y="48" width="40" height="16" display="none"/>', label('fill="white"')),
      ...['hidden', 'colour'],
    ],
    'white in the empty part of a dark outline': [plan(`<path d="${CORNER}"/>`, label('fill="white"')), 'colour'],
    'black in the empty part of a dark outline': [plan(label(), `<path d="${CORNER}"/>`)],
    'under an ellipse': [plan(label(), '<ellipse cx="35" cy="57" rx="20" ry="9" fill="red"/>'), 'covered'],
    'under a triangle': [plan(label(), '<path d="M0 70 L40 30 L80 70 Z" fill="red"/>'), 'covered'],
    'under three small boxes': [
      plan(label(), ...[20, 29, 38].map((x) => `<rect x="${x}" y="50" width="9" height="14" fill="red"/>`)),
      'covered',
    ],
    'under a thick line': [
      plan(label(), '<path d="M0 57 L90 57" stroke="red" stroke-width="20"/>'),
      'stroke_width/page',
    ],
    'a little kerning and spacing': [plan(label('dx="0 -0.5 0.5" letter-spacing="1.5"'))],
    'two lines': [plan(label('', '<tspan x="20">Store</tspan><tspan x="20" dy="1.2em">room</tspan>'))],
    'letters piled by spacing': [plan(label('letter-spacing="-5"')), 'crowding'],
    'letters piled by kerning': [plan(label('dx="0 -5 -5 -5 -5"')), 'crowding'],
    'letters piled by their places': [plan(label('', 'Store', 'x="20 20 20 20 20" y="60"')), 'crowding'],
    'parts piled by their places': [plan(label('', 'Sto<tspan x="20" y="60">re</tspan>')), 'crowding'],
    'words piled by spacing': [plan(label('word-spacing="-25"', 'Store room')), 'crowding'],
    'letters kerned off the page': [plan(label('dx="0 900"')), 'scatter'],
    'a bold part': [plan(label('', 'Sto<tspan font-weight="bold" fill="navy">re</tspan>'))],
    'a tiny part': [plan(label('', 'Sto<tspan font-size="0.1">re</tspan>')), 'font_size'],
    'a part in the colour of the floor': [plan(label('', 'Sto<tspan fill="#eeeecc">re</tspan>')), 'colour'],
    'a transparent part': [plan(label('', '<tspan opacity="0">Store</tspan>')), 'part_opacity'],
    'opacities that add up': [plan(`<g opacity="0.4">${label('opacity="0.4" fill-opacity="0.4"')}</g>`), 'colour'],
    'a dark gradient': [plan(gradient('stop-color="navy"'), label('fill="url(#g)"'))],
    'a transparent gradient': [plan(gradient('stop-opacity="0"'), label('fill="url(#g)"')), 'colour'],
    'a transparent outline alone': [plan(label('fill="none" stroke="black" stroke-opacity="0"')), 'colour'],
    'a hairline alone': [plan(label('fill="none" stroke="black" stroke-width="0.001"')), 'colour'],
    'an outline that is all gaps': [plan(label('fill="none" stroke="black" stroke-dasharray="0.01 99"')), 'colour'],
    'a dotted line': [plan(label(), '<path d="M0 90 L90 90" stroke="black" stroke-dasharray="1 6"/>')],
    'letters on their heads': [plan(label('rotate="180"')), 'letters_turned'],
    'a thin outline': [plan(label('stroke="black" stroke-width="0.3"'))],
    'an outline that blots the letters': [plan(label('stroke="black" stroke-width="5"')), 'stroke_width/height'],
    'a halo': [plan(label('stroke="white" stroke-width="3" paint-order="stroke"'))],
    'squeezed to a line': [plan(label('transform="matrix(0.1 0 0 5 20 -210)"')), 'stretch'],
    'upside down': [plan(label('transform="rotate(180 40 60)"')), 'rotation'],
    'a font of symbols': [plan(label('font-family="Wingdings"')), 'font'],
    'a small dot': [plan(label(), '<circle cx="80" cy="80" r="1"/>')],
    'a speck': [plan(label(), '<circle cx="80" cy="80" r="0.1"/>'), 'width+height/page'],
    'a transparent shape': [plan(label(), '<circle cx="80" cy="80" r="9" fill-opacity="0"/>'), 'colour'],
  });
});
