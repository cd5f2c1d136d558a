// The list of features. Nothing else outside a feature's folder loads its tab, view or dialog.

import { visit } from "./app/visit.js";

/** @import { ViewModule } from "./frame/modes.js" */

const lesson = () => import("./lesson/modes.js");
const code = () => import("./judge/tab.js");

export const FEATURES = {
  tabs: {
    watch: () => import("./watch/watch.js"),
    simulation: () => import("./watch/simulation.js"),
    question: () => import("./sets/question.js"),
    play: () => import("./play/play.js"),
    build: () => import("./build/build.js"),
    code,
  },
  /** @type {Record<string, (() => Promise<ViewModule>) | undefined>} By the first letter of `visit.view`. */
  views: {
    s: lesson,
    t: lesson,
    r: code,
    u: code,
    f: () => import("./judge/recording/received.js"),
    p: () => import("./classroom/received-pass.js"),
  },
  dialogs: {
    open: () => import("./open/dialog.js"),
    share: () => (visit.problem ? import("./own/share.js") : import("./share/dialog.js")),
    settings: () => import("./settings/dialog.js"),
    set: () => import("./sets/list.js"),
    problems: () => import("./problems/dialog.js"),
    backup: () => import("./backup/dialog.js"),
    pass: () => import("./classroom/send-pass.js"),
    class: () => import("./classroom/table-dialog.js"),
  },
  setBar: () => import("./sets/bar.js"),
  ownProblems: () => import("./own/open.js"),
  player: () => import("./player/guest.js"),
};
