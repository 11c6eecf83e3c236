// The comments `reflow: off` and `reflow: on`.

import type { Passage, TextKind } from './paragraph.js';

/** A line that switches refilling on or off for all below it. */
export interface Switch {
  turns: 'on' | 'off';
}

/** A reason may follow, after a dash or another mark. */
const SWITCH =
  /^(<!--|\/[/*][/*!]?|[#;%]+|--|\.\.)?[ \t]*reflow: ?(on|off)(?:$|[ \t]*(?:-->|\*\/)|[ \t]+[-#(])/;

/** The switch that this line is, if any. In Markdown only an HTML comment is one. */
export function switchAt(line: string, within: TextKind): Switch | undefined {
  const [, marker, turns] = SWITCH.exec(line.trimEnd()) ?? [];
  if (turns === undefined || (within === 'markdown' && marker !== '<!--')) return undefined;
  return { turns: turns === 'on' ? 'on' : 'off' };
}

/** The paragraphs that are not between an `off` and the next `on`. */
export function switchedOn(found: readonly (Passage | Switch)[]): Passage[] {
  let isOn = true;
  return found.filter((each): each is Passage => {
    if ('turns' in each) isOn = each.turns === 'on';
    return isOn && !('turns' in each);
  });
}
