//! Known mistakes, and what a game supplies to play them out.

use std::fmt;

use serde::{Serialize, Serializer};

use super::answer::Answer;
use crate::{Board, Game, Move, Puzzle};

/// A wrong rule that solutions are known, or likely, to follow. `Display` gives a sentence.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its name in the page's wording.
    pub id: &'static str,
    /// In how many ways it is modelled.
    variants: u8,
    sentence: &'static str,
}

/// Declares a list of mistakes, each as `NAME(id, number of variants) sentence`.
macro_rules! mistakes {
    (
        $(#[$list_doc:meta])* $visibility:vis $list:ident:
        $($(#[$doc:meta])* $name:ident($id:literal, $variants:literal) $sentence:literal,)*
    ) => {
        $(#[$list_doc])*
        $visibility const $list: &[&$crate::diagnosis::mistake::Mistake] = &[$(&$name),*];
        $(
            $(#[$doc])*
            $visibility static $name: $crate::diagnosis::mistake::Mistake =
                $crate::diagnosis::mistake::Mistake::new($id, $variants, $sentence);
        )*
    };
}
pub(crate) use mistakes;

impl Mistake {
    pub(crate) const fn new(id: &'static str, variants: u8, sentence: &'static str) -> Self {
        Self { id, variants, sentence }
    }

    /// The mistakes known for a game.
    pub fn known(game: Game) -> Vec<&'static Mistake> {
        game.mistakes().map(Mistakes::known).unwrap_or_default()
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.sentence)
    }
}

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

/// One way of making a mistake. Details such as the order of a scan change a wrong program's
/// answers, and `variant` picks them.
#[derive(Clone, Copy, Debug)]
pub struct Flaw {
    /// The mistake.
    pub mistake: &'static Mistake,
    /// Counted from 0.
    pub variant: u8,
}

impl Flaw {
    /// No flaw at all. The models then play the right rules, and show their boards at the same moments as with one.
    pub(super) const NONE: Flaw = Flaw { mistake: &Mistake::new("", 1, ""), variant: 0 };

    /// Every mistake of a game, in every variant.
    pub fn all(game: Game) -> impl Iterator<Item = Flaw> {
        let variants = |mistake: &'static Mistake| (0..mistake.variants).map(move |variant| Flaw { mistake, variant });
        Mistake::known(game).into_iter().flat_map(variants)
    }

    pub(crate) fn is(self, mistake: &'static Mistake) -> bool {
        std::ptr::eq(self.mistake, mistake)
    }

    pub(crate) fn is_variant(self, mistake: &'static Mistake, variant: u8) -> bool {
        self.is(mistake) && self.variant == variant
    }

    /// A program's answer to a case, given its answer to the one before, if that can be worked out.
    pub fn answer(self, puzzle: &Puzzle, before: Option<&Answer>) -> Option<Answer> {
        Some(self.predict(puzzle, before, &mut Fuel::full())?.answer)
    }

    /// What a program makes of a case, given its answer to the one before. `None` if that costs too much,
    /// or if the puzzle has something that the judge's problem lacks.
    pub(super) fn predict(self, puzzle: &Puzzle, before: Option<&Answer>, fuel: &mut Fuel) -> Option<Prediction> {
        let mistakes = mistakes_for(puzzle)?;
        let allowed = fuel.0.min(CASE_FUEL);
        let mut share = Fuel(allowed);
        let prediction = mistakes.run(self, puzzle, &mut share, &mut |_| {});
        fuel.0 -= allowed - share.0;
        prediction.map(|it| Prediction { answer: mistakes.carry_over(self, it.answer, before), ..it })
    }
}

/// The wrong rules, if they apply to this puzzle.
pub(super) fn mistakes_for(puzzle: &Puzzle) -> Option<&'static dyn Mistakes> {
    let game = puzzle.game();
    game.mistakes().filter(|_| puzzle.fits_judge() && !game.rule_set().falls_first(puzzle.rules()))
}

/// A game's known mistakes, each as a program that makes it.
pub(crate) trait Mistakes: Sync {
    fn known(&self) -> Vec<&'static Mistake>;

    /// How a program with a flaw ends a case, or `None` when the fuel runs out. `watch` sees the board
    /// wherever the program might print it.
    fn run(&self, flaw: Flaw, puzzle: &Puzzle, fuel: &mut Fuel, watch: &mut dyn FnMut(&Board)) -> Option<Prediction>;

    /// What becomes of an answer when the program keeps something from the case before.
    fn carry_over(&self, _flaw: Flaw, answer: Answer, _before: Option<&Answer>) -> Answer {
        answer
    }

    /// False if the flaw can neither crash nor hang a program, which saves playing it out.
    fn can_stop(&self, _flaw: Flaw) -> bool {
        true
    }

    /// For a game whose programs search: plays one line with a flaw, where `run` shows `watch` nothing.
    fn play(&self, _flaw: Flaw, _start: &Board, _line: &[Move], _watch: &mut dyn FnMut(&Board)) {}
}

/// How many more cells the wrong rules may visit. It keeps a diagnosis short on any board.
pub(crate) struct Fuel(usize);

impl Fuel {
    /// Enough for two mistakes on fifty of the judge's largest boards.
    pub(crate) fn full() -> Self {
        Self(450_000_000)
    }

    /// Pays for flooding a whole board, which costs several times a plain pass.
    pub(crate) fn spend_on_flood(&mut self, board: &Board) -> Option<()> {
        self.0 = self.0.checked_sub(4 * board.cells().len())?;
        Some(())
    }

    /// Pays for one pass over a board.
    pub(crate) fn spend(&mut self, board: &Board) -> Option<()> {
        self.0 = self.0.checked_sub(board.cells().len())?;
        Some(())
    }
}

/// The most fuel that one case may take: twice the judge's largest board.
const CASE_FUEL: usize = 9_000_000;

/// How a wrong program ends one case: its answer, the moves that it plays and its last board.
pub(crate) struct Prediction {
    pub(crate) answer: Answer,
    pub(crate) moves: Vec<Move>,
    pub(crate) board: Board,
}

/// A mistake that reproduces what a program printed, and where it leads on the case shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Suspect {
    /// The mistake.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub mistake: &'static Mistake,
    /// Which of its models fits.
    pub variant: u8,
    /// Its sentence, in English.
    pub sentence: String,
    /// The moves that the wrong rule plays.
    #[serde(skip)]
    pub(super) moves: Vec<Move>,
}

impl Suspect {
    pub(super) fn new(Flaw { mistake, variant }: Flaw, moves: Vec<Move>) -> Self {
        Self { mistake, variant, sentence: mistake.to_string(), moves }
    }
}
