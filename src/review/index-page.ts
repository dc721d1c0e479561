import { framed } from '../audit/page/frame.js';
import { html, type Markup } from '../audit/page/markup.js';
import type { ExportedTask, ExportRequest } from '../kernel/index.js';

export const INDEX_PAGE = 'index.html';

/** A set at a glance: each task with its prompts, and what it checks. */
export function indexPage({ set = 'tasks', tasks, applications }: ExportRequest): string {
  const row = ({ task, application, split, wordings, explanations }: ExportedTask): Markup => {
    const own = applications.find(({ name }) => name === application);
    return html`<tr>
      <th scope="row">${task.name}</th>
      <td>${[own, ...(own?.others ?? [])].map((one) => one?.title).join(', ')}</td>
      <td>${split}</td>
      <td>
        ${task.prompt} ${wordings.slice(1).map(({ style, prompt }) => html`<small>${style}: ${prompt}</small>`)}
        <details>
          <summary>What it checks (${explanations.length})</summary>
          <ul>
            ${explanations.map(({ text }) => html`<li>${text}</li>`)}
          </ul>
        </details>
      </td>
    </tr>`;
  };
  const splits = [...new Set(tasks.map(({ split }) => split))].sort();
  return framed(
    { generator: 'rea collect', title: set },
    html`<p class="soft">A set of tasks. This page gives their answers away, so keep it from the agent.</p>
      <h1>${set}</h1>
      <p>${splits.map((name) => `${tasks.filter(({ split }) => split === name).length} in ${name}`).join(', ')}.</p>
      <table id="tasks">
        <thead>
          <tr>
            <th>Task</th>
            <th>Application</th>
            <th>Split</th>
            <th>Prompt</th>
          </tr>
        </thead>
        <tbody>
          ${tasks.map(row)}
        </tbody>
      </table>`,
  );
}
