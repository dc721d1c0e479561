import { expect } from 'chai';
import { cellsShow } from '../../../../plugins/checks/sheets/cells-show.js';
import { hasRule } from '../../../../plugins/checks/sheets/has-rule.js';
import { hasSheet } from '../../../../plugins/checks/sheets/has-sheet.js';
import { element } from '../../../../src/toolkit/tree/elements.js';
import { orders, sheet, verdictOf, withSheet } from './books.js';

describe('plugins/checks/sheets/cells-show', () => {
  const rule = (test: string, formula: string, look: object = { fill: '#ff0000' }) =>
    orders({}, element('condition', { range: 'B2:B5', test, formula, ...look }));
  const check = { range: 'B2:B5', where: '=B2>10', look: { fill: 'red' } };
  const byHand = orders({ B3: { value: '12', type: 'number', fill: '#ff6d6d' } });
  const shown = rule('>', '10');

  it('takes any way to the same cells', async () => {
    for (const attempt of [byHand, rule('formula', '$B2>=11'), rule('top', '1')])
      expect(await verdictOf(cellsShow, check, attempt, shown)).to.equal('pass');
  });

  it('fails other cells, another colour, and text that is lost on its fill', async () => {
    expect(await verdictOf(cellsShow, check, rule('>', '5'), shown)).to.match(/S!B4 has fill #ff0000 too$/);
    expect(await verdictOf(cellsShow, check, rule('>', '10', { fill: '#00ff00' }), shown)).to.match(
      /S!B3 has fill #00ff00$/,
    );
    const lost = rule('>', '10', { fill: '#ff0000', color: '#ff0000' });
    expect(await verdictOf(cellsShow, check, lost, shown)).to.match(/colour of its background$/);
  });

  it('wants a live look to follow the data', async () => {
    const live = { ...check, live: true };
    expect(await verdictOf(cellsShow, live, rule('formula', '10<B2'), shown)).to.equal('pass');
    expect(await verdictOf(cellsShow, live, byHand, shown)).to.match(/no conditional format$/);
    expect(await verdictOf(cellsShow, live, rule('>=', '10'), shown)).to.match(/once the data changes/);
  });
});

describe('plugins/checks/sheets/has-rule', () => {
  const list = (range: string, formula: string) => orders({}, element('validation', { range, allow: 'list', formula }));
  const check = { range: 'A2:A5', rule: 'validation', settings: { allow: 'list' }, formula: '"Ann,Bo,Cy"' };
  const shown = list('A2:A5', '"Ann,Bo,Cy"');

  it('takes a list in any order or from cells, on a longer range', async () => {
    for (const attempt of [list('A2:A99', '"Cy,Ann,Bo"'), list('A:A', '$A$2:$A$5')])
      expect(await verdictOf(hasRule, check, attempt, shown)).to.equal('pass');
  });

  it('fails a short range, a wide one and another list', async () => {
    expect(await verdictOf(hasRule, check, list('A2:A4', '"Ann,Bo,Cy"'), shown)).to.match(/S!A5 has none$/);
    expect(await verdictOf(hasRule, check, list('A2:B5', '"Ann,Bo,Cy"'), shown)).to.match(/S!B2 has one too$/);
    expect(await verdictOf(hasRule, check, list('A2:A5', '"Ann,Bo"'), shown)).to.match(/S!A2 has one with "Ann,Bo"$/);
  });
});

describe('plugins/checks/sheets/has-sheet', () => {
  const shown = withSheet(orders(), sheet('New', { A2: 1 }));
  const judged = (added: ReturnType<typeof sheet>) =>
    verdictOf(hasSheet, { sheet: 'New' }, withSheet(orders(), added), shown);

  it('allows a caption, and nothing else that the demonstration lacks', async () => {
    expect(await judged(sheet('New', { A1: 'Totals', A2: 1 }))).to.equal('pass');
    expect(await judged(sheet('New', { A2: 1, A3: 2 }))).to.match(/New!A3 holds the number 2 as well$/);
    expect(await judged(sheet('New', { A2: 1 }, element('image')))).to.match(/too many$/);
    expect(await judged(element('sheet', { name: 'New', hidden: 'true' }))).to.match(/it has hidden$/);
  });
});
