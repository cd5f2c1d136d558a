//! A stress test from start to end: search, shrink, and gather evidence.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use serde::Serialize;

use super::conclusion::{Conclusion, Untested};
use super::driver::{Driver, Exchange, Reply};
use super::evidence::{Evidence, gather};
use super::problem::Problem;
use super::protocol::{Ran, Request};
use super::runner::{Runner, Settings};
use super::search::FailureSearch;

/// A stress test under way, whose finding is an `F`.
///
/// It has no clock, process or callback. It says which run it wants, and its driver tells it what came of that, so the
/// terminal and the page drive the same code.
pub struct StressTest<F> {
    work: Work<F>,
    exchange: Rc<Exchange>,
    next: Next<F>,
}

/// The test is an `async` function only so that it can stop at a request. Nothing waits or runs in the background.
type Work<F> = Pin<Box<dyn Future<Output = Conclusion<F>>>>;

/// What a stress test wants of its driver.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Next<F> {
    /// Run a program, and call [`StressTest::absorb`].
    Run(Request),
    /// Nothing more.
    Done(Box<Conclusion<F>>),
}

impl<F: 'static> StressTest<F> {
    /// `first` is tried before the problem's own inputs. `explain` turns a failure into the finding, and may
    /// [probe](Runner::probe) the program further to do so.
    pub fn new<P: Problem + 'static>(
        problem: P,
        first: Option<P::Input>,
        settings: Settings,
        explain: impl AsyncFnOnce(&mut Runner<P>, Evidence<P::Input>) -> Option<F> + 'static,
    ) -> Self {
        let exchange = Rc::<Exchange>::default();
        let runner = Runner::new(problem, Driver::new(exchange.clone()), settings);
        let mut work: Work<F> = Box::pin(conclude(runner, first, explain));
        let next = advance(&mut work, &exchange);
        Self { work, exchange, next }
    }

    /// What it wants now.
    pub fn next(&self) -> &Next<F> {
        &self.next
    }

    /// Takes in the run that it asked for. `elapsed_ms` is the time since the test began.
    pub fn absorb(&mut self, ran: Ran, elapsed_ms: f64) {
        self.reply(Some((ran, elapsed_ms)));
    }

    /// Ends it with what is known so far.
    pub fn stop(&mut self) {
        self.reply(None);
    }

    fn reply(&mut self, reply: Reply) {
        if let Next::Run(_) = self.next {
            self.exchange.reply.set(Some(reply));
            self.next = advance(&mut self.work, &self.exchange);
        }
    }
}

/// Goes on until the next request, or the end.
fn advance<F>(work: &mut Work<F>, exchange: &Exchange) -> Next<F> {
    match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(conclusion) => Next::Done(Box::new(conclusion)),
        Poll::Pending => Next::Run(exchange.request.take().expect("it stops only at a request")),
    }
}

async fn conclude<P: Problem, F>(
    mut runner: Runner<P>,
    first: Option<P::Input>,
    explain: impl AsyncFnOnce(&mut Runner<P>, Evidence<P::Input>) -> Option<F>,
) -> Conclusion<F> {
    let mut search = FailureSearch::new(&mut runner, first);
    let failure = search.run().await;
    let shortfall = if failure.is_none() { search.shortfall() } else { None };
    let timing = search.timing;

    let mut finding = None;
    if let Some(shown) = failure {
        let evidence = gather(&mut runner, shown).await;
        finding = explain(&mut runner, evidence).await;
    }
    let untested = if let Some(run) = runner.driver.broken.take() {
        // Its earlier inputs or outputs cannot be trusted either.
        finding = None;
        Some(Untested::Broken { run })
    } else if finding.is_some() {
        None
    } else if runner.driver.was_stopped {
        Some(Untested::Stopped)
    } else {
        runner.too_slow.take().or(shortfall)
    };
    Conclusion { score: runner.driver.score, finding, untested, timing }
}
