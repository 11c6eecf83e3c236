/** What keeps the optimal search linear, and lets it work in arrays of a fixed size. */
export const enum Limit {
  /** Up to this many breaks on a line, every one is tried, and the optimum is exact. */
  Searched = 100,
  /** On longer lines, only the breaks this close to a likely end are. */
  Reach = 16,
  /** A line is thinned out whenever it has gathered this many candidates. */
  Gathered = 1024,
  /** While line widths differ, a line ends within this many candidates of greedy's end for it. */
  Drift = 64,
  /** The budget when there is none. A slot that is not reached costs more. */
  Cost = 1e300,

  // One search takes at most so many lines, or lines of differing widths, and no more once it has
  // so many candidates.
  Lines = 8192,
  ShapedLines = 256,
  Candidates = 32_768,
}

/** The last line that a search takes may gather its most on top of all the others. */
export const MOST_CANDIDATES = Limit.Candidates + Limit.Gathered;
/** The last layer may have every candidate, and each before it those within `Drift` of greedy's. */
export const MOST_SLOTS =
  MOST_CANDIDATES + (Limit.ShapedLines + Limit.Drift) * (2 * Limit.Drift + 1);
