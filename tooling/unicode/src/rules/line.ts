// The rules of UAX #14, Unicode 18, in the standard's order. `×` forbids a break, `÷` allows one.
// LB1, which resolves classes, is in line-classes.ts.
import { parseRules } from '../segmentation/notation.js';
import type { Character, RuleSet } from '../segmentation/notation.js';

const early = parseRules(`
  LB2    sot ×
  LB3    ÷ eot
  LB4    BK ÷
  LB5    CR × LF
  LB5    (CR | LF | NL) ÷
  LB6    × (BK | CR | LF | NL)
  LB7    × (SP | ZW)
  LB8    ZW SP* ÷
  LB8a   ZWJ ×
`);

const isMark = (character: Character): boolean => character.has('CM') || character.has('ZWJ');

/** LB9: X (CM | ZWJ)* counts as X, unless X is one of these. */
const NO_BASE = ['sot', 'BK', 'CR', 'LF', 'NL', 'SP', 'ZW'];

/** LB10: any other mark counts as the letter A. */
const LETTER: Character = new Set(['AL']);

const late = parseRules(`
  LB11   × WJ
  LB11   WJ ×
  LB12   GL ×
  LB12a  [^SP HY HH] × GL
  LB13   × (CL | CP | EX | SY)
  LB14   OP SP* ×
  LB15a  (sot | BK | CR | LF | NL | OP | QU | GL | SP | ZW) [QU & Pi] SP* ×
  LB15b  × [QU & Pf] (SP | GL | WJ | CL | QU | CP | EX | IS | SY | BK | CR | LF | NL | ZW | eot)
  LB15c  SP ÷ IS NU
  LB15d  × IS
  LB16   (CL | CP) SP* × NS
  LB17   B2 SP* × B2
  LB18   SP ÷
  LB19   × [QU - Pi]
  LB19   [QU - Pf] ×
  LB19a  [^EastAsian] × QU
  LB19a  × QU ([^EastAsian] | eot)
  LB19a  QU × [^EastAsian]
  LB19a  (sot | [^EastAsian]) QU ×
  LB20   ÷ CB
  LB20   CB ÷
  LB20a  (sot | BK | CR | LF | NL | SP | ZW | CB | GL) (HY | HH) × (AL | HL)

  # Not in the standard: CSS's line-break: loose, which alone puts characters in Loose.
  CSS    ID ÷ [HH & Loose]
  CSS    IN ÷ [IN & Loose]

  LB21   × (BA | HH | HY | NS)
  LB21   BB ×
  LB21a  HL (HY | HH) × [^HL]
  LB21b  SY × HL
  LB22   × IN
  LB23   (AL | HL) × NU
  LB23   NU × (AL | HL)
  LB23a  PR × (ID | EB | EM)
  LB23a  (ID | EB | EM) × PO
  LB24   (PR | PO) × (AL | HL)
  LB24   (AL | HL) × (PR | PO)
  LB25   NU (SY | IS)* (CL | CP) × (PO | PR)
  LB25   NU (SY | IS)* × (PO | PR | NU)
  LB25   (PO | PR) × (OP NU | OP IS NU | NU)
  LB25   (HY | IS) × NU
  LB26   JL × (JL | JV | H2 | H3)
  LB26   (JV | H2) × (JV | JT)
  LB26   (JT | H3) × JT
  LB27   (JL | JV | JT | H2 | H3) × PO
  LB27   PR × (JL | JV | JT | H2 | H3)
  LB28   (AL | HL) × (AL | HL)
  LB28a  AP × (AK | DottedCircle | AS)
  LB28a  (AK | DottedCircle | AS) × (VF | VI)
  LB28a  (AK | DottedCircle | AS) VI × (AK | DottedCircle)
  LB28a  (AK | DottedCircle | AS) × (AK | DottedCircle | AS) VF
  LB29   IS × (AL | HL)
  LB30   (AL | HL | NU) × [OP - EastAsian]
  LB30   [CP - EastAsian] × (AL | HL | NU)
  LB30a  (sot | [^RI]) (RI RI)* RI × RI
  LB30b  (EB | UnassignedPictographic) × EM
  LB31   ÷
`);

export const lineRules: RuleSet = {
  early,
  attaches: (base, character) => isMark(character) && !NO_BASE.some((name) => base.has(name)),
  standIn: (character) => (isMark(character) ? LETTER : character),
  late,
};
