//! The engine as JavaScript sees it. Nothing outside this folder names `JsValue`.
//!
//! Arguments are plain values and are checked on the way in. Whatever can fail returns a
//! `Result` value, since an instance cannot be trusted after a panic.

mod convert;
mod formats;
mod replay;
mod search;
#[cfg(feature = "page-tools")]
mod tools;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// The boards of the page's gallery. Later releases may change them.
#[wasm_bindgen(unchecked_return_type = "Example[]")]
pub fn examples() -> JsValue {
    convert::to_js(&crate::generate::examples())
}
