import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { BUILT_IN_PROFILES } from '../../src/extend/profiles/built-in-profiles.js';
import { findCases, readCase } from '../../src/extend/profiles/cases.js';
import { claimsOf, topicOf } from '../../src/extend/profiles/learning/claims.js';
import { readProfile } from '../../src/extend/profiles/read-profile.js';
import { createEnvironment } from '../../src/composition-root.js';
import { describeCapture } from '../../src/workflows/describe.js';
import { importCapture } from '../../src/workflows/import.js';
import { renderProfileLearn } from '../../src/cli/render-learning.js';
import { addCase } from '../../src/workflows/profile-case.js';
import { learnProfile, type ProfileLearnOptions } from '../../src/workflows/profile-learn.js';
import { newProfile } from '../../src/workflows/profile-new.js';
import { testProfile } from '../../src/workflows/profile-test.js';
import { editJson, environment, filesIn, homeWith, imported, newPath, refusalOf } from '../helpers/workbench.js';

const [TEA, JAM] = ['<item name="Tea" price="2.50"/>', '<item name="Jam" price="4"/>'];
const list = (attributes: string, ...items: string[]) => ({ 'a.list': `<list ${attributes}>${items.join('')}</list>` });
const SEED = list('turn="1"', TEA, JAM);
const CHEAPER = list('turn="2"', TEA, JAM.replace('4', '3'));
const RESAVED = list('turn="3"', TEA, JAM);

type State = Record<string, string>;
const captured = (seed: State, end: State, more: { also?: State[]; resaved?: State[] } = {}) =>
  imported(seed, end, { app: 'lister', also: more.also?.map(homeWith), resaved: more.resaved?.map(homeWith) });

async function learned(captures: string[], options: Partial<ProfileLearnOptions> = {}) {
  const { output = newPath() } = options;
  const outcome = await learnProfile(environment, { captures, output, ...options });
  const rules = (readProfile(output, environment.registry.all('profile')).documents ?? []).flatMap((one) => one.rules);
  return { ...outcome, output, rules, topics: rules.flatMap(claimsOf).map(topicOf) };
}

describe('rea profile learn', () => {
  it('learns what a save with no edit changes, with evidence for every rule', async () => {
    const { topics, rules } = await learned([await captured(SEED, CHEAPER, { resaved: [RESAVED] })]);
    expect(topics).to.include.members(['derived list turn', 'identify item']);
    expect(rules.every(({ evidence }) => evidence?.endsWith('(capture)'))).to.equal(true);
  });

  it('tests what it learned on its saves, and names those that it still misgrades', async () => {
    const capture = await captured(SEED, CHEAPER, { resaved: [RESAVED] });
    const wrong = [await captured(SEED, list('turn="9"', TEA, JAM.replace('4', '3')))];
    const { result } = await learned([capture], { case: { name: 'jam', prompt: 'Make Jam cost 3.', wrong } });
    expect(result.tested[0]!.states.map(({ name, passed }) => [name, passed])).to.deep.equal([
      ['wrong-resaved', false],
      ['wrong-capture', true],
    ]);
    expect(renderProfileLearn(result)).to.contain('wrong-capture is still accepted');
  });

  it('is left as it is by a case that is only added', async () => {
    const { output } = await learned([await captured(SEED, CHEAPER, { resaved: [RESAVED] })]);
    const before = fs.readFileSync(path.join(output, 'profile.json'), 'utf8');
    const dearer = (turn: number) => list(`turn="${turn}"`, TEA.replace('2.50', '7'), JAM);
    const capture = await captured(SEED, dearer(2), { also: [dearer(5)], resaved: [SEED] });
    const { result } = await addCase(environment, { capture, output, name: 'tea', prompt: 'Make Tea cost 7.' });
    expect(result.states).to.deep.equal(['seed', 'end', 'right-also']);
    expect(readCase(result.folder).states[0]!.kind).to.equal('other_route');
    expect(fs.readFileSync(path.join(output, 'profile.json'), 'utf8')).to.equal(before);
    expect((await testProfile(environment, { profile: output })).result.passed).to.equal(true);
  });

  it('takes a respelt number or a written default for no more than that', async () => {
    const tidied = list('turn="1" sorted="no"', TEA.replace('2.50', '2.5'), JAM);
    const { topics } = await learned([await captured(SEED, CHEAPER, { resaved: [tidied] })]);
    expect(topics).to.include.members(['numeric item price', 'default list sorted']);
    expect(topics).not.to.include('derived item price').and.not.include('derived list sorted');
  });

  it('learns stamps in JSON and in plain text', async () => {
    const state = (turn: number, word: string) => ({
      'a.json': JSON.stringify({ turn, word }),
      'a.log': `Written in turn ${turn}\n${word}\n`,
    });
    const { limitations, topics } = await learned([
      await captured(state(10, 'a'), state(11, 'b'), { resaved: [state(12, 'a')] }),
    ]);
    expect(topics).to.include.members([
      'derived number[@key=turn] #text',
      'derived line[@#text=Written in turn *] #text',
    ]);
    expect(limitations).to.deep.equal([]);
  });

  it('learns the lines that an application notes by itself, but not one of many like it', async () => {
    const font = (at: number, width: number, ...more: string[]) => ({
      'a.font': [`Saved: 17670000${at}`, ...more, 'Glyph: I', 'Glyph: L', `Width: ${width}`, ''].join('\n'),
    });
    const also = [font(30, 620, 'Compacted: 1', 'Glyph: k')];
    const { topics } = await learned([await captured(font(10, 560), font(20, 620), { also })]);
    expect(topics).to.have.members(['derived line[@#text=Saved: *] #text', 'drop line[@#text=Compacted:*]']);
  });

  it('opens what a second demonstration chose otherwise', async () => {
    const added = (shelf: string) => list('turn="1"', TEA, JAM, `<item name="Oats" price="1" shelf="${shelf}"/>`);
    const { topics } = await learned([await captured(SEED, added('top'), { also: [added('low')] })]);
    expect(topics).to.include('open item shelf').and.not.include('open item price');
  });

  it("withdraws a rule that hides another capture's edit, for good", async () => {
    const state = (zoom: number, jam: string) => list(`zoom="${zoom}"`, TEA, jam);
    const priced = await captured(state(1, JAM), state(1, JAM.replace('4', '3')));
    const { output, topics } = await learned([priced]);
    expect(topics).to.include('derived * zoom');
    const second = await learned([await captured(state(1, JAM), state(2, JAM))], { output });
    expect(second.topics).to.include('derived * selected').and.not.include('derived * zoom');
    expect(second.result.withdrawn[0]?.why).to.include('hides the edit');
    expect((await learned([priced], { output })).topics).not.to.include('derived * zoom');
  });

  it('leaves out a rule that another document breaks', async () => {
    const twice = await captured(list('', TEA, TEA, JAM), list('', TEA, TEA));
    const { topics, result } = await learned([await captured(SEED, CHEAPER), twice]);
    expect(topics).not.to.include('identify item');
    expect(result.left_out.map(({ why }) => why).join()).to.include('does not hold for a.list');
  });

  it('keeps what a person edited, added or deleted, and changes nothing else', async () => {
    const captures = [await captured(SEED, CHEAPER, { resaved: [RESAVED] })];
    const { output } = await learned(captures);
    const first = filesIn(output);
    await learned(captures, { output });
    expect(filesIn(output)).to.deep.equal(first);
    editJson(path.join(output, 'profile.json'), (profile) => {
      const [scope] = profile.documents;
      profile.title = 'Mine';
      scope.rules = [
        ...scope.rules.filter((one: { rule: string }) => one.rule !== 'unordered'),
        { rule: 'pinned', at: 'item' },
      ];
      scope.rules.find((one: { rule: string }) => one.rule === 'identify').by = ['name', 'price'];
    });
    const edited = readProfile(output);
    await learned(captures, { output });
    expect(readProfile(output)).to.deep.equal(edited);
  });

  it('builds on the rules that a person wrote first', async () => {
    const output = (await newProfile(environment, { name: 'lister', dir: newPath() })).result.folder;
    const rules = [{ rule: 'rename', at: 'list', to: 'shelf' }];
    editJson(path.join(output, 'profile.json'), (profile) => (profile.documents = [{ file: '*.list', rules }]));
    const { topics } = await learned([await captured(SEED, CHEAPER, { resaved: [RESAVED] })], { output });
    expect(topics).to.include.members(['rename list', 'derived shelf turn', 'identify item']);
  });

  it("finds the application's own files in a capture that was made under its scaffold", async () => {
    const output = (await newProfile(environment, { name: 'lister', dir: newPath() })).result.folder;
    const homes = { seed: homeWith(SEED), end: homeWith({ ...CHEAPER, '.config/lister.conf': '' }) };
    const capture = newPath();
    await importCapture(await createEnvironment({ profiles: [output] }), { capture, ...homes, app: 'lister' });
    await learned([capture], { output });
    expect(readProfile(output).state_paths).to.deep.equal(['.config/lister.conf']);
  });

  it('adds only what saves show to a profile that it extends', async () => {
    const base = (await learned([await captured(SEED, CHEAPER)])).output;
    const output = homeWith({ 'profile.json': '{"extends": "lister"}' });
    const captures = [await captured(SEED, CHEAPER, { resaved: [RESAVED] })];
    const { result } = await learnProfile(await createEnvironment({ profiles: [base] }), { captures, output });
    expect(result.added.flatMap(claimsOf).map(topicOf)).to.deep.equal(['derived list turn']);
  });

  it('joins separate captures into a case that its test then passes', async () => {
    const from = (end: State) => captured(SEED, end);
    const wrong = [await from(list('turn="2"', TEA.replace('2.50', '3'), JAM))];
    const { output, result } = await learned([await from(CHEAPER)], {
      resaved: [await from(RESAVED)],
      also: [await from(list('turn="9"', TEA, JAM.replace('4', '3')))],
      case: { name: 'jam', prompt: 'Set the price of Jam to 3.', wrong },
    });
    expect(result.case?.states).to.deep.equal(['seed', 'end', 'right-also', 'wrong-resaved', 'wrong-capture']);
    expect((await testProfile(environment, { profile: output })).result.passed).to.equal(true);
  });

  it('writes nothing when it refuses', async () => {
    const [edit, output] = [await captured(SEED, CHEAPER), homeWith({})];
    const refused = async (captures: string[], options = {}) =>
      (await refusalOf(() => learned(captures, { output, ...options }))).code;
    expect(await refused([edit, await imported(SEED, CHEAPER)])).to.equal('other_application');
    expect(await refused([edit], { also: [await captured(RESAVED, CHEAPER)] })).to.equal('unmatched_capture');
    expect(await refused([edit], { case: { name: '../a', prompt: 'Do it.' } })).to.equal('usage');
    expect(filesIn(output)).to.deep.equal({});
  });

  it('leaves to the prompt what its rules miss, until a person removes the mark', async () => {
    const touched = (day: string, price: string) => list('', TEA, `<item name="Jam" price="${price}" tally="${day}"/>`);
    const { output } = await learned([await captured(SEED, CHEAPER)]);
    const options = { capture: await captured(touched('a', '4'), touched('b', '3')), prompt: 'Set the price to 3.' };
    const checks = async () =>
      JSON.stringify(
        (await describeCapture(await createEnvironment({ profiles: [output] }), options)).result.task.checks,
      );
    expect(await checks()).not.to.include('tally');
    editJson(path.join(output, 'profile.json'), (profile) => delete profile.documents[0].infer);
    expect(await checks()).to.include('tally');
  });

  it("learns from one of Planner's cases what grades all of them", async () => {
    const cases = path.join(BUILT_IN_PROFILES, 'planner', 'cases');
    const { seed, end, documents, states } = readCase(findCases(cases)[0]!);
    const resaved = states.filter(({ kind }) => kind === 'no_edit').map(({ home }) => home);
    const { output } = await learned([await imported(seed, end, { app: 'planner', documents, resaved })]);
    const { result } = await testProfile(await createEnvironment({ profiles: [output] }), { profile: cases });
    expect(result.passed, JSON.stringify(result.cases)).to.equal(true);
  });
});
