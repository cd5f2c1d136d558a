// `import "chainfall/player"` defines <chainfall-player>, which frames the page in this package.

import "../www/player.js";

Object.assign(/** @type {object} */ (customElements.get("chainfall-player")), {
  page: new URL("../dist/index.html", import.meta.url).href,
});
