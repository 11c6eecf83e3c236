import type { Result } from './job.js';

export const figure = (value: number): string => String(Number(value.toPrecision(3)));

export function verdictOf({ ratio, target, limit }: Result): string {
  if (limit !== undefined) return `${ratio <= limit ? 'within' : 'OVER'} ${figure(limit)}×`;
  return target === undefined ? '' : `${ratio >= target ? 'meets' : 'MISSES'} ${figure(target)}×`;
}

/** One line of the printed table. */
export function formatRow(result: Result): string {
  const { job, input, peer, ratio, spread, speed, note } = result;
  return [
    job.padEnd(24),
    input.padEnd(22),
    `${figure(ratio)}×`.padStart(7),
    `(${spread.map(figure).join('–')})`.padEnd(14),
    peer.padEnd(18),
    verdictOf(result).padEnd(13),
    note ?? (speed === undefined ? '' : `${figure(speed)} M units/s`),
  ]
    .join(' ')
    .trimEnd();
}
