import { type Rect, toSvg } from '@layout/paragraph';
import { byId, svg } from './dom.js';
import type { Editor } from './editor/editor.js';
import { paintIn } from './formats.js';
import { reasonOf, report } from './messages.js';
import { PICTURE_MARKUP, pictureOf } from './picture.js';

/** Long enough for a browser to have started the download. */
const URL_LIFETIME = 60_000;
const PADDING = 16;

/** Puts the picture into a drawing, which grows to hold it. */
function withPicture(drawing: string, { x, y, width, height }: Rect): string {
  const root = new DOMParser()
    .parseFromString(drawing, 'image/svg+xml')
    .querySelector('svg') as SVGSVGElement;
  const box = root.viewBox.baseVal;
  const [left, top] = [Math.min(box.x, x - PADDING), Math.min(box.y, y - PADDING)];
  const across = Math.max(box.x + box.width, x + width + PADDING) - left;
  const down = Math.max(box.y + box.height, y + height + PADDING) - top;
  root.setAttribute('width', String(across));
  root.setAttribute('height', String(down));
  root.setAttribute('viewBox', `${left} ${top} ${across} ${down}`);
  const picture = svg('g', { transform: `translate(${x} ${y})` });
  picture.innerHTML = PICTURE_MARKUP;
  const paper = svg('rect', { x: left, y: top, width: across, height: down, fill: 'white' });
  root.insertBefore(paper, root.querySelector(':scope > :not(title)'));
  paper.after(picture);
  return new XMLSerializer().serializeToString(root);
}

function svgOf(editor: Editor): string {
  const { document, typesetting, axes } = editor;
  const options = { width: typesetting.width, padding: PADDING, paint: paintIn('black') };
  const picture = pictureOf(editor);
  if (!picture) return toSvg(document, { ...options, background: 'white' });
  return withPicture(toSvg(document, options), axes.toPage(picture));
}

const makeSvg = (editor: Editor): Blob => new Blob([svgOf(editor)], { type: 'image/svg+xml' });

async function loadAndMakePdf(editor: Editor): Promise<Blob> {
  // Typing may go on while the code loads, and ask for other fonts.
  const { text, spans } = editor.document;
  const [options, picture] = [{ ...editor.typesetting, spans }, pictureOf(editor)];
  const { makePdf } = await import('./pdf.js').catch(() => {
    throw new Error('its code did not load. Reload to try again');
  });
  return makePdf(text, options, picture);
}

/** `settle` resolves once the editor's document is set in the fonts and patterns that it needs. */
export function watchSaveButtons(editor: Editor, settle: () => Promise<void>): void {
  function watch(
    button: HTMLElement,
    name: string,
    make: (editor: Editor) => Blob | Promise<Blob>,
  ): void {
    button.addEventListener('click', async () => {
      if (button.ariaDisabled === 'true') return;
      button.ariaDisabled = 'true';
      try {
        await settle();
        const href = URL.createObjectURL(await make(editor));
        Object.assign(document.createElement('a'), { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME);
        report('save', '');
      } catch (error) {
        report('save', `${name} could not be made: ${reasonOf(error)}.`);
      } finally {
        button.ariaDisabled = 'false';
      }
    });
  }
  watch(byId('save-svg'), 'layout.svg', makeSvg);
  watch(byId('save-pdf'), 'layout.pdf', loadAndMakePdf);
}
