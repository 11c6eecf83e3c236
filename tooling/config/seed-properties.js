import fc from 'fast-check';

// Property tests repeat exactly, unless `pnpm fuzz` asks for other and more cases.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 14),
  numRuns: Number(process.env.FUZZ_RUNS ?? 300),
});
