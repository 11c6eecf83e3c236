// Shows one section of the manual, so that the playground's link works wherever it is served.
import { marked } from 'marked';
import manual from '../../../docs/browsers.md?raw';
import { byId } from './dom.js';

const section = manual.split(/^(?=## )/m).find((part) => part.startsWith('## Known differences'));
const page = byId('manual');
page.innerHTML = await marked.parse(section ?? manual);
// The manual's other pages are not served.
for (const link of page.querySelectorAll('a:not([href^="https:"])')) {
  link.replaceWith(...link.childNodes);
}
// On a narrow screen each cell names its column.
for (const cell of page.querySelectorAll('td')) {
  cell.dataset.column = cell.closest('table')?.rows[0].cells[cell.cellIndex].textContent;
}
