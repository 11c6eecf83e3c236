import { LayoutError, type Span } from '@layout/core';
import { type OffsetConverter, offsetConverter, type OffsetUnit } from '@layout/normalize';
import type { WrittenSpan } from './annotations.js';
import { Fault } from './faults.js';
import type { Doubt } from './inputs.js';

const UNITS: readonly OffsetUnit[] = ['codepoint', 'utf16', 'utf8'];
/** The most of a text that a message shows, in UTF-16 units. */
const EXCERPT_LENGTH = 40;

/** A span in its new text. */
export interface MovedSpan extends Span {
  /** What it covers there. */
  text: string;
  /** Why it may be wrong. The message does not yet say where its line is. */
  doubt?: Doubt;
}

/** Moves spans from one text to another, and checks them. `map` counts in UTF-16, and they in `unit`. */
export class SpanMover {
  #converters: Partial<Record<OffsetUnit, OffsetConverter>> = {};
  #target: OffsetConverter;

  constructor(
    readonly from: string,
    readonly to: string,
    private unit: OffsetUnit,
    private map: (span: Span) => Span,
  ) {
    this.#target = offsetConverter(to, unit);
  }

  /** `name` is what a message calls the span. */
  move(span: WrittenSpan, name: string): MovedSpan {
    const found = this.#locate(span, this.unit);
    if (!found) throw this.#fault(span, name);
    const isRight = this.#hasRightCopy(span, found);
    // The length of a wrong copy says nothing about where the span ends.
    const source = isRight || span.end ? found : { start: found.start, end: found.start };
    const { start, end } = this.map(source);
    const moved = convert({ start, end }, this.#target.fromUtf16);
    if (!moved) throw this.#fault(span, name);
    let doubt: Doubt | undefined;
    if (!isRight) {
      const covered = this.from.slice(found.start, found.end);
      const what = `has the text ${excerpt(span.copy?.value as string)}, but covers ${excerpt(covered)}`;
      doubt = {
        kind: 'wrong-text',
        message: describe(span, name, what),
        fittingUnits: this.#fittingUnits(span),
      };
    } else if (start === end && source.start < source.end) {
      doubt = { kind: 'emptied', message: describe(span, name, 'became empty'), fittingUnits: [] };
    }
    return { start: moved.start, end: moved.end, text: this.to.slice(start, end), doubt };
  }

  /** The span in UTF-16, if its offsets exist in this unit. */
  #locate(span: WrittenSpan, unit: OffsetUnit): Span | undefined {
    const offsets = offsetsOf(span);
    const found =
      offsets.start <= offsets.end ? convert(offsets, this.#converter(unit).toUtf16) : undefined;
    if (!found || span.end) return found;
    const { length } = span.copy?.value as string;
    return { start: found.start, end: Math.min(found.start + length, this.from.length) };
  }

  #hasRightCopy({ copy, end: writtenEnd }: WrittenSpan, { start, end }: Span): boolean {
    const text = copy?.value as string | undefined;
    if (text === undefined) return true;
    const covered = this.from.slice(start, end);
    if (text === covered) return true;
    // Label Studio's editor writes each CR and LF of a selection as a backslash and an n.
    return (
      !!writtenEnd && text.length > covered.length && text === covered.replace(/[\r\n]/g, '\\n')
    );
  }

  /** The units in which the offsets would cover the span's copy. */
  #fittingUnits(span: WrittenSpan): OffsetUnit[] {
    return UNITS.filter((unit) => {
      const found = span.copy && unit !== this.unit && this.#locate(span, unit);
      return found && this.#hasRightCopy(span, found);
    });
  }

  #fault(span: WrittenSpan, name: string): Fault {
    const { start, end } = offsetsOf(span);
    const { length } = this.#converter(this.unit);
    let what = `cuts a code point with --offsets ${this.unit}`;
    if (start > end) what = 'ends before it starts';
    else if (start < 0 || end > length) {
      what = `is out of range: the text ends at ${length} with --offsets ${this.unit}`;
    }
    const [fitting] = this.#fittingUnits(span);
    if (fitting) what += `; its text would fit with --offsets ${fitting}`;
    return new Fault('bad-span', describe(span, name, what));
  }

  #converter(unit: OffsetUnit): OffsetConverter {
    return (this.#converters[unit] ??= offsetConverter(this.from, unit));
  }
}

function offsetsOf({ start, end = start }: WrittenSpan): Span {
  return { start: start.value as number, end: end.value as number };
}

/** `undefined` if an offset lies outside the text, or inside a code point. */
function convert({ start, end }: Span, converter: (offset: number) => number): Span | undefined {
  try {
    return { start: converter(start), end: converter(end) };
  } catch (error) {
    if (error instanceof LayoutError) return undefined;
    throw error;
  }
}

function describe(span: WrittenSpan, name: string, what: string): string {
  const { start, end } = offsetsOf(span);
  return `${name} (${span.end ? `${start} to ${end}` : `at ${start}`}) ${what}`;
}

function excerpt(text: string): string {
  return JSON.stringify(text.slice(0, EXCERPT_LENGTH)) + (text.length > EXCERPT_LENGTH ? '…' : '');
}
