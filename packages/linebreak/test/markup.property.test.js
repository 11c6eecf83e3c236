import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wrapMarkup } from '../src/index.js';

/** The markup's definition, word for word. */
function model(source, width) {
  const [first, ...rest] = source
    .split(/( +|\\-|\|)/)
    .map((part, index) => (index % 2 ? part : part.replaceAll('~', ' ')));
  const lines = [first];
  for (let index = 0; index < rest.length; index += 2) {
    const [mark, chunk] = rest.slice(index, index + 2);
    const line = lines.pop();
    const space = mark[0] === ' ' ? ' ' : '';
    if ([...line].length + space.length + [...chunk].length <= width)
      lines.push(line + space + chunk);
    else lines.push(mark === '\\-' ? `${line}-` : line, chunk);
  }
  return lines;
}

test('wrapMarkup follows its definition', () => {
  const unit = fc.constantFrom('a', 'bcd', '𝒜', ' ', ' ', '~', '|', '\\-', '\\', '-', '\n', '\t');
  fc.assert(
    fc.property(
      fc.string({ unit, maxLength: 30, size: 'max' }),
      fc.integer({ min: 1, max: 12 }),
      (source, width) => {
        expect(wrapMarkup(source, width)).toEqual(model(source, width));
      },
    ),
  );
});
