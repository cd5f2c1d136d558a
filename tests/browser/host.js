// A host for dist/ that a test controls: it can go down or publish a new release, and it notes what it has served.
// A second copy, which stays at the built release, is in the folder fork/.

import { listen } from "../../npm/server.js";
import { SAVE_DATA, test as base } from "./support.js";

export const test = base.extend({
  serviceWorkers: "allow",
  savesData: false,
  host: async ({ baseURL }, use) => {
    const builtRelease = /data-release="(\w+)"/.exec(await (await fetch(baseURL)).text())[1];
    const host = { isUp: true, release: builtRelease, savesData: false, caching: "no-store", served: new Map() };

    /** Another release is the same files under other names, and the host then no longer has the built ones. */
    function renamed(text) {
      if (host.release === builtRelease) return text;
      return text.replaceAll(builtRelease, host.release).replaceAll(/assets\/(?=\w)/g, "assets/new/");
    }

    const server = await listen(async ({ url, socket }, response) => {
      if (!host.isUp) return socket.destroy();
      const builtUrl = url.replace("/fork/", "/").replace(host.release, builtRelease).replace("assets/new/", "assets/");
      const isFork = url.startsWith("/fork/");
      if (!isFork && renamed(builtUrl) !== url) return response.writeHead(404).end();
      const file = await fetch(baseURL + builtUrl.slice(1));
      let body = Buffer.from(await file.arrayBuffer());
      if (!isFork && (url === "/" || url.includes("offline"))) body = renamed(body.toString());
      // Playwright's own scripts do not reach a service worker.
      if (url === "/offline.js" && host.savesData) body = SAVE_DATA + body;
      host.served.set(url, body);
      response.writeHead(file.status, {
        "Content-Type": file.headers.get("Content-Type") ?? "text/plain",
        "Cache-Control": host.caching,
      });
      response.end(body);
    });
    await use(Object.assign(host, { address: server.url }));
    server.close();
  },
});

/** The names of the releases in the browser's cache, once no service worker is on its way in. */
export const keptReleases = (page) =>
  page.evaluate(async () => {
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    const names = (await caches.keys()).filter((name) => name.includes("release")).map((name) => name.slice(-16));
    return active.state === "activated" && !installing && !waiting ? names : null;
  });
