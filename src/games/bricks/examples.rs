//! Boards that each show one idea.

use crate::Rules;
use crate::generate::{Example, drawn};

#[rustfmt::skip]
pub(super) fn examples() -> Vec<Example> {
    vec![
        // One line of the 512 clears the board.
        Example::new("bricks-first", drawn(Rules::Bricks { shots: 3 }, &[
            "........",
            "..3.54..",
            ".213111.",
            "2122221.",
            "11111161",
            "22131133",
            "32212163",
            "43212125",
        ])),
        // The biggest first shot leaves six bricks. A smaller one leads to none.
        Example::new("bricks-greedy", drawn(Rules::Bricks { shots: 2 }, &[
            ".....",
            ".1.4.",
            "11.12",
            "33112",
            "21122",
        ])).with_greedy(),
        // Empty cells do not stop a blast.
        Example::new("bricks-gap", drawn(Rules::Bricks { shots: 1 }, &[
            "........",
            "5...3...",
            "1...1..1",
            "2...4..3",
            "1...1..1",
            "21.12112",
        ])),
        // A spiral of 2s burns one brick a wave.
        Example::new("bricks-fuse", drawn(Rules::Bricks { shots: 1 }, &[
            ".........",
            "211111111",
            "212222222",
            "212111112",
            "212122212",
            "212191212",
            "212111212",
            "212222212",
            "211111112",
            "222222222",
        ])),
        // Two shots clear it, and two are spare.
        Example::new("bricks-early", drawn(Rules::Bricks { shots: 4 }, &[
            ".......",
            "...1...",
            "..311..",
            ".11241.",
            "4321621",
            "2113162",
        ])),
    ]
}
