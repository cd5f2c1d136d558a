//! The examples' boards, as they look.

use crate::{Condition, Goal, Measure, Target};

/// The rules that go with a drawing. The Puyo kinds have empty rows added above it.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Bricks { shots: usize },
    Mooyo { pop: usize },
    Weave,
    Puyo,
    Pairs { queue: &'static str, goal: Goal },
}

const fn at_least(count: usize, measure: Measure) -> Goal {
    Goal { main: Some(Condition { measure, target: Target::All, count, exact: false }), clear: None }
}

const fn clear(target: Target) -> Goal {
    Goal { main: None, clear: Some(target) }
}

#[rustfmt::skip]
pub(super) const DRAWINGS: [(&str, Kind, &[&str]); 20] = [
    // One line of the 512 clears the board.
    ("bricks-first", Kind::Bricks { shots: 3 }, &[
        "........",
        "..3.54..",
        ".213111.",
        "2122221.",
        "11111161",
        "22131133",
        "32212163",
        "43212125",
    ]),
    // The biggest first shot leaves six bricks. A smaller one leads to none.
    ("bricks-greedy", Kind::Bricks { shots: 2 }, &[
        ".....",
        ".1.4.",
        "11.12",
        "33112",
        "21122",
    ]),
    // Empty cells do not stop a blast.
    ("bricks-gap", Kind::Bricks { shots: 1 }, &[
        "........",
        "5...3...",
        "1...1..1",
        "2...4..3",
        "1...1..1",
        "21.12112",
    ]),
    // A spiral of 2s burns one brick a wave.
    ("bricks-fuse", Kind::Bricks { shots: 1 }, &[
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
    ]),
    // Two shots clear it, and two are spare.
    ("bricks-early", Kind::Bricks { shots: 4 }, &[
        ".......",
        "...1...",
        "..311..",
        ".11241.",
        "4321621",
        "2113162",
    ]),
    // Four rounds, from left to right.
    ("mooyo-first", Kind::Mooyo { pop: 3 }, &[
        "..........",
        "..........",
        "..2.......",
        "..134.....",
        ".51234.6..",
        "6512346556",
    ]),
    // A fall after the 1s alone would break up the 2s, and one after the 2s would add to the 1s.
    ("mooyo-together", Kind::Mooyo { pop: 4 }, &[
        "..........",
        "...1......",
        "...2222...",
        "..31453...",
        ".4315345..",
        "541134534.",
    ]),
    // The 1s are one group of exactly K cells.
    ("mooyo-snake", Kind::Mooyo { pop: 43 }, &[
        "1111111111",
        "2222222221",
        "1111111111",
        "1333333333",
        "1111111111",
        "4444444441",
        "1111111111",
        "5555555555",
    ]),
    // Nothing falls until the 1s have popped, so the floating 1 survives.
    ("mooyo-floating", Kind::Mooyo { pop: 4 }, &[
        "..........",
        "..22...3..",
        ".......3..",
        "....1.....",
        ".2........",
        ".21111.33.",
    ]),
    ("mooyo-tall", Kind::Weave, &[]),
    // A staircase: each pop drops the fourth cell of the next group.
    ("puyo-first", Kind::Puyo, &[
        "G.....",
        "RBYPR.",
        "RGBYPR",
        "RGBYPR",
        "RGBYPR",
    ]),
    // Three groups pop, in two rounds.
    ("puyo-two-groups", Kind::Puyo, &[
        ".B..B.",
        "RR..GG",
        "RRBBGG",
    ]),
    // The red T has four cells, but no path through it is longer than three.
    ("puyo-branch", Kind::Puyo, &[
        "..YB..",
        ".GRRRY",
        "BGYRBB",
    ]),
    // The second round needs the cell in the top row.
    ("puyo-top-row", Kind::Puyo, &[
        "..G...",
        "..Y...",
        "..B...",
        "..B...",
        "..YG..",
        "..YG..",
        "..BG..",
        "..BP..",
        "..RP..",
        "..RY..",
        ".GRPY.",
        "YGRPYB",
    ]),
    // Eighteen rounds, the most that 72 cells allow.
    ("puyo-long", Kind::Puyo, &[
        "RRGBYG",
        "GRGGYY",
        "RYRGBB",
        "RYBPRB",
        "BYRRYY",
        "PPPRGY",
        "BGBGBG",
        "BRBRBP",
        "BRGBRB",
        "GPYGRB",
        "RPPYPP",
        "PGGYGP",
    ]),
    ("pairs-first", Kind::Pairs { queue: "RR BB", goal: at_least(3, Measure::Chain) }, &[
        "...P..",
        "R..PP.",
        "R.PBB.",
    ]),
    ("pairs-clear", Kind::Pairs { queue: "YY RP", goal: clear(Target::All) }, &[
        "....P.",
        ".P..G.",
        ".P..GG",
        "PYP.RR",
        "PYP.GR",
    ]),
    ("pairs-garbage", Kind::Pairs { queue: "GP 001110 YB", goal: clear(Target::Garbage) }, &[
        ".YRG..",
        ".RPYO.",
        ".OBBB.",
        "ORGYY.",
        "RPGOPO",
    ]),
    ("pairs-colours", Kind::Pairs { queue: "RG PG", goal: at_least(3, Measure::Colours) }, &[
        ".P....",
        ".P....",
        "PB.R..",
        "PRRG..",
        "BRGRP.",
        "BGRPG.",
        "BGRPG.",
    ]),
    ("pairs-long", Kind::Pairs { queue: "BG PR GG", goal: at_least(6, Measure::Chain) }, &[
        "...P..",
        "..RP..",
        "P.GP..",
        "PRGBPG",
        "PRGBBG",
    ]),
];
