import {
  checkAwaited,
  checkOptions,
  checkText,
  HARD_BREAKS,
  invalid,
  type Measurer,
} from '@layout/core';

const isLength = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0 && value < Infinity;

/** Throws unless `value` is a finite number, not below zero. */
export function checkLength(value: unknown, name: string): void {
  if (!isLength(value)) throw invalid(`${name} must be a finite number of at least 0`);
}

/** Throws unless `value` is a finite number, or is left out. */
export function checkDistance(value: unknown, name: string): void {
  if (value !== undefined && !Number.isFinite(value))
    throw invalid(`${name} must be a finite number`);
}

/** Throws unless `value` is a whole number of at least 1. */
export function checkPositive(value: unknown, name: string): void {
  if (!Number.isInteger(value) || (value as number) < 1) {
    throw invalid(`${name} must be a whole number of at least 1`);
  }
}

/** Throws unless `offset` is a whole number from 0 to the text's length. */
export function checkOffset(offset: number, name: string, text: { length: number }): void {
  if (!Number.isInteger(offset) || offset < 0 || offset > text.length) {
    throw invalid(`${name} must be a whole number from 0 to ${text.length}, got ${String(offset)}`);
  }
}

const LEAVES_LINE = /* @__PURE__ */ new RegExp(`[\\t${HARD_BREAKS}]`);

/** Throws unless `mark` is text that can be added to a line. */
export function checkMark(mark: string, name: string): void {
  checkText(mark, name);
  if (LEAVES_LINE.test(mark)) throw invalid(`${name} must have no tab and no line end`);
}

/** Throws unless `measurer` can measure, and any metrics that it has are lengths. */
export function checkMeasurer(measurer: Measurer, name: string): void {
  if (typeof measurer?.measure !== 'function') {
    checkAwaited(measurer, name);
    throw invalid(`${name} must have a measure method`);
  }
  const { metrics } = measurer;
  if (metrics === undefined) return;
  checkOptions(metrics, `${name}.metrics`);
  checkLength(metrics.ascent, `${name}.metrics.ascent`);
  checkLength(metrics.descent, `${name}.metrics.descent`);
  checkLength(metrics.lineGap ?? 0, `${name}.metrics.lineGap`);
}
