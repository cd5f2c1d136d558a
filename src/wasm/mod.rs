//! The engine as JavaScript sees it. Nothing outside this folder names `JsValue`.
//!
//! Arguments are plain values and are checked on the way in. Whatever can fail returns a
//! `Result` value, since an instance cannot be trusted after a panic.
//!
//! With no feature this is the npm package's engine, whose exports are a promise. Each `page-` feature
//! makes one of the page's own modules instead, which exports only what that needs and promises nothing.

#[cfg_attr(
    any(feature = "page-solver", feature = "page-tools"),
    expect(dead_code, reason = "these take few kinds of argument")
)]
mod convert;
#[cfg(feature = "page-tools")]
mod judge;
#[cfg(not(any(feature = "page-viewer", feature = "page-solver", feature = "page-tools")))]
mod read;
#[cfg(not(any(feature = "page-solver", feature = "page-tools")))]
mod replay;
#[cfg(not(any(feature = "page-viewer", feature = "page-reader", feature = "page-solver", feature = "page-tools")))]
mod search;
#[cfg(feature = "page-solver")]
mod solver;
#[cfg(feature = "page-tools")]
mod tools;
#[cfg(feature = "page-viewer")]
mod viewer;
#[cfg(not(any(feature = "page-solver", feature = "page-tools")))]
mod write;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
