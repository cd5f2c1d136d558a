//! The engine as JavaScript sees it. Nothing outside this folder names `JsValue`.
//!
//! Arguments are plain values and are checked on the way in. Whatever can fail returns a
//! `Result` value, since an instance cannot be trusted after a panic.
//!
//! With no feature this is the npm package's engine, whose exports are a promise. Each `page-` feature
//! makes one of the page's own modules instead, which exports only what that needs and promises nothing.

#[cfg_attr(
    any(feature = "page-solver", feature = "page-goals", feature = "page-tools"),
    expect(dead_code, reason = "these take few kinds of argument")
)]
mod convert;
#[cfg(feature = "page-tools")]
mod judge;
#[cfg(feature = "page-lesson")]
mod lesson;
#[cfg(any(not(feature = "page-any"), feature = "page-reader"))]
mod read;
#[cfg(any(not(feature = "page-any"), feature = "page-reader", feature = "page-viewer"))]
mod replay;
#[cfg(not(feature = "page-any"))]
mod search;
#[cfg(any(feature = "page-solver", feature = "page-goals"))]
mod solver;
#[cfg(feature = "page-tools")]
mod tools;
#[cfg(not(feature = "page-any"))]
mod trace;
#[cfg(feature = "page-viewer")]
mod viewer;
#[cfg(any(not(feature = "page-any"), feature = "page-reader", feature = "page-viewer"))]
mod write;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
