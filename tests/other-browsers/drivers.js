// Starting WebKitGTK and Firefox, which Playwright cannot drive as Debian builds them, and handling the page in them.

import { Builder, By } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";

const { env } = process;
/** Generous, because Clang compiles slowly on a busy machine. */
const TIMEOUT_MS = 300_000;

/** Each gives a driver, and a function that ends it. */
export const BROWSERS = {
  async WebKitGTK() {
    const port = await findFreePort();
    const options = { port, args: [`--port=${port}`], loopback: true };
    const service = new remote.DriverService(env.CHAINFALL_WEBKIT_DRIVER, options);
    const builder = new Builder().usingServer(await service.start()).withCapabilities({ browserName: "MiniBrowser" });
    const driver = await builder.build();
    return [driver, () => driver.quit().finally(() => service.kill())];
  },
  async Firefox() {
    const options = new firefox.Options().setBinary(env.CHAINFALL_FIREFOX);
    const driver = firefox.Driver.createSession(options, new firefox.ServiceBuilder(env.CHAINFALL_GECKODRIVER).build());
    return [driver, () => driver.quit()];
  },
};

export class Page {
  constructor(driver) {
    this.driver = driver;
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  /** A load of its own, also where only the fragment differs. */
  async open(address = "") {
    await this.driver.get("about:blank");
    await this.driver.get(new URL(address, env.CHAINFALL_URL).href);
    await this.expectText(".caption", /./);
  }

  /** Waits until one of the elements on show has the text. */
  async expectText(selector, pattern) {
    let texts = [];
    const read = (selector) =>
      [...document.querySelectorAll(selector)].flatMap((found) =>
        found.getClientRects().length ? found.innerText : [],
      );
    const isThere = async () => (texts = await this.run(read, selector)).some((text) => pattern.test(text));
    await this.driver.wait(isThere, TIMEOUT_MS).catch((cause) => {
      throw new Error(`no ${pattern} in ${selector}: ${JSON.stringify(texts)}`, { cause });
    });
  }

  async find(selector) {
    return this.driver.wait(async () => (await this.driver.findElements(By.css(selector)))[0], TIMEOUT_MS, selector);
  }

  async click(name) {
    const named = (name) => {
      const all = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, summary")];
      const isNamed = (found) => (found.getAttribute("aria-label") ?? found.textContent.trim()) === name;
      const found = all.find((found) => isNamed(found) && !found.disabled && found.getClientRects().length > 0);
      found?.scrollIntoView({ block: "nearest" });
      return found;
    };
    await (await this.driver.wait(() => this.run(named, name), TIMEOUT_MS, name)).click();
  }

  press(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** Types it into Open, as one edit. */
  async paste(text) {
    await this.click("Open");
    await this.find("dialog[open] textarea");
    await this.run((text) => {
      const box = Object.assign(document.querySelector("dialog[open] textarea"), { value: text });
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }, text);
    await this.click("Open it");
    await this.driver.wait(() => this.run(() => !document.querySelector("dialog[open]")), TIMEOUT_MS);
  }

  /** The type and size of the file that a button makes. The file itself is not saved. */
  async saved(name) {
    await this.run(() => {
      const { createObjectURL } = URL;
      window.made = null;
      URL.createObjectURL = (blob) => {
        window.made = [blob.type, blob.size];
        return createObjectURL(blob);
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.click(name);
    return this.driver.wait(() => this.run(() => window.made), TIMEOUT_MS, name);
  }
}
