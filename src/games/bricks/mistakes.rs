//! The known mistakes in a shot or in the search.

use crate::diagnosis::mistake::mistakes;

mistakes! {
    pub(super) BRICK_MISTAKES:
    EARLY_CLEAR_LOST("earlyClearLost", 1)
        "Empty columns are skipped and the minimum is recorded only after exactly N hits, so an early clear is lost.",
    EARLY_CLEAR_PRINTS_INITIAL("earlyClearPrintsInitial", 1)
        "An early clear is lost, and when all the tries clear early the minimum's initial value is printed.",
    SPARE_SHOTS_SUBTRACTED("spareShotsSubtracted", 1)
        "Shots left after the board is clear still subtract a brick each.",
    BEST_NOT_RESET("bestNotReset", 1) "The minimum is not reset between test cases.",
    BOARD_NOT_RESTORED("boardNotRestored", 4)
        "The board is not restored before the next column is tried, or its copy is shallow and shares its rows.",
    GREEDY_COLUMN("greedyColumn", 2)
        "Each shot greedily takes the column that breaks the most, so better shots are missed.",
    COLUMNS_NOT_REPEATED("columnsNotRepeated", 1)
        "No column is shot twice: the search makes permutations without repeats.",
    SHOT_ORDER_IGNORED("shotOrderIgnored", 1)
        "Columns are only shot from left to right: the search makes combinations.",
    LAST_COLUMN_NOT_TRIED("lastColumnNotTried", 1) "The last column is never shot.",
    EMPTY_COLUMN_ENDS_LOOP("emptyColumnEndsLoop", 1)
        "An empty column ends the loop, so the columns after it are not tried.",
    EMPTY_COLUMN_CRASHES("emptyColumnCrashes", 2) "A shot into an empty column crashes.",
    REACH_TOO_LONG("reachTooLong", 2) "A blast reaches one cell too far: a brick of value v reaches v - 1 cells.",
    REACH_TOO_SHORT("reachTooShort", 1) "A blast stops one cell short: a brick of value v reaches v - 1 cells.",
    BLAST_STOPS_AT_GAP("blastStopsAtGap", 2) "A blast stops at an empty cell instead of passing over it.",
    NO_CHAIN_REACTION("noChainReaction", 1) "Bricks that a blast reaches do not blast in turn.",
    GRAVITY_BETWEEN_WAVES("gravityBetweenWaves", 2) "Bricks fall before all the blasts of a shot are over.",
}
