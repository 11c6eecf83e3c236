/** Lines `start` to `end` of the old text became `newStart` to `newEnd` of the new. */
interface Change {
  start: number;
  end: number;
  newStart: number;
  newEnd: number;
}

const CONTEXT = 3;

/** A name as Git prints it: in quotes if it has a character that would be misread. */
export function quoteName(name: string): string {
  if (!/[\0-\x1f\x7f"\\]/.test(name)) return name;
  const octal = (control: string): string => control.charCodeAt(0).toString(8).padStart(3, '0');
  return `"${name.replace(/["\\]/g, '\\$&').replace(/[\0-\x1f\x7f]/g, (c) => `\\${octal(c)}`)}"`;
}

/** A unified diff from a text to its reflowed form, for `git apply` or `patch -p1`. */
export function formatPatch(name: string, before: string, after: string): string {
  const [old, now] = [before, after].map((text) => text.split(/(?<=\n)/));
  const header = (side: string): string =>
    quoteName(`${side}/${name}`) + (name.includes(' ') ? '\t' : '');
  const hunks: Change[][] = [];
  let lastEnd = -Infinity;
  for (const change of findChanges(old, now)) {
    if (change.start - lastEnd > 2 * CONTEXT) hunks.push([]);
    hunks[hunks.length - 1].push(change);
    lastEnd = change.end;
  }
  const body = hunks.map((changes) => formatHunk(changes, old, now)).join('');
  return `--- ${header('a')}\n+++ ${header('b')}\n${body}`;
}

/**
 * Reflowing moves words and never changes them, so two lines line up again where as many letters
 * have passed on each side. That takes linear time, where a general diff takes quadratic.
 */
function* findChanges(old: string[], now: string[]): Generator<Change> {
  const letters = (line = ''): number => line.replace(/[\0-/:-@[-`{-\x7f]+/g, '').length;
  const hasText = (line = ''): boolean => line.trim() !== '';
  for (let end = 0, newEnd = 0; end < old.length || newEnd < now.length;) {
    const [start, newStart] = [end, newEnd];
    if (old[end] === now[newEnd]) {
      [end, newEnd] = [end + 1, newEnd + 1];
      continue;
    }
    let lead = 0;
    do {
      const oldMoves = lead === 0 ? end < old.length : lead < 0;
      const newMoves = lead === 0 ? newEnd < now.length : lead > 0;
      if (oldMoves) lead += letters(old[end++]);
      if (newMoves) lead -= letters(now[newEnd++]);
    } while (lead !== 0 && hasText(lead < 0 ? old[end] : now[newEnd]));
    yield { start, end, newStart, newEnd };
  }
}

function formatHunk(changes: Change[], old: string[], now: string[]): string {
  const first = Math.max(0, changes[0].start - CONTEXT);
  const newFirst = first + changes[0].newStart - changes[0].start;
  const last = changes[changes.length - 1];
  const end = Math.min(old.length, last.end + CONTEXT);
  const newEnd = end + last.newEnd - last.end;
  let text = `@@ -${first + 1},${end - first} +${newFirst + 1},${newEnd - newFirst} @@\n`;
  let done = first;
  for (const change of changes) {
    text += mark(' ', old.slice(done, change.start));
    text += mark('-', old.slice(change.start, change.end));
    text += mark('+', now.slice(change.newStart, change.newEnd));
    done = change.end;
  }
  return text + mark(' ', old.slice(done, end));
}

function mark(sign: string, lines: string[]): string {
  return lines
    .map((line) => sign + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`))
    .join('');
}
