//! Boards that each show one idea.

use crate::Rules;
use crate::generate::{Example, drawn};

#[rustfmt::skip]
pub(super) fn examples() -> Vec<Example> {
    vec![
        // The rainbow in the middle is in groups of three colours.
        Example::new("shark-first", drawn(Rules::Shark { colours: 3 }, &[
            " 3  2  1 -1  2",
            " 2 -1  1  1  3",
            " 2  2  0  3  3",
            " 1  3  1 -1  2",
            "-1  2  1  3  1",
        ])),
        // Four groups of three. Rainbows decide the first move, and anchors the next ones.
        Example::new("shark-ties", drawn(Rules::Shark { colours: 4 }, &[
            " 1  1 -1  2  0",
            " 1 -1 -1 -1  2",
            "-1 -1 -1 -1 -1",
            " 3 -1 -1 -1  4",
            " 3  3 -1  4  4",
        ])),
        // The 1s go from under a shelf of black cells.
        Example::new("shark-shelf", drawn(Rules::Shark { colours: 3 }, &[
            " 3  2  3  2  3",
            " 2  3  2  3  2",
            " 3 -1 -1  2  3",
            " 1  1  1  1  2",
            " 2  1  0  1  3",
        ])),
    ]
}
