import { Break, Trait } from '../marks.js';
import { loadClasses } from '../opportunities/machine.js';

/** A unit's entry has the bits of its mark, and above them its class in UAX #14. */
export const enum Entry {
  ClassShift = 8,
}

/** All that a sketch needs to know of each code unit, in one look-up. */
export const unitEntries = new Uint16Array(0x10000);

function give(units: string, bits: number): void {
  for (const unit of units) unitEntries[unit.charCodeAt(0)] |= bits;
}

/** Fills in the table on first use. */
export function loadUnitEntries(): void {
  if (unitEntries[0x20]) return;
  const classes = loadClasses();
  for (let unit = 0; unit < 0x10000; unit++) unitEntries[unit] = classes[unit] << Entry.ClassShift;
  // Classes BK, CR, LF and NL (LB4, LB5).
  give('\n\v\f\r\x85\u2028\u2029', Break.Hard);
  give('-\u2010\u2011\u2012\u2013\u2014', Trait.Dash);
  give(' \xa0', Trait.Elastic);
  give(' \t\xad', Trait.Gap);
  give('\t\xad', Trait.Rewritten);
}
