// The user's own font. It is kept in the browser, and sent nowhere.
import { del, get, set } from 'idb-keyval';
import { byId } from './dom.js';
import { type OpenFont, openFont } from './fonts.js';
import { reasonOf, report } from './messages.js';

const KEY = 'layout-playground-font';

interface FontFile {
  name: string;
  bytes: ArrayBuffer;
}

/**
 * Calls `onChange` for the stored font, if any, and whenever one is chosen or removed. It gives the
 * function that waits for a file that is being opened.
 */
export function watchFontFile(onChange: (font: OpenFont | undefined) => void): () => Promise<void> {
  const picker = byId<HTMLInputElement>('font-file');
  const [chooser, remover] = [byId('choose-font'), byId('remove-font')];

  async function use(file?: FontFile): Promise<void> {
    onChange(file && (await openFont(file.bytes)));
    remover.hidden = !file;
    remover.textContent = file ? `Remove ${file.name}` : '';
    report('font file', '');
  }

  async function choose(chosen: File): Promise<void> {
    try {
      const file = { name: chosen.name, bytes: await chosen.arrayBuffer() };
      await use(file);
      await set(KEY, file).catch(() =>
        report('font file', `The browser would not store ${file.name}, so a reload will drop it.`),
      );
    } catch (error) {
      report('font file', `${chosen.name} cannot be used: ${reasonOf(error)}.`);
    }
  }

  async function restore(): Promise<void> {
    try {
      const stored = await get<FontFile>(KEY);
      if (stored) await use(stored);
    } catch {
      report('font file', 'No stored font could be read. If you had chosen one, choose it again.');
    }
  }

  let opening = restore();
  chooser.addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    if (picker.files?.[0]) opening = choose(picker.files[0]);
    // Or choosing the same file again would be no change.
    picker.value = '';
  });
  remover.addEventListener('click', async () => {
    chooser.focus();
    await use();
    await del(KEY).catch(() => report('font file', 'The stored font could not be deleted.'));
  });

  return () => opening;
}
