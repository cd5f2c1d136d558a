// The list of features. Nothing else outside a feature's folder loads its tab, view or dialog.

import { visit } from "./app/visit.js";

const lesson = () => import("./lesson/modes.js");
const playback = () => import("./judge/watching.js");

/** @type {import("./frame/features.js").Features} */
export const FEATURES = {
  tabs: {
    watch: () => import("./watch/watch.js"),
    simulation: () => import("./watch/simulation.js"),
    question: () => import("./sets/question.js"),
    play: () => import("./play/play.js"),
    build: () => import("./build/build.js"),
    code: () => import("./judge/tab.js"),
  },
  views: {
    s: lesson,
    t: lesson,
    r: playback,
    u: playback,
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
};

export const importAnotherProblem = () => import("./own/open.js");

/** The page as a player inside another page. */
export const importPlayer = () => import("./player/guest.js");
