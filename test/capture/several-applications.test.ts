import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { addressed, shareOut } from '../../src/capture/assign-documents.js';
import { readCapture } from '../../src/capture/read-capture.js';
import { createEnvironment, describeCapture, exportBundle, importCapture, verifyHomes } from '../../src/index.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { newPath } from '../helpers/workbench.js';

const CASE = path.join(PACKAGE_ROOT, 'apps-profiles/planner/cases/planner-rename-task');

describe('a task over several applications', () => {
  const profiles = [
    { name: 'calc', opens: ['*.ods', '*.csv'], state_paths: [] },
    { name: 'editor', opens: ['*.txt', '*.csv'], state_paths: [] },
  ];
  const share = (...words: string[]) =>
    shareOut(
      profiles,
      words.map((word) => addressed(profiles, word)),
    );

  it('gives each document to the application that opens it, has none yet, or is named', () => {
    expect(share('a.txt', 'B.ODS')).to.deep.equal([['B.ODS'], ['a.txt']]);
    expect(share('a.csv', 'b.ods')).to.deep.equal([['b.ods'], ['a.csv']]);
    expect(share('calc=a.txt', 'notes')).to.deep.equal([['a.txt'], ['notes']]);
    expect(() => share('a.csv', 'b.csv')).to.throw('Give it as calc=a.csv or editor=a.csv');
  });

  it('finds the days of the recorded example in its spreadsheet', async () => {
    const capture = path.join(PACKAGE_ROOT, 'examples/calc-to-planner/capture');
    const prompt = 'Make the days in quotes.ods the work of "Plaster walls".';
    const { notes, task } = (await describeCapture(await createEnvironment(), { capture, prompt })).result;
    expect(notes).to.be.empty;
    expect(task.checks[0]).to.include({ value: String(6 * 28800) });
  });

  it("guards the source, knows its values, and reads the other file under its own application's rules", async () => {
    const environment = await createEnvironment();
    const name = /<task id="4" name="([^"]*)"/;
    const plan = fs.readFileSync(`${CASE}/seed/Documents/conference.planner`, 'utf8');
    const renamed = plan.replace(name, '<task id="4" name="Quokka census"');
    const home = (planText: string, memo: string) => {
      const folder = newPath();
      for (const [file, text] of [
        ['Plans/conference.planner', planText],
        ['Notes/memo.txt', memo],
      ] as const) {
        fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
        fs.writeFileSync(path.join(folder, file), text);
      }
      return folder;
    };
    const memo = 'The new name is Quokka census, says Ida.\n';
    const [capture, bundle, end] = [newPath(), newPath(), home(renamed, memo)];
    await importCapture(environment, { capture, seed: home(plan, memo), end, app: ['mousepad', 'planner'] });
    const { application, other_applications } = readCapture(capture);
    expect(application.launch.arguments).to.deep.equal(['~/Notes/memo.txt']);
    expect(other_applications?.[0]?.launch.arguments).to.deep.equal(['~/Plans/conference.planner']);

    const prompt = `Give the task "${name.exec(plan)?.[1]}" the name that memo.txt asks for, and save.`;
    const { notes } = (await describeCapture(environment, { capture, prompt })).result;
    expect(notes.map(({ code }) => code)).not.to.include('unstated_value');
    const exported = await exportBundle(environment, { capture, bundle, prompt, taskName: 'rename' });
    expect(exported.result.environment).to.equal('mousepad-planner');
    const { other_profiles, rules } = JSON.parse(fs.readFileSync(`${bundle}/rea/bundle.json`, 'utf8'));
    expect(rules.files['Plans/conference.planner']).to.deep.include.members(other_profiles[0].documents[0].rules);
    const homes = [end, home(renamed, 'spoilt\n'), home(plan.replace(name, '<task id="4" name="Quokka"'), memo)];
    const graded = (await verifyHomes(environment, { bundle, homes })).result.homes;
    expect(graded.map(({ passed }) => passed)).to.deep.equal([true, false, false]);
  });
});
