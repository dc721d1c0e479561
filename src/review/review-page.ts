import { framed } from '../audit/page/frame.js';
import { html, type Markup } from '../audit/page/markup.js';
import { picture, sideBySide, type PicturePair } from '../audit/page/pictures.js';
import { shellLine } from '../desktop/programs.js';
import type { Task } from '../kernel/index.js';
import type { Group } from './group-attempts.js';
import type { KeptStep } from './kept-steps.js';
import { MARKING } from './marking-script.js';

export const REVIEW_GENERATOR = 'rea review';
const MOST_HOMES_LISTED = 50;

export interface ShownGroup extends Group {
  pairs: PicturePair[];
  steps: KeptStep[];
}

export function reviewPage(bundle: string, task: Task, groups: ShownGroup[], limitations: string[]): string {
  const count = (some: Group[]): number => some.reduce((sum, { homes }) => sum + homes.length, 0);
  return framed(
    { generator: REVIEW_GENERATOR, title: `Review of ${task.name}`, script: MARKING },
    html`<p class="soft">Review of attempts</p>
      <h1>${task.name}</h1>
      <blockquote>${task.prompt}</blockquote>
      <p>
        ${count(groups.filter(({ passed }) => passed))} of ${count(groups)} attempts passed. They fall into
        ${groups.length} groups, and those most worth a look come first.
      </p>
      <p class="soft">
        Mark a group that has the wrong verdict. Keys: <kbd>j</kbd> and <kbd>k</kbd> move, <kbd>r</kbd> is right,
        <kbd>w</kbd> is wrong, <kbd>u</kbd> unmarks.
      </p>
      ${limitations.map((limitation) => html`<p class="soft">${limitation}</p>`)} ${groups.map(groupSection)}
      <footer>
        <pre id="command" aria-live="polite" data-start="rea refine ${asArgument(bundle)}">
Mark a group to get the command that mends the task.</pre>
      </footer>`,
  );
}

/** A name that starts with a dash must not be taken for a flag. */
function asArgument(file: string): string {
  return shellLine([/^[-~]/.test(file) ? `./${file}` : file]);
}

function groupSection(group: ShownGroup, index: number): Markup {
  const { homes, passed, summary, examples, differences, failures, pairs, steps } = group;
  const choice = (label: string): Markup =>
    html`<label
      ><input
        type="radio"
        name="group-${index}"
        value="${label}"
        data-words="${examples.map((home) => `--${label} ${asArgument(home)}`).join(' ')}"
      />
      ${label}</label
    >`;
  const rows = differences.map(
    ({ file, what, expected, found }) =>
      html`<tr>
        <td>${what}<small>${file}</small></td>
        <td>${expected !== null && html`<ins>${expected}</ins>`}</td>
        <td>${found !== null && html`<del>${found}</del>`}</td>
      </tr>`,
  );
  const more = homes.length - MOST_HOMES_LISTED;
  return html`<article class="group ${passed ? 'passed' : 'failed'}" tabindex="0">
    <header>
      <strong
        >${homes.length}
        ${passed ? 'passed' : 'failed'}${group.labelled !== null && `, labelled ${group.labelled}`}</strong
      >
      <span>${summary}</span>
      <span role="radiogroup" aria-label="This group is">${choice('right')} ${choice('wrong')}</span>
    </header>
    <details ${group.worth_a_look && 'open'}>
      <summary>What ${examples[0]} did</summary>
      ${
        rows.length > 0 &&
        html`<table>
          <thead>
            <tr>
              <th>Where</th>
              <th>The demonstration</th>
              <th>The attempt</th>
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>`
      }
      ${failures.map(({ id, reason }) => html`<small>${id}: ${reason}</small>`)}
      ${sideBySide(pairs, ['The demonstration', 'The attempt'])}
    </details>
    ${
      steps.length > 0 &&
      html`<details class="steps">
        <summary>Its steps (${steps.length})</summary>
        <ol>
          ${steps.map(stepItem)}
        </ol>
      </details>`
    }
    <details>
      <summary>All its attempts</summary>
      <small>${homes.slice(0, MOST_HOMES_LISTED).join(', ')}${more > 0 && `, and ${more} more`}</small>
    </details>
  </article>`;
}

function stepItem({ said, screenshot }: KeptStep): Markup {
  return html`<li><code>${said}</code>${screenshot && picture(screenshot, 'The screen after this step')}</li>`;
}
