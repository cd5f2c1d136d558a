//! Solving, for the page's workers. A question comes as a link and a task as bytes, which spares
//! this module the code that reads JavaScript values. The page only sends what its engine has checked.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::search::{self, Aim};
use crate::{Replay, Scene, judge_output};

fn aim(wants_all: bool) -> Aim {
    if wants_all { Aim::All } else { Aim::Best }
}

/// The judge's output for a link's puzzle as case `number`, unless it is not proven in `seconds`.
#[wasm_bindgen]
pub fn answer(link: &str, number: usize, seconds: f64) -> Option<String> {
    let puzzle = Scene::from_link(link).ok()?.puzzle;
    let deadline = Date::now() + 1000.0 * seconds;
    let mut line = Vec::new();
    if puzzle.solving().gives_judges_line() {
        let progress = search::solve(&puzzle, &[], Aim::Best, |_| Date::now() < deadline).ok()?;
        line = progress.line.filter(|_| progress.proven)?;
    }
    Some(judge_output(puzzle.game(), number, &Replay::new(&puzzle, &line).ok()?))
}

/// Hands out tasks for `Searcher`s and knows the best answer so far.
#[wasm_bindgen]
pub struct Search(search::Search);

#[wasm_bindgen]
impl Search {
    /// Starts a search from after a link's moves.
    pub fn start(link: &str, wants_all: bool) -> Option<Search> {
        let scene = Scene::from_link(link).ok()?;
        search::Search::new(&scene.puzzle, &scene.moves, aim(wants_all)).ok().map(Self)
    }

    /// The next task, if there is one now.
    #[wasm_bindgen(js_name = nextTask)]
    pub fn next_task(&mut self) -> Option<Vec<u8>> {
        postcard::to_allocvec(&self.0.next_task()?).ok()
    }

    /// Takes in the report of one of its tasks.
    pub fn absorb(&mut self, report: &[u8]) {
        if let Ok(report) = postcard::from_bytes(report) {
            self.0.absorb(report);
        }
    }

    /// What is known so far.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn progress(&self) -> JsValue {
        to_js(&self.0.progress())
    }
}

/// Runs the tasks of one search.
#[wasm_bindgen]
pub struct Searcher(search::Searcher);

#[wasm_bindgen]
impl Searcher {
    /// Takes the same as its `Search`, and the most bytes it may hold.
    pub fn start(link: &str, wants_all: bool, memory: usize) -> Option<Searcher> {
        let scene = Scene::from_link(link).ok()?;
        search::Searcher::new(&scene.puzzle, &scene.moves, aim(wants_all), memory).ok().map(Self)
    }

    /// The report of a task.
    pub fn run(&mut self, task: &[u8]) -> Option<Vec<u8>> {
        postcard::to_allocvec(&self.0.run(postcard::from_bytes(task).ok()?)?).ok()
    }
}
