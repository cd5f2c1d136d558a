//! Boards that each show one idea.

use super::weave;
use crate::generate::{Example, drawn};
use crate::{GroupRules, Rules};

#[rustfmt::skip]
pub(super) fn examples() -> Vec<Example> {
    vec![
        // Four rounds, from left to right.
        Example::new("mooyo-first", drawn(Rules::Mooyo(GroupRules::popping(3)), &[
            "..........",
            "..........",
            "..2.......",
            "..134.....",
            ".51234.6..",
            "6512346556",
        ])),
        // A fall after the 1s alone would break up the 2s, and one after the 2s would add to the 1s.
        Example::new("mooyo-together", drawn(Rules::Mooyo(GroupRules::popping(4)), &[
            "..........",
            "...1......",
            "...2222...",
            "..31453...",
            ".4315345..",
            "541134534.",
        ])),
        // The 1s are one group of exactly K cells.
        Example::new("mooyo-snake", drawn(Rules::Mooyo(GroupRules::popping(43)), &[
            "1111111111",
            "2222222221",
            "1111111111",
            "1333333333",
            "1111111111",
            "4444444441",
            "1111111111",
            "5555555555",
        ])),
        // Nothing falls until the 1s have popped, so the floating 1 survives.
        Example::new("mooyo-floating", drawn(Rules::Mooyo(GroupRules::popping(4)), &[
            "..........",
            "..22...3..",
            ".......3..",
            "....1.....",
            ".2........",
            ".21111.33.",
        ])),
        Example::new("mooyo-tall", weave::puzzle()),
    ]
}
