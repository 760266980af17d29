//! The ways in which options can fail to go together.

use std::fmt;

/// Declares each conflict with its message, which is its documentation too.
macro_rules! conflicts {
    ($($name:ident: $message:literal,)*) => {
        /// Which options do not go together, or do not suit the board.
        ///
        /// ```
        /// use queens::{Algorithm, Conflict, ListOptions};
        ///
        /// let options = ListOptions::default().algorithm(Algorithm::HillClimbing);
        /// let error = queens::list(8, &options).unwrap_err();
        /// assert_eq!(error.conflict(), Some(Conflict::LocalSearchCannotList));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Conflict {
            $(#[doc = $message] $name,)*
        }

        impl fmt::Display for Conflict {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self {
                    $(Self::$name => $message,)*
                })
            }
        }
    };
}

conflicts! {
    // Searching.
    SeedForExactAlgorithm: "a seed means nothing to an exact algorithm",
    SidewaysWithoutHillClimbing: "sideways moves are for the algorithm hill-climbing alone",
    RestartsWithoutLocalSearch: "restarts are for the algorithms hill-climbing and min-conflicts alone",
    ScheduleWithoutAnnealing: "a temperature and cooling are for the algorithm annealing alone",
    BreedingWithoutGenetic: "a population, a mutation rate and generations are for the algorithm genetic alone",
    TemperatureOutOfRange: "the starting temperature must be a number above 0.01, which is where annealing stops",
    CoolingOutOfRange: "cooling is what the temperature is multiplied by after each try, so it must be above 0 and below 1, such as 0.999",
    PopulationOutOfRange: "the population must be from 2 to 100,000 boards",
    MutationOutOfRange: "the mutation rate is the chance that a child has one queen moved, so it must be from 0 to 1",
    LocalSearchCannotList: "a local search finds one solution at most, so it cannot go through them all; choose an exact algorithm",
    UniqueWithPuzzle: "unique solutions are defined for the empty board alone, since a puzzle breaks its symmetry",
    InstructionsWithoutVectors: "an instruction set applies only to the bitboard search, up to N = 32",
    TooFewAlgorithms: "verify needs two algorithms to compare",

    // Counting.
    KernelWithAlgorithm: "a kernel and an instruction set belong to the default count, not to a named algorithm",
    JournalWithAlgorithm: "journals and estimates belong to the default count, not to a named algorithm",
    KernelWithTightJournal: "the journal of a puzzle this tight or this large does not use the colour split",
    EstimateOfTightPuzzle: "an estimate is for the colour split, and this puzzle is too tight or too large for that",
    NoSamples: "an approximate count needs at least one sample",
    UniqueShard: "a shard has no total",
    EmptyAudit: "an audit of no records proves nothing",

    // Reading and writing.
    CountWithBoards: "an answer is a count or every solution, and not both",
    SizeIsNotPuzzles: "the size is not the size of the puzzle",
    BaseWithoutNumbers: "a base applies to the formats list, board, json and csv",
    BoardOfOtherSize: "this board is not of the size that is being written",
    FullSheet: "an SVG sheet is limited to 1000 boards; ask for fewer",
    DrawingWithoutRows: "a board with no rows cannot be drawn",
    PuzzleIsNoList: "a list cannot show blocked squares, or two queens in a row",
    ByColumnWithoutList: "going by column applies to the formats list, board, json and csv",
    ByColumnWithSharedColumn: "a list by column cannot show two queens in one column",

    // Grading.
    NothingToGrade: "grading needs a program and at least one size",
    GradingSizeZero: "the sizes to grade start at 1",
    PageWithoutAddress: "the page needs a whole address, one that starts with https, http or file",
    OneResultOfClass: "Gradescope's results are for one submission, and this has several students",

    // Teaching.
    SlipWithSearch: "a slip is replayed on an empty board of at least one row, and takes no algorithm",
    TreeOfLocalSearch: "a local search has no tree to draw",
    TreeTooLarge: "a drawn tree is limited to 5,000 squares tried, and this search tries more",
    NoTrials: "there must be at least one trial",
    TrialsOfExactAlgorithm: "trials are for hill-climbing, min-conflicts, annealing and genetic alone",
    ProfileOfLocalSearch: "a local search has no whole tree, so it has no profile and no line in a plot",
    GrowthPlotOfOneSize: "a plot of growth needs a range, such as 4..12",
}
