import { expect } from 'chai';
import { refineBundle, reviewAttempts } from '../../src/index.js';
import { environment, exported, gradedByBoth, homeWith, imported, type Files } from '../helpers/workbench.js';

const FILE = 'Documents/notice.fodt';
const TEA = 'Tea will be served afterwards.';
const STYLES = {
  bold: 'fo:font-weight="bold"',
  underlined: 'style:text-underline-style="solid"',
  grand:
    'fo:font-weight="bold" fo:font-style="italic" fo:font-size="20pt" fo:color="#000080" style:text-underline-style="solid"',
};

function notice(title?: keyof typeof STYLES, last?: string): Files {
  const spaces = Object.entries({ office: 'office', text: 'text', style: 'style', fo: 'xsl-fo-compatible' })
    .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
    .join(' ');
  const style = `<style:style style:name="P1" style:family="paragraph"><style:text-properties ${title ? STYLES[title] : ''}/></style:style>`;
  const body = `<text:p text:style-name="P1">Garden Club</text:p><text:p>Bring gloves.</text:p>${last ? `<text:p>${last}</text:p>` : ''}`;
  return {
    [FILE]: `<?xml version="1.0"?><office:document ${spaces} office:mimetype="application/vnd.oasis.opendocument.text"><office:automatic-styles>${style}</office:automatic-styles><office:body><office:text>${body}</office:text></office:body></office:document>`,
  };
}

/** Its prompt frees neither the look nor the wording, so the draft asks for the demonstration's. */
async function drafted() {
  const capture = await imported(notice(), notice('bold', TEA), { app: 'libreoffice' });
  const prompt = 'Format the title. The last line is for the tea afterwards.';
  const bundle = await exported(capture, undefined, { prompt, taskName: 'notice' });
  const graded = (...states: Files[]) => gradedByBoth(bundle, states.map(homeWith));
  return {
    bundle,
    graded,
    refine: async (right: Files[], wrong: Files[] = []) =>
      (
        await refineBundle(environment, { bundle, right: right.map(homeWith), wrong: wrong.map(homeWith) })
      ).result.changes
        .map(({ summary }) => summary)
        .join('\n'),
    verdicts: async (...states: Files[]) =>
      (await graded(...states)).map(({ passed }) => (passed ? 'pass' : 'fail')).join(' '),
  };
}

describe('a text document with two requests', () => {
  it('has each refined apart from the other', async () => {
    const task = await drafted();
    const said = await task.refine([notice('underlined', TEA)]);
    expect(said).to.include('with underline').and.not.include(TEA);
    await task.refine([notice('bold', 'Refreshments follow.')]);
    const states = [notice('underlined', 'Refreshments follow.'), notice(undefined, TEA), notice('underlined')];
    expect(await task.verdicts(...states)).to.equal('pass fail fail');
  });

  it('takes the key words that two wordings share with the prompt, and rejects their denial, or their opposite once labelled', async () => {
    const task = await drafted();
    expect(await task.refine([notice('bold', 'Stay for tea afterwards.')])).to.include(
      'that mentions "tea" and "afterwards"',
    );
    const saying = (...texts: string[]) => task.verdicts(...texts.map((text) => notice('bold', text)));
    expect(await saying('Join us afterwards for tea.', 'Stay for coffee afterwards.')).to.equal('pass fail');
    expect(await saying('Sorry, no tea afterwards.', 'Sadly, tea afterwards is cancelled.')).to.equal('fail pass');
    await task.refine([], [notice('bold', 'Tea afterwards cancelled.')]);
    expect(await saying('Join us afterwards for tea.', 'Sadly, tea afterwards is cancelled.')).to.equal('pass fail');
  });

  it('keeps to the wordings given where key words would pass a wrong attempt', async () => {
    const task = await drafted();
    await task.refine([notice('bold', 'Stay for tea afterwards.')], [notice('bold', 'Tea is banned afterwards.')]);
    expect(
      await task.verdicts(notice('bold', 'Stay for tea afterwards.'), notice('bold', 'Forget tea afterwards.')),
    ).to.equal('pass fail');
  });

  it('gives reasons that name the missing look and the other wording', async () => {
    const [home] = await (await drafted()).graded(notice(undefined, 'Refreshments follow.'));
    const reasons = home?.results.map(({ reason }) => reason).join('\n');
    expect(reasons).to.include('paragraph "Garden Club" is there, but lacks bold');
    expect(reasons).to.include('the nearest reads "Refreshments follow."');
  });

  it('is reviewed with a restyled title as one change, until that is labelled', async () => {
    const task = await drafted();
    const homes = [notice('grand', TEA), notice('bold', 'Tea.')].map(homeWith);
    const review = async () => (await reviewAttempts(environment, { bundle: task.bundle, homes })).result.groups;
    const [restyled, reworded] = await review();
    expect(restyled).to.include({ worth_a_look: true, labelled: null });
    expect(restyled?.summary).to.match(/with 3 more of its fields$/);
    expect(reworded?.summary).to.equal(`paragraph "${TEA}" reads "Tea."`);
    const said = await task.refine([notice('grand', TEA)]);
    for (const field of ['any ', 'italic', 'font_size', 'colour', 'underline']) expect(said).to.include(field);
    expect((await review())[1]).to.deep.include({ homes: [homes[0]], worth_a_look: false, labelled: 'right' });
  });
});
