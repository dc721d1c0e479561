import { html } from './markup.js';

export const STYLE = html`<style>
  :root {
    color-scheme: light dark;
    --ink: #1c2330;
    --soft: #5b6575;
    --rule: #d9dee6;
    --wash: #f4f6f9;
    --paper: #fff;
    --good: #1a6b3c;
    --good-wash: #e5f4ea;
    --bad: #a8231b;
    --bad-wash: #fdecea;
  }
  @media (prefers-color-scheme: dark) {
    :root {
      --ink: #e4e8ef;
      --soft: #9ba5b5;
      --rule: #39414e;
      --wash: #1e242d;
      --paper: #14181e;
      --good: #7fd6a0;
      --good-wash: #16301f;
      --bad: #ff9d94;
      --bad-wash: #3a1b19;
    }
  }
  body {
    max-width: 68rem;
    margin: 2.5rem auto;
    padding: 0 1.25rem;
    font:
      15px/1.5 system-ui,
      sans-serif;
    color: var(--ink);
    background: var(--paper);
    overflow-wrap: anywhere;
  }
  h1 {
    margin: 0;
    font-size: 1.7rem;
  }
  h2 {
    margin: 2.2rem 0 0.6rem;
    font-size: 1.15rem;
  }
  p,
  ul {
    margin: 0.4rem 0;
  }
  small,
  .soft,
  summary {
    color: var(--soft);
  }
  small {
    display: block;
    font-size: 0.85em;
  }
  summary {
    margin-top: 0.6rem;
    cursor: pointer;
  }
  code,
  pre {
    font:
      13px/1.45 ui-monospace,
      monospace;
  }
  pre {
    margin: 0.5rem 0 0;
    padding: 0.6rem 0.8rem;
    white-space: pre-wrap;
    background: var(--wash);
    border-radius: 4px;
  }
  blockquote {
    margin: 0;
    padding: 0.7rem 1rem;
    font-size: 1.05rem;
    white-space: pre-wrap;
    background: var(--wash);
    border-left: 3px solid var(--soft);
  }
  .verdict {
    margin-top: 1rem;
    padding: 0.8rem 1rem;
    border-radius: 6px;
    color: var(--good);
    background: var(--good-wash);
  }
  .verdict.faulty {
    color: var(--bad);
    background: var(--bad-wash);
  }
  article {
    margin: 0.8rem 0;
    padding: 0.7rem 1rem;
    border: 1px solid var(--rule);
    border-left: 3px solid var(--bad);
  }
  article ul {
    padding-left: 1.2rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.4rem 0.6rem;
    text-align: left;
    vertical-align: top;
    border-bottom: 1px solid var(--rule);
  }
  th {
    font-weight: 600;
  }
  thead th {
    font-size: 0.85em;
    color: var(--soft);
    white-space: nowrap;
  }
  del,
  ins {
    padding: 0 0.2em;
    text-decoration: none;
    white-space: pre-wrap;
    border-radius: 3px;
  }
  del {
    color: var(--bad);
    background: var(--bad-wash);
  }
  ins {
    color: var(--good);
    background: var(--good-wash);
  }
  #checks tbody th,
  #checks td:first-of-type {
    width: 1%;
    white-space: nowrap;
  }
  .wide {
    overflow-x: auto;
  }
  #states tbody th {
    min-width: 18rem;
    font-weight: 400;
  }
  #states td {
    white-space: nowrap;
  }
  #states .mark {
    width: 1%;
    padding-inline: 0.5rem;
    text-align: center;
  }
  #states .misgraded {
    background: var(--bad-wash);
  }
  #states .misgraded .outcome {
    font-weight: 600;
    color: var(--bad);
  }
  .pass {
    color: var(--soft);
    opacity: 0.6;
  }
  .fail {
    font-weight: 700;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
    margin-top: 0.8rem;
  }
  figure {
    min-width: 0;
    margin: 0;
  }
  img {
    display: block;
    max-width: 100%;
    max-height: 26rem;
    background: #fff;
    border: 1px solid var(--rule);
  }
  .group {
    scroll-margin: 1rem 0 7rem;
  }
  .group.passed {
    border-left-color: var(--good);
  }
  .group:focus {
    outline: 2px solid var(--soft);
  }
  .group header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
  }
  .group header span:first-of-type {
    flex: 1 1 16rem;
  }
  .group.passed strong {
    color: var(--good);
  }
  .group.failed strong {
    color: var(--bad);
  }
  #tasks th,
  #tasks td:not(:last-child) {
    overflow-wrap: normal;
  }
  footer {
    position: sticky;
    bottom: 0;
    padding: 0.2rem 0 0.7rem;
    background: var(--paper);
  }
  #command {
    max-height: 5rem;
    overflow-y: auto;
    user-select: all;
  }
  @media print {
    body {
      margin: 0;
    }
    tr,
    article {
      break-inside: avoid;
    }
  }
</style>`;
