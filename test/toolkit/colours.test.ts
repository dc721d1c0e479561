import { expect } from 'chai';
import { colourNames, isShadeOf } from '../../src/toolkit/text/colours.js';

describe('the names of a colour', () => {
  // The rows of LibreOffice's standard palette, and the fills that spreadsheets offer for highlighting.
  const shades = {
    red: 'ff0000 c9211e 8d281e ff6d6d ffa6a6 ffd7d7 ffc7ce c00000',
    orange: 'ff8000 ea7500 b85c00 ffb66c ffdbb6 ffc000',
    yellow: 'ffff00 e6e905 ffff6d ffffa6 ffffd7 ffeb9c',
    green: '00a933 069a2e 127622 77bc65 afd095 dde8cb c6efce 81d41a',
    blue: '2a6099 3465a4 729fcf b4c7dc dee6ef 0000ff 00b0f0 add8e6 000080',
    purple: '800080 780373 a1467e 7030a0',
    grey: '808080 cccccc 333333 eeeeee',
  };
  for (const [name, colours] of Object.entries(shades)) {
    it(`include ${name} for its shades, and for no shade of a colour that is no neighbour`, () => {
      const near = [name, ...({ red: ['orange'], orange: ['red', 'yellow'], yellow: ['orange'] }[name] ?? [])];
      for (const colour of colours.split(' ')) {
        const names = colourNames(`#${colour}`).filter((one) => one in shades);
        expect(names, colour).to.include(name);
        expect(near, colour).to.include.members(names);
      }
    });
  }

  it('leave out what only has a tinge, or is see-through', () => {
    for (const colour of ['#fefeff', '#000010', '#808088', '#0000ff10', 'none'])
      expect(isShadeOf(colour, 'blue'), colour).to.equal(false);
  });

  it('tell light from dark', () => {
    expect(['#add8e6', '#000080'].map((colour) => isShadeOf(colour, 'light blue'))).to.deep.equal([true, false]);
    expect(['#add8e6', '#000080'].map((colour) => isShadeOf(colour, 'dark blue'))).to.deep.equal([false, true]);
  });
});
