// A worker's jobs for the user's own problems.

import { unwrap } from "../engine/failures.js";
import { engineModule } from "../engine/modules.js";
import { addStressTest } from "../judge/jobs.js";

/** @import { OwnPlan } from "../../pkg/engine.js" */

/** Gives its id. @param {OwnPlan} plan */
export const startOwnTest = async (plan) => addStressTest(unwrap((await engineModule()).OwnStressTest.start(plan)));
