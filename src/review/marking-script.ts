/** The page's only script: it moves among the groups, marks them, and spells the command. */
export const MARKING = `
const groups = [...document.querySelectorAll('.group')];
const command = document.getElementById('command');
const hint = command.textContent;
function spell() {
  const words = [...document.querySelectorAll('input:checked')].map((input) => input.dataset.words);
  command.textContent = words.length > 0 ? [command.dataset.start, ...words].join(' ') : hint;
}
document.addEventListener('change', spell);
document.addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const at = groups.indexOf(document.activeElement.closest('.group'));
  const step = { j: 1, k: -1 }[event.key];
  const label = { r: 'right', w: 'wrong', u: '' }[event.key];
  if (step === undefined && label === undefined) return;
  const group = groups[Math.min(groups.length - 1, Math.max(0, at + (step ?? 0)))];
  group.focus();
  if (label !== undefined) for (const input of group.querySelectorAll('input')) input.checked = input.value === label;
  spell();
});
spell();
`;
