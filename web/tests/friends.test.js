import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PLAIN_HOST } from "./support/browser.js";
import { PHONE, useBrowser } from "./support/tab.js";

const shared = useBrowser();
const MARKUP = "<img src=x>";
const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };

// A server outlives its test's tabs, which would otherwise log their tries to reach it.
const cleanUps = [];
after(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

/** The real server, which also serves the app. */
async function referee() {
  const folder = mkdtempSync(join(tmpdir(), "toguz-"));
  const server = { port: "0" };
  server.start = async () => {
    const env = { ...process.env, DATABASE_URL: "" };
    server.process = spawn(`${process.env.TOGUZ}-server`, ["--port", server.port, "--data", folder], { env });
    server.address = String(await once(server.process.stdout, "data")).trim();
    server.port = new URL(server.address).port;
  };
  server.kill = () => Promise.all([once(server.process, "exit"), server.process.kill("SIGKILL")]);
  await server.start();
  cleanUps.push(async () => {
    await server.kill();
    rmSync(folder, { recursive: true });
  });
  return server;
}

async function invite(tab, choices = "invite") {
  await tab.press("menu friend");
  await tab.at("friend-name").fill("Aigul");
  await tab.press(choices);
  return (await tab.at("invite-link").innerText()).trim();
}

/** False once the game is over. */
async function move(tab) {
  const next = tab.page.locator('[data-spot][aria-description], [data-id="result"]').first();
  await next.waitFor();
  if ((await tab.at("result").count()) > 0) return false;
  await tab.act(() => next.click());
  return true;
}

function forgetOutage(...tabs) {
  for (const tab of tabs) tab.errors = tab.errors.filter((error) => !error.startsWith("WebSocket connection"));
}

test("a whole game goes on through a reload and a killed server, and both keep it", async (t) => {
  const server = await referee();
  const host = await shared.visit(t, {}, server.address.replace("127.0.0.1", PLAIN_HOST));
  const link = await invite(host, "clock-1 invite");
  const guest = await shared.visit(t, PHONE, link);
  await guest.at("friend-name").fill(MARKUP);
  await guest.press("join");
  const watcher = await shared.visit(t, {}, link);
  await watcher.shows("live");

  for (let number = 1; (await move(host)) && (await move(guest)); number++) {
    if (number === 3) await guest.page.reload();
    if (number !== 6) continue;
    await host.says("Your move");
    const seconds = async () => {
      const [, minutes, rest] = (await host.page.getByText(/^You, /).innerText()).match(/(\d+):(\d+)/);
      return 60 * minutes + Number(rest);
    };
    const before = await seconds();
    await server.kill();
    await host.says("No connection");
    await sleep(8000);
    await server.start();
    await host.says("Your move");
    assert.ok((await seconds()) > before - 4, "the outage was charged");
  }
  await Promise.all([host, guest, watcher].map((tab) => tab.at("result").waitFor()));
  const results = await Promise.all([host, guest, watcher].map((tab) => tab.at("result").innerText()));
  assert.equal(new Set(results.map((words) => words.match(/\d+\s:\s\d+/)[0])).size, 1, results.join("\n"));
  for (const tab of [host, guest]) {
    await tab.press("review");
    await tab.shows("review");
    await tab.home();
    await tab.press("menu games");
    await tab.says(`Aigul – ${MARKUP}`);
    assert.equal(await tab.page.locator("#app img").count(), 0);
  }
  forgetOutage(host, guest, watcher);
});

test("each screen of a game with a friend fits a small phone, and a closed tab's game comes back", async (t) => {
  const [server, problems] = [await referee(), []];
  const host = await shared.visit(t, SMALL, server.address);
  const look = async (tab, name) => problems.push(...(await tab.inspect(`friend-${name}`)));
  await host.press("menu friend");
  await look(host, "terms");
  await host.home();
  const link = await invite(host);
  await look(host, "inviting");
  const guest = await shared.visit(t, { ...PHONE, locale: "ru", colorScheme: "dark" }, link);
  await guest.shows("invited");
  await look(guest, "invited");
  await guest.press("join");
  for (const tab of [host, guest, host]) await move(tab);
  await look(guest, "playing");
  await guest.press("offer-draw");
  await host.says("offers a draw");
  await look(host, "offer");
  await guest.page.goto("about:blank");
  await host.page.getByText("Away: ").waitFor({ state: "attached" });
  await host.press("accept");
  await guest.page.goto(server.address);
  await guest.press("rematch");
  await host.says("offers a rematch");
  await look(host, "result");
  await host.press("rematch");
  assert.ok(await move(guest));
  assert.deepEqual(problems, []);
});

test("on a static host nothing connects, and an invitation leads to its own server's page", async (t) => {
  const tab = await shared.visit(t);
  let sockets = 0;
  tab.page.on("websocket", () => sockets++);
  await tab.sow(6);
  await tab.press("menu friend");
  await tab.says("you need a server");
  await tab.hand("paste", `https://play.example.org/#play-${"a".repeat(20)}`);
  await tab.says("Open its page");
  assert.deepEqual([sockets, await tab.inspect("friend-new-host")], [0, []]);
});
