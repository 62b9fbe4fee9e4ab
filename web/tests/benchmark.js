// Usage: node tests/benchmark.js TOGUZ. Measures the first visit, taps, and the engine beside the native one.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { host, launch } from "./support/browser.js";
import { bench, openModule } from "./support/module.js";
import { PHONE, Tab } from "./support/tab.js";

const SLOWDOWN = 4;
const TAPS = 10;
const FINGER_MS = 100;
const ENGINE_RUNS = 3;
const NODES = 500_000;
const READY = '[data-id="hint"]:enabled, [data-id="result"]';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const [browser, site] = [await launch(), await host()];

/** From the finger's landing to the end of the next frame, and from its lifting to that of the core's answer. */
async function timeTap(tab, id) {
  await tab.page.evaluate(() => {
    const shown = () =>
      [...document.querySelectorAll('[data-id="status"], [data-spot]')].map((it) => it.ariaLabel ?? it.textContent);
    const before = String(shown());
    // A message comes just after the frame. Chromium holds a timer back for 100 ms after a finger lands.
    const afterFrame = (since, resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - since);
      requestAnimationFrame(() => port2.postMessage(null));
    };
    const once = { once: true, capture: true };
    window.litMs = new Promise((resolve) =>
      addEventListener("pointerdown", ({ timeStamp }) => afterFrame(timeStamp, resolve), once),
    );
    window.answeredMs = new Promise((resolve) => {
      const watch = ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
          if (String(shown()) === before) return;
          observer.disconnect();
          afterFrame(timeStamp, resolve);
        });
        observer.observe(document.body, { subtree: true, attributes: true, characterData: true, childList: true });
      };
      addEventListener("pointerup", watch, once);
    });
  });
  const { x, y, width, height } = await tab.at(id).boundingBox();
  await tab.act(async () => {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await sleep(FINGER_MS);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    // Playwright's own work in the page is slowed too, and must not be counted.
    await sleep(300);
  });
  return tab.page.evaluate(() => Promise.all([window.litMs, window.answeredMs]));
}

function report(what, taps) {
  const [lit, answered] = [0, 1].map((index) => {
    const times = taps.map((tap) => Math.round(tap[index]));
    return `${median(times)} ms (worst ${Math.max(...times)})`;
  });
  console.log(`${what}: lit in ${lit}, answered in ${answered}, medians of ${taps.length}`);
}

const context = await browser.newContext({ ...PHONE, deviceScaleFactor: 2, locale: "en", serviceWorkers: "block" });
const tab = await Tab.open(context, site.address);
const first = site.sent.filter(({ name }) => !/^\/(network|book)-/.test(name));
console.log(`Before the board: ${(first.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6).toFixed(3)} MB`);

await tab.press("menu settings speed-fast back opponent opponent-samruk");
const session = await context.newCDPSession(tab.page);
await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
const [sowing, thinking, reviewing] = [[], [], []];
while (sowing.length < TAPS && (await tab.at("result").count()) === 0) {
  sowing.push(await timeTap(tab, await tab.page.locator(".sowable").first().getAttribute("data-id")));
  await tab.page.locator(`[data-id="status"]:has-text("thinking"), ${READY}`).waitFor();
  if ((await tab.page.locator(READY).count()) === 0) {
    thinking.push(await timeTap(tab, "undo"));
    await tab.act(() => tab.at("redo").tap());
  }
  await tab.page.locator(READY).waitFor();
  await tab.page.locator(".sowing").waitFor({ state: "detached" });
}
if ((await tab.at("result").count()) === 0) await tab.press("menu resign confirm");
await tab.press("review");
while (reviewing.length < TAPS && (await tab.page.locator("main progress").count()) > 0) {
  reviewing.push(await timeTap(tab, reviewing.length % 2 ? "next" : "previous"));
}
report(`A pit, ${SLOWDOWN} times slower`, sowing);
report("Undo while Master thinks", thinking);
report("A step while a review runs", reviewing);
await context.close();

const page = await openModule(browser);
const [native, wasm] = [[], []];
for (let run = 0; run < ENGINE_RUNS; run++) {
  const { stdout, stderr } = spawnSync(process.argv[2], ["bench", "--nodes", NODES], { encoding: "utf8" });
  const { results, rate } = await bench(page, NODES);
  assert.equal(results, stdout);
  native.push(parseFloat(stderr));
  wasm.push(rate / 1e6);
  if (run === 0) console.log(`Natively ${stderr.trim().split(" with ")[1]}, and the same results`);
}
const share = (100 * median(wasm)) / median(native);
console.log(
  `Engine: ${median(wasm).toFixed(2)} M nodes/s beside ${median(native).toFixed(2)} M, or ${share.toFixed(0)}%`,
);
await browser.close();
site.close();
