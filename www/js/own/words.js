import { wordTable } from "../locales/words.js";

export const say = wordTable({ en: () => import("./en.js"), ko: () => import("./ko.js") });
