//! A [`Simulation`]'s examples and test cases. Each is checked, so all of them keep the judge's promises.

use super::case::Case;
use super::problem::Simulation;
use super::rules::CAN_RUN;
use super::run::Run;
use super::shrink;
use crate::core::dice::Dice;
use crate::core::info::Sizes;
use crate::core::sort::sort_by_key;
use crate::generate::Example;
use crate::judge::ShrinkStep;
use crate::read::read_text;
use crate::test_cases::generator::CaseGenerator;
use crate::{Game, Puzzle, Quantity, ReadOptions};

/// A case of more work is only run to time a program.
const MOST_ORDINARY_WORK: usize = 100_000;
/// Of a full size with more cells, one random case is enough.
const HUGE: usize = 50_000;
/// How often a size is tried before it is taken to have no legal case.
const TRIES: usize = 50;

pub(crate) fn examples(game: Game, table: &'static str) -> Vec<Example> {
    if !CAN_RUN {
        return Vec::new();
    }
    let options = ReadOptions { game: Some(game), ..ReadOptions::default() };
    let example = |column: usize| {
        let mut lines = table.lines().filter_map(|line| line.split('|').nth(column)).map(str::trim);
        let id = lines.find(|line| !line.is_empty()).unwrap_or_default();
        let text = lines.collect::<Vec<_>>().join("\n");
        let scene = read_text(&text, &options).ok().and_then(|input| input.scene(0));
        Example::new(id, scene.expect("the examples are tested").puzzle)
    };
    (0..3).map(example).collect()
}

pub(crate) struct SimulationCases {
    pub(crate) game: Game,
    pub(crate) problem: &'static Simulation,
}

impl SimulationCases {
    /// The least and the most columns, and the same for rows.
    fn limits(&self) -> [(usize, usize); 2] {
        let form = self.problem.input;
        let rows = form.judges(Quantity::Rows).expect("a header gives the rows");
        let columns = form.judges(Quantity::Columns).unwrap_or(rows.clone());
        [columns.into_inner(), rows.into_inner()]
    }

    fn of_size(&self, dice: &mut Dice, width: usize, height: usize) -> Option<Puzzle> {
        let width = if self.problem.info.sizes == Sizes::Square { height } else { width };
        (0..TRIES).find_map(|_| (self.problem.random)(dice, width, height).checked(self.game))
    }

    fn work_of(&self, case: &Case) -> usize {
        let mut run = Run::silent(&case.board);
        (self.problem.run)(case, &mut run);
        (self.problem.work)(case, run.rounds())
    }

    /// The problem's constructed cases, the heavy ones or the others.
    fn own(&self, are_heavy: bool) -> impl Iterator<Item = Puzzle> {
        let is_heavy = |case: &Case| case.board.cells().len() > HUGE || self.work_of(case) > MOST_ORDINARY_WORK;
        let cases = (self.problem.constructed)().into_iter();
        let wanted = cases.filter(move |case| is_heavy(case) == are_heavy);
        wanted.map(|case| case.checked(self.game).expect("the constructed cases are tested"))
    }
}

impl CaseGenerator for SimulationCases {
    fn small(&self) -> Vec<Puzzle> {
        let dice = &mut Dice::new(1);
        let [(narrowest, widest), (lowest, tallest)] = self.limits();
        // The longest sides show up swapped or short arrays, at little cost.
        let sizes = [
            (narrowest, lowest),
            (narrowest + 1, lowest),
            (narrowest, lowest + 1),
            (widest, lowest),
            (narrowest, tallest),
        ];
        let is_ordinary = |case: &Puzzle| self.work(case) <= MOST_ORDINARY_WORK;
        sizes.into_iter().filter_map(|(width, height)| self.of_size(dice, width, height)).filter(is_ordinary).collect()
    }

    fn by_hand(&self) -> Vec<Puzzle> {
        let examples = examples(self.game, self.problem.examples);
        examples.into_iter().map(|example| example.puzzle).chain(self.own(false)).collect()
    }

    fn random(&self, dice: &mut Dice, scale: usize) -> Puzzle {
        loop {
            let side = |(least, most): (usize, usize)| dice.up_to(least, most.min(least + 4 + scale * scale / 500));
            let [width, height] = self.limits().map(side);
            if let Some(case) = self.of_size(dice, width, height) {
                return case;
            }
        }
    }

    fn full_size(&self) -> Vec<Puzzle> {
        let dice = &mut Dice::new(0);
        let [(_, width), (_, height)] = self.limits();
        let count = if width * height > HUGE { 1 } else { 3 };
        let random = (0..count).filter_map(|_| self.of_size(dice, width, height));
        let mut cases: Vec<(usize, Puzzle)> =
            random.chain(self.own(true)).map(|case| (self.work(&case), case)).collect();
        sort_by_key(&mut cases, |(work, _)| *work);
        cases.into_iter().map(|(_, case)| case).collect()
    }

    fn lines(&self, case: &Puzzle) -> usize {
        self.work(case) / case.board().cells().len()
    }

    fn work(&self, case: &Puzzle) -> usize {
        self.work_of(&Case::of(case))
    }

    fn shrink_steps(&self, case: &Puzzle) -> Vec<ShrinkStep<Puzzle>> {
        shrink::steps(case)
    }
}
