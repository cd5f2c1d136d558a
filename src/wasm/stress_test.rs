//! Stress tests, which the page drives one run at a time.

use wasm_bindgen::prelude::*;

use super::convert::{attempt, from_js, to_js};
use crate::diagnosis::{Finding, StressPlan};
use crate::judge;
use crate::own_problem::{Mismatch, OwnPlan};

/// A stress test of a program for one of our problems.
#[wasm_bindgen]
pub struct StressTest(judge::StressTest<Finding>);

#[wasm_bindgen]
impl StressTest {
    /// Starts one.
    #[wasm_bindgen(unchecked_return_type = "Result<StressTest>")]
    pub fn start(#[wasm_bindgen(unchecked_param_type = "StressPlan")] plan: JsValue) -> JsValue {
        attempt(|| Ok(Self(from_js::<StressPlan>("plan", plan)?.start()?).into()))
    }
}

/// A stress test of a program for the user's own problem.
#[wasm_bindgen]
pub struct OwnStressTest(judge::StressTest<Mismatch>);

#[wasm_bindgen]
impl OwnStressTest {
    /// Starts one.
    #[wasm_bindgen(unchecked_return_type = "Result<OwnStressTest>")]
    pub fn start(#[wasm_bindgen(unchecked_param_type = "OwnPlan")] plan: JsValue) -> JsValue {
        attempt(|| Ok(Self(from_js::<OwnPlan>("plan", plan)?.start()).into()))
    }
}

/// The methods that both have. wasm-bindgen cannot export a generic type.
macro_rules! driving_methods {
    ($class:ident, $next:literal) => {
        #[wasm_bindgen]
        impl $class {
            /// What it wants now.
            #[wasm_bindgen(unchecked_return_type = $next)]
            pub fn wants(&self) -> JsValue {
                to_js(self.0.next())
            }

            /// Takes in the run that it asked for, and the time since it began.
            #[wasm_bindgen(unchecked_return_type = "Result<null>")]
            pub fn absorb(
                &mut self,
                #[wasm_bindgen(unchecked_param_type = "Ran")] ran: JsValue,
                elapsed_ms: f64,
            ) -> JsValue {
                attempt(|| {
                    self.0.absorb(from_js("ran", ran)?, elapsed_ms);
                    Ok(JsValue::NULL)
                })
            }

            /// Ends it with what is known so far.
            pub fn stop(&mut self) {
                self.0.stop();
            }
        }
    };
}

driving_methods!(StressTest, "Next<Finding>");
driving_methods!(OwnStressTest, "Next<Mismatch>");
