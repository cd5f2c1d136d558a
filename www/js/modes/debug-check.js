// A Debug flow's button and its finding, which holds only for the question that was asked.

import { withRemote } from "../engine/remote.js";
import { complain } from "../state/notices.js";
import { update } from "../state/state.js";
import { whenChanged } from "../ui/dom.js";
import { job } from "../ui/job.js";

/** @import { Remote } from "../engine/remote.js" */

/** The last finding of each flow, kept while the user looks at other things. */
const findings = /** @type {Map<string, { question: unknown[], found: unknown }>} */ (new Map());

/**
 * @template T
 * @param {object} flow
 * @param {string} flow.name
 * @param {string} flow.label
 * @param {() => unknown[]} flow.question All that the finding depends on.
 * @param {() => boolean} flow.wasAsked Whether the user has had this very question checked, perhaps before a reload.
 * @param {() => void} [flow.begin] On a press of the button.
 * @param {(remote: Remote) => Promise<T>} flow.ask
 * @param {(found: T) => void} flow.finish After a press of the button.
 * @param {(found: T) => void} flow.recall After a check that the user did not ask for again.
 */
export function check({ name, label, question, wasAsked, begin, ask, finish, recall }) {
  const isCurrent = (/** @type {unknown[]} */ asked) =>
    asked.length === question().length && question().every((part, index) => part === asked[index]);
  function finding() {
    const last = findings.get(name);
    return last && wasAsked() && isCurrent(last.question) ? /** @type {T} */ (last.found) : null;
  }
  /** @param {Remote} remote */
  async function find(remote) {
    const [reply, asked] = [ask(remote), question()];
    const found = await reply;
    if (!isCurrent(asked)) return null;
    findings.set(name, { question: asked, found });
    update();
    return found;
  }
  whenChanged(
    () => [wasAsked() && !finding()],
    async () => {
      if (!wasAsked() || finding()) return;
      const found = await withRemote(new AbortController().signal, find).catch(complain);
      if (found) recall(found);
    },
  );
  return { ...job(label, (remote) => (begin?.(), find(remote)), finish, { class: "primary" }), finding };
}
