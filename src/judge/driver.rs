//! A stress test's side of its link to whatever runs the programs.

use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use serde::Serialize;

use super::protocol::{Activity, Ending, Job, Program, Ran, Request, Score};

/// A run, and the time since the stress test began. `None` stops the test.
pub(super) type Reply = Option<(Ran, f64)>;

/// Where a stress test leaves its request, and finds the reply when it is polled again.
#[derive(Default)]
pub(super) struct Exchange {
    pub(super) request: Cell<Option<Request>>,
    pub(super) reply: Cell<Option<Reply>>,
}

/// Asks for runs, and keeps the time that they report.
pub struct Driver {
    exchange: Rc<Exchange>,
    /// Runs that will probably be asked for soon.
    pub(super) ahead: Vec<Job>,
    /// These three go with each request, for a display of progress.
    pub(super) stage: Activity,
    pub(super) score: Score,
    pub(super) fraction: f64,
    /// Milliseconds since the stress test began.
    pub(super) now: f64,
    pub(super) was_stopped: bool,
    pub(super) broken: Option<BrokenProgram>,
    /// The latest run of [`Driver::output_of`], and its input.
    last_run: Option<(Program, String, Ran)>,
}

/// A run of the problem's own generator or right program that shows it cannot be trusted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BrokenProgram {
    /// Which it was.
    pub program: Program,
    /// What it was given.
    pub input: String,
    /// How it ended.
    pub ran: Ran,
    /// What is wrong with it.
    pub defect: Defect,
}

/// Why a generator or a right program cannot be trusted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Defect {
    /// It crashed, or had to be stopped.
    Fails,
    /// It printed nothing, in many runs.
    PrintsNothing,
    /// It printed one and the same thing, in many runs.
    PrintsTheSame,
    /// Its output is not the one that is known for this input.
    Contradicts {
        /// The known output.
        expected: String,
    },
}

impl Driver {
    pub(super) fn new(exchange: Rc<Exchange>) -> Self {
        Self {
            exchange,
            ahead: Vec::new(),
            stage: Activity::Testing,
            score: Score::default(),
            fraction: 0.0,
            now: 0.0,
            was_stopped: false,
            broken: None,
            last_run: None,
        }
    }

    /// What a program that the problem relies on prints. If it fails, the stress test ends with it as the cause.
    pub async fn output_of(&mut self, program: Program, input: &str, limit_ms: f64) -> Option<String> {
        let ran = self.run(program, input.to_owned(), limit_ms).await?;
        let output = (ran.ending == Ending::Done).then(|| ran.output.clone());
        self.last_run = Some((program, input.to_owned(), ran));
        if output.is_none() {
            self.reject_last_run(Defect::Fails);
        }
        output
    }

    /// Ends the stress test, and reports the program that [`Driver::output_of`] ran last as broken.
    pub fn reject_last_run(&mut self, defect: Defect) {
        if let Some((program, input, ran)) = self.last_run.take() {
            self.broken = Some(BrokenProgram { program, input, ran, defect });
        }
    }

    /// `None` once the stress test has to end.
    pub(super) async fn run(&mut self, program: Program, input: String, limit_ms: f64) -> Option<Ran> {
        if self.has_ended() {
            return None;
        }
        let Self { stage, score, fraction, .. } = *self;
        self.ahead.retain(|job| job.program != program || job.input != input);
        let ahead = self.ahead.clone();
        self.exchange.request.set(Some(Request { program, input, limit_ms, ahead, stage, score, fraction }));
        let reply = poll_fn(|_| self.exchange.reply.take().map_or(Poll::Pending, Poll::Ready)).await;
        self.was_stopped = reply.is_none();
        let (ran, now) = reply?;
        self.now = now;
        Some(ran)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.was_stopped || self.broken.is_some()
    }

    /// Whether `deadline` has passed, or the stress test has to end.
    pub(super) fn is_past(&self, deadline: f64) -> bool {
        self.has_ended() || self.now > deadline
    }
}
