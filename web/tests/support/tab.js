// A person at the real page.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { checkout, host, launch } from "./browser.js";

/** The core ignores a press this soon after one that uncovered something. */
const DOUBLE_TAP_MS = 450;
export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
export const DESK = { viewport: { width: 1280, height: 800 } };

export class Tab {
  #pressedMs = 0;
  errors = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(45_000);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  static async open(context, address) {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(address);
    await tab.page.locator("[data-screen]").first().waitFor();
    return tab;
  }

  at(id) {
    return this.page.locator(`[data-id="${id}"]`).last();
  }

  async pause() {
    await sleep(Math.max(0, this.#pressedMs + DOUBLE_TAP_MS - Date.now()));
  }

  async act(action) {
    await this.pause();
    await action();
    await sleep(60);
    this.#pressedMs = Date.now();
  }

  /**
   * A name may end in `*`. "any-pit" is one that can be sown: the computer's moves differ from run to run, and may
   * have emptied a given pit.
   */
  #named(id) {
    if (id === "any-pit") return this.page.locator(".spots").last().locator(".sowable").first();
    return id.endsWith("*") ? this.page.locator(`[data-id^="${id.slice(0, -1)}"]`).first() : this.at(id);
  }

  /** Clicks each of the controls named between spaces. */
  async press(ids) {
    for (const id of ids.split(" ")) {
      const control = this.#named(id);
      await control.waitFor();
      // On a busy machine it may have only just appeared.
      this.#pressedMs = Date.now();
      await this.act(() => control.click());
    }
    await this.page.mouse.move(0, 0);
  }

  key(key) {
    return this.act(() => this.page.keyboard.press(key));
  }

  async home() {
    while ((await this.at("back").count()) > 0) await this.key("Escape");
  }

  shows(screen) {
    return this.page.locator(`[data-screen="${screen}"]`).waitFor();
  }

  async says(words) {
    try {
      await this.page.locator("main, dialog, .toast").getByText(words).first().waitFor();
    } catch (cause) {
      throw new Error(`"${words}" is not in: ${await this.page.locator("body").innerText()}`, { cause });
    }
  }

  /** Waits until the computer has answered and its move has been shown. */
  async sow(spot) {
    await this.press(spot === undefined ? "any-pit" : `spot-${spot}`);
    await this.page.locator('[data-id="hint"]:enabled, [data-id="result"]').waitFor();
    await this.pause();
  }

  /** What a screen reader hears of the 20 spots. */
  async board() {
    await this.at("spot-0").waitFor();
    return this.page.locator("[data-spot]").evaluateAll((spots) => spots.map((it) => it.getAttribute("aria-label")));
  }

  async download(ids) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(ids)]);
    return readFileSync(await download.path());
  }

  async pick(name, text) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("import-file")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  /** `type` is paste or drop. With a name, the text comes as a file. */
  hand(type, text, name) {
    return this.act(() =>
      this.page.evaluate(
        ([type, text, name]) => {
          const data = new DataTransfer();
          if (name) data.items.add(new File([text], name));
          else data.setData("text/plain", text);
          const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
          document.body.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options));
        },
        [type, text, name],
      ),
    );
  }

  /** Leaves a picture in web/screenshots, and gives what axe objects to and what does not fit. */
  async inspect(name) {
    await this.pause();
    const folder = join(checkout, "web/screenshots");
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: join(folder, `${name}.png`) });
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const problems = await this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
      const cut = [...document.querySelectorAll(".fitted, .blocks, .top-bar")].filter(
        (it) =>
          it.scrollWidth > it.clientWidth + 2 ||
          (it.matches(".fitted") && it.firstChild.offsetHeight > it.clientHeight + 2),
      );
      return [
        ...violations.map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 120)}`),
        ...cut.map((it) => `cut off: ${it.textContent.slice(0, 60)}`),
      ];
    });
    return problems.map((problem) => `${name}: ${problem}`);
  }
}

/** Gives `visit(test, options, address)`, which opens the app in a new profile, and fails the test on any error there. */
export function useBrowser() {
  const shared = {};
  before(async () => Object.assign(shared, { browser: await launch(), site: await host() }));
  after(async () => {
    await shared.browser.close();
    shared.site.close();
  });
  shared.visit = async (test, options = {}, address = shared.site.address) => {
    const context = await shared.browser.newContext({ ...DESK, locale: "en", reducedMotion: "reduce", ...options });
    const foreign = [];
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(address).origin) foreign.push(request.url());
    });
    const tab = await Tab.open(context, address);
    test.after(async () => {
      await context.close();
      assert.deepEqual([...tab.errors, ...foreign], []);
    });
    return tab;
  };
  return shared;
}
