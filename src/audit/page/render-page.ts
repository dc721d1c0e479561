import { stringifyJson } from '../../toolkit/text/json-text.js';
import { byMend, isMisgraded, type Finding, type Mend, type TriedState } from '../audit.js';
import { html, type Markup } from './markup.js';
import type { Review } from './review.js';
import { framed } from './frame.js';
import { sideBySide } from './pictures.js';

export const PAGE_GENERATOR = 'rea audit';
const MOST_FOR_A_MEND = 4;

/** One page with no script, which loads nothing. */
export function renderPage(review: Review): string {
  const { task, application, audit } = review;
  const groups = byMend(audit.result.findings);
  return framed(
    { generator: PAGE_GENERATOR, title: `Audit of ${task.name}` },
    html`
      <p class="soft">Audit of a task for ${application}</p>
      <h1>${task.name}</h1>
      ${verdict(review, groups.length)}
      <section id="prompt">
        <h2>The prompt</h2>
        <blockquote>${task.prompt}</blockquote>
      </section>
      ${
        groups.length > 0 &&
        html`<section id="findings">
          <h2>Findings</h2>
          ${groups.map(({ findings, mend }) => findingGroup(findings, mend))}
        </section>`
      }
      <section id="change">
        <h2>What the demonstration changed</h2>
        ${changeTable(review)} ${sideBySide(review.pairs, ['Before', 'After'])} ${folded(review)}
      </section>
      <section id="checks">
        <h2>What the task checks</h2>
        ${checkTable(review)}
      </section>
      <section id="states">
        <h2>The states that were tried</h2>
        ${grid(review)}
      </section>
    `,
  );
}

function verdict({ audit: { result, limitations } }: Review, mends: number): Markup {
  const score = (expected: TriedState['expected']): string => {
    const states = result.states.filter((state) => state.expected === expected);
    return `${states.filter((state) => !isMisgraded(state)).length} of ${states.length}`;
  };
  const headline = mends === 0 ? 'No findings.' : `Not ready: ${mends} ${mends === 1 ? 'thing' : 'things'} to mend.`;
  return html`<p class="verdict ${mends > 0 && 'faulty'}">
      <strong>${headline}</strong> The task rejects ${score('reject')} wrong states, and accepts ${score('accept')}
      right ones.
    </p>
    ${limitations.map((limitation) => html`<p class="soft">${limitation}</p>`)}`;
}

function findingGroup(findings: Finding[], { advice, check, exception }: Mend): Markup {
  const item = ({ title, what, failures: [failure] }: Finding): Markup =>
    html`<li>${title}: ${what}${failure && html`<small>${failure.id}: ${failure.reason}</small>`}</li>`;
  const more = findings.length - MOST_FOR_A_MEND;
  const addition = check ?? exception;
  return html`<article>
    <strong>${findings[0]?.passed ? 'Accepted, but wrong' : 'Rejected, but right'}</strong>
    <ul>
      ${findings.slice(0, MOST_FOR_A_MEND).map(item)}
      ${more > 0 && html`<li class="soft">And ${more} more, in the grid below.</li>`}
    </ul>
    <p><strong>Mend:</strong> ${advice}</p>
    ${addition && html`<pre>${stringifyJson(addition, 1).replace(/\n */g, ' ')}</pre>`}
  </article>`;
}

function changeTable({ changes }: Review): Markup {
  const rows = changes.map(
    ({ file, what, before, after }) =>
      html`<tr>
        <td>${what}<small>${file}</small></td>
        <td>${before !== null && html`<del>${before}</del>`}</td>
        <td>${after !== null && html`<ins>${after}</ins>`}</td>
      </tr>`,
  );
  return html`<table>
    <thead>
      <tr>
        <th>What</th>
        <th>Before</th>
        <th>After</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function folded({ free, noise }: Review): Markup {
  const choices = free.map(({ what, reason }) => html`<li>${what} <span class="soft">(${reason})</span></li>`);
  const groups = noise.map(
    ({ file, reason, count, examples }) =>
      html`<li>
        ${count} in ${file}: ${reason}${examples.map((example) => html`<small><code>${example}</code></small>`)}
      </li>`,
  );
  const count = noise.reduce((sum, group) => sum + group.count, 0);
  return html`${
    choices.length > 0 &&
    html`<details>
      <summary>Left open by the prompt (${choices.length})</summary>
      <ul>
        ${choices}
      </ul>
    </details>`
  }
  ${
    count > 0 &&
    html`<details id="noise">
      <summary>Set aside as noise (${count})</summary>
      <ul>
        ${groups}
      </ul>
    </details>`
  }`;
}

function checkTable({ checks }: Review): Markup {
  const rows = checks.map(
    ({ id, guard, part, text }, index) =>
      html`<tr>
        <th scope="row">${index + 1}</th>
        <td><code>${id}</code><small>${guard ? 'guard' : 'check'}${part !== undefined && ` of ${part}`}</small></td>
        <td>${text}</td>
      </tr>`,
  );
  return html`<table>
    <thead>
      <tr>
        <th>#</th>
        <th>Name</th>
        <th>Passes when</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function grid({ checks, audit: { result } }: Review): Markup {
  const states = [...result.states.filter(isMisgraded), ...result.states.filter((state) => !isMisgraded(state))];
  const alike = new Map<string, [TriedState, ...TriedState[]]>();
  for (const state of states) {
    const key = JSON.stringify([state.kind, state.expected, state.failures.map(({ id, decided }) => [id, decided])]);
    alike.set(key, [...(alike.get(key) ?? []), state] as [TriedState, ...TriedState[]]);
  }
  const row = ([state, ...more]: [TriedState, ...TriedState[]]): Markup =>
    html`<tr class="${isMisgraded(state) && 'misgraded'}">
      <th scope="row">
        ${state.title}<small>${state.what}</small>
        ${
          more.length > 0 &&
          html`<details>
            <summary>And ${more.length} like it</summary>
            ${more.map(({ what }) => html`<small>${what}</small>`)}
          </details>`
        }
      </th>
      <td>${state.expected === 'accept' ? 'right' : 'wrong'}</td>
      <td class="outcome">${state.passed ? 'accepted' : 'rejected'}</td>
      ${checks.map(({ id }) => mark(state.failures.find((failure) => failure.id === id)))}
    </tr>`;
  return html`<p class="soft">
      Each numbered column is a check: ✓ passes, ✗ fails, ? can't be decided. Point at a mark for its reason.
    </p>
    <div class="wide">
      <table>
        <thead>
          <tr>
            <th>State</th>
            <th>Is</th>
            <th>Was</th>
            ${checks.map(({ id }, index) => html`<th class="mark" title="${id}">${index + 1}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${[...alike.values()].map(row)}
        </tbody>
      </table>
    </div>`;
}

function mark(failure: TriedState['failures'][number] | undefined): Markup {
  return failure
    ? html`<td class="mark fail" title="${failure.reason}">${failure.decided ? '✗' : '?'}</td>`
    : html`<td class="mark pass">✓</td>`;
}
