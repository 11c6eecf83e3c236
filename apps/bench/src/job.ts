/** One library's way to do a job. It returns a number that depends on all of its result. */
export type Contender = (text: string) => number;

/** One comparison, with its figures. */
export interface Result {
  /** What was run, such as `breakOpportunities`. */
  job: string;
  /** What it was run on, such as `Cyrillic`. */
  input: string;
  /** The fastest peer. */
  peer: string;
  /** The peer's median time over ours. */
  ratio: number;
  /** What that is the ratio of: milliseconds, or else megabytes. */
  amounts?: [ours: number, peer?: number];
  /** The quartiles of the rounds' own ratios. */
  spread: [low: number, high: number];
  /** The least ratio that we aim for. */
  target?: number;
  /** For growth, where the ratio is that of two sizes and the spread its range: the most allowed. */
  limit?: number;
  /** Our speed, in millions of UTF-16 units a second. */
  speed?: number;
  /** Any other figure of the run, such as peak memory. */
  note?: string;
}

/** What each module in `jobs/` exports. Its file name is its name in `pnpm bench NAME`. */
export interface Job {
  run(): Iterable<Result> | AsyncIterable<Result>;
}
