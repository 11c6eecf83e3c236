import { toSvg } from '@layout/paragraph';
import { byId } from './dom.js';
import type { Editor } from './editor/editor.js';
import { paintIn } from './formats.js';
import { reasonOf, report } from './messages.js';
import { PICTURE_MARKUP, pictureOf } from './picture.js';

/** Long enough for a browser to have started the download. */
const URL_LIFETIME = 60_000;
const PADDING = 16;

function svgOf(editor: Editor): string {
  const { document, typesetting } = editor;
  const options = { width: typesetting.width, padding: PADDING, paint: paintIn('black') };
  const picture = pictureOf(editor);
  if (!picture) return toSvg(document, { ...options, background: 'white' });
  const width = Math.max(typesetting.width, picture.width) + 2 * PADDING;
  const height = Math.max(document.height, picture.y + picture.height) + 2 * PADDING;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
<rect width="100%" height="100%" fill="white"/>
<g transform="translate(${PADDING + picture.x} ${PADDING + picture.y})">${PICTURE_MARKUP}</g>
${toSvg(document, options)}</svg>
`;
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
