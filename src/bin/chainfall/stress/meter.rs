//! Progress on standard error: a live line on a terminal, and a line now and then in a log.

use std::fmt::Display;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::failure::tell;

const LOG_EVERY: Duration = Duration::from_secs(5);

pub struct Meter {
    spinner: ProgressBar,
    logged: Option<Instant>,
}

impl Meter {
    pub fn new() -> Self {
        Self { spinner: ProgressBar::new_spinner(), logged: None }
    }

    pub fn show(&mut self, status: String) {
        if self.spinner.is_hidden() && self.logged.is_none_or(|logged| logged.elapsed() >= LOG_EVERY) {
            tell(&status);
            self.logged = Some(Instant::now());
        }
        self.spinner.set_message(status);
    }

    pub fn tick(&self) {
        self.spinner.tick();
    }

    pub fn note(&self, note: impl Display) {
        self.spinner.suspend(|| tell(format_args!("note: {note}")));
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.spinner.finish_and_clear();
    }
}
