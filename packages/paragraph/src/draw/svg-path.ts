import type { PathCommand } from '@layout/core';
import { round } from './xml.js';

export const pathData = (outline: readonly PathCommand[]): string =>
  outline
    .map(({ type, values }) => type + values.map((value) => round(value, 2)).join(' '))
    .join('');
