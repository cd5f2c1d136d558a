//! The engine as JavaScript sees it. Nothing outside this folder names `JsValue`.
//!
//! Arguments are plain values and are checked on the way in. Whatever can fail returns a
//! `Result` value, since an instance cannot be trusted after a panic.
//!
//! Each of the features `viewer`, `solver` and `engine` adds the exports of one wasm module. `engine` has
//! those of `viewer` too, since the page runs simulations with it.

#[cfg(feature = "engine")]
mod animation;
#[cfg_attr(not(feature = "engine"), allow(dead_code, reason = "the small modules take few kinds of argument"))]
mod convert;
#[cfg(feature = "engine")]
mod gif_maker;
#[cfg(feature = "engine")]
mod judge;
#[cfg(feature = "engine")]
mod lesson;
#[cfg(feature = "engine")]
mod read;
#[cfg(any(feature = "engine", feature = "viewer"))]
mod replay;
#[cfg(feature = "solver")]
mod search;
#[cfg(feature = "engine")]
mod stress_test;
#[cfg(feature = "engine")]
mod submission;
#[cfg(feature = "engine")]
mod trace;
#[cfg(any(feature = "engine", feature = "viewer"))]
mod viewer;
#[cfg(any(feature = "engine", feature = "viewer"))]
mod write;

use wasm_bindgen::prelude::*;

/// It is smaller than Rust's own allocator, which counts in a link's first picture.
#[cfg(all(feature = "viewer", not(feature = "engine")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
