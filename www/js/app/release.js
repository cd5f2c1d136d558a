// Noticing that the host has another release by now. Some hosts then no longer have this one's files.

/** False if the host cannot be reached. Asking also renews the browser's cached copy of the page. */
export async function isReplaced() {
  try {
    const { release } = document.documentElement.dataset;
    const page = await (await fetch(location.pathname, { cache: "no-cache" })).text();
    return page.includes('data-release="') && !page.includes(`data-release="${release}"`);
  } catch {
    return false;
  }
}
