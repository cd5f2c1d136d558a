//! The games: a folder for each cascade game, a file for each simulation, and one entry in the list below.
//! `docs/adding-a-game.md` is the guide to a simulation, and `README.md` to a game.

mod bricks;
mod friends;
mod groups;
mod mooyo;
mod parts;
mod puyo;
mod ruins;
mod shark;

use serde::{Deserialize, Serialize};

use crate::core::info::GameInfo;
use crate::core::rule_set::RuleSet;
use crate::diagnosis::mistake::Mistakes;
use crate::generate::{Example, Generator};
use crate::judge::submission::JudgeRules;
use crate::link::LinkForm;
use crate::page::edit::Editing;
use crate::read::TextForm;
use crate::search::Solver;
use crate::sentences::Sentences;
use crate::simulation::problem::Tries;
use crate::test_cases::generator::CaseGenerator;
pub use groups::goal::{Condition, Goal, Measure, Target};
pub use groups::options::{GroupRules, MAX_QUEUE, Piece};
pub use parts::Abilities;
use parts::parts_of_simulation;

/// Declares [`Game`] and [`Rules`], and leads from a game to each of its [`parts::Parts`].
macro_rules! register {
    (
        games { $($(#[$doc:meta])* $game:ident in $folder:ident $fields:tt,)* }
        simulations { $($simulation:ident in $file:ident as $id:literal,)* }
    ) => {
        $(mod $file;)*

        /// One of the judge problems.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        #[non_exhaustive]
        pub enum Game {
            $($(#[$doc])* $game,)*
            $(#[doc = concat!("The problem `", $id, "`.")] #[serde(rename = $id)] $simulation,)*
        }

        /// The game and its numbers.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        #[non_exhaustive]
        pub enum Rules {
            $($(#[$doc])* $game $fields,)*
            $(
                /// The numbers of its input in their order, without the board, its size, and the lengths of lists.
                #[serde(rename = $id)]
                $simulation(Vec<i32>),
            )*
        }

        impl Rules {
            /// The game these rules are for.
            pub fn game(&self) -> Game {
                match self {
                    $(Rules::$game { .. } => Game::$game,)*
                    $(Rules::$simulation(_) => Game::$simulation,)*
                }
            }

            pub(crate) fn numbers(&self) -> Option<&[i32]> {
                match self {
                    $(Rules::$simulation(numbers))|* => Some(numbers),
                    _ => None,
                }
            }
        }

        /// Each part is picked at compile time, so a wasm module holds only the parts that it uses.
        macro_rules! part {
            ($of:expr, $field:ident) => {
                match $of {
                    $(Game::$game => const { $folder::PARTS.$field },)*
                    $(Game::$simulation => const { parts_of_simulation!($simulation, $file::PROBLEM).$field },)*
                }
            };
        }

        impl Game {
            /// Every game. Later releases add to the end.
            pub const ALL: &[Game] = &[$(Game::$game,)* $(Game::$simulation,)*];

            /// Its name in a command, a file or JSON.
            #[doc(hidden)]
            pub fn id(self) -> &'static str {
                match self {
                    $(Game::$game => stringify!($folder),)*
                    $(Game::$simulation => $id,)*
                }
            }

            /// Whether it runs by itself in [`Stage`](crate::Stage)s, and takes only inputs that its judge could give.
            #[doc(hidden)]
            pub fn is_simulation(self) -> bool {
                matches!(self, $(Game::$simulation)|*)
            }

            /// Which of the optional parts it has.
            #[doc(hidden)]
            pub fn abilities(self) -> Abilities {
                match self {
                    $(Game::$game => const { $folder::PARTS.abilities() },)*
                    $(Game::$simulation => const { parts_of_simulation!($simulation, $file::PROBLEM).abilities() },)*
                }
            }
        }
    };
}

// A game's place in this list is its code in a link: only add to the end.
register! {
    games {
        /// Brick Breaker, SWEA 5656.
        Bricks in bricks {
            /// The marbles to drop: N.
            shots: usize,
        },
        /// Mooyo Mooyo, BOJ 16768: groups of up to nine colours, shown as digits. The answer is the final board.
        Mooyo in mooyo (GroupRules),
        /// Puyo Puyo, BOJ 11559: groups of up to five colours, 1 to 5 for `RGBYP`. The answer is the number of rounds.
        Puyo in puyo (GroupRules),
        /// Friends 4 Block, Programmers 17679: a full board of letters, whose 2 x 2 squares go.
        Friends in friends {},
        /// Shark Middle School, BOJ 21609: a full, square board of colours, rainbows and black cells.
        Shark in shark {
            /// The highest colour: M.
            colours: usize,
        },
        /// Ancient Ruins, from Codetree: a full 5 x 5 board of the numbers 1 to 7, whose 3 x 3 blocks turn.
        Ruins in ruins {
            /// The most turns to play: K.
            turns: usize,
            /// The numbers that fill the gaps, in order. There are M of them.
            wall: Vec<i32>,
        },
    }
    simulations {
        Tomatoes in tomatoes as "tomatoes",
        Lab in lab as "lab",
        Vacuum in vacuum as "vacuum",
        Snake in snake as "snake",
        BabyShark in baby_shark as "baby-shark",
        Migration in migration as "migration",
        Marbles in marbles as "marbles",
        Game2048 in game_2048 as "2048",
        Dust in dust as "dust",
        Cheese in cheese as "cheese",
        Minerals in minerals as "minerals",
        Iceberg in iceberg as "iceberg",
    }
}

impl Rules {
    /// The group engine's options, for the two games that have them.
    pub fn groups(&self) -> Option<&GroupRules> {
        match self {
            Rules::Mooyo(rules) | Rules::Puyo(rules) => Some(rules),
            _ => None,
        }
    }
}

impl Game {
    /// The facts about it.
    #[doc(hidden)]
    pub fn info(self) -> &'static GameInfo {
        part!(self, info)
    }

    /// What its judge asks of a submission.
    #[doc(hidden)]
    pub fn judge_rules(self) -> &'static JudgeRules {
        part!(self, judge_rules)
    }

    /// The source of the usual solution, with the labels on its lines.
    pub(crate) fn labelled_program(self, extension: &str) -> Option<&'static str> {
        part!(self, usual_programs).iter().find(|(known, _)| *known == extension).map(|(_, source)| *source)
    }

    pub(crate) fn tracer(self) -> Option<parts::TraceStep> {
        part!(self, tracer)
    }

    pub(crate) fn clues(self) -> &'static [&'static [&'static str]] {
        part!(self, clues)
    }

    pub(crate) fn rule_set(self) -> &'static dyn RuleSet {
        part!(self, rules)
    }

    pub(crate) fn text_form(self) -> &'static TextForm {
        part!(self, text)
    }

    pub(crate) fn link_form(self) -> &'static dyn LinkForm {
        part!(self, link)
    }

    pub(crate) fn editing(self) -> &'static dyn Editing {
        part!(self, editing)
    }

    pub(crate) fn sentences(self) -> &'static dyn Sentences {
        part!(self, sentences)
    }

    pub(crate) fn examples(self) -> Vec<Example> {
        part!(self, examples)()
    }

    pub(crate) fn solver(self) -> Option<&'static dyn Solver> {
        part!(self, solver)
    }

    pub(crate) fn generator(self) -> Option<Generator> {
        part!(self, generator)
    }

    pub(crate) fn case_generator(self) -> Option<&'static dyn CaseGenerator> {
        part!(self, case_generator)
    }

    pub(crate) fn tries(self) -> Option<Tries> {
        part!(self, tries)
    }

    pub(crate) fn optional_cells(self) -> &'static [i32] {
        part!(self, optional_cells)
    }

    pub(crate) fn mistakes(self) -> Option<&'static dyn Mistakes> {
        part!(self, mistakes)
    }
}
