/**
 * The ISO 15924 codes of the scripts whose letters join: those with a joining type in
 * ArabicShaping.txt. A letter's form then depends on its neighbours, and spacing would tear it off.
 */
// prettier-ignore
export const JOINING_SCRIPTS: readonly string[] = [
  'Adlm', 'Arab', 'Chrs', 'Mand', 'Mani', 'Mong', 'Nkoo', 'Ougr', 'Phag', 'Phlp', 'Rohg', 'Sogd', 'Syrc',
];
