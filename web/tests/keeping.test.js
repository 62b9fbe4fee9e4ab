import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkout } from "./support/browser.js";
import { Tab, useBrowser } from "./support/tab.js";

const shared = useBrowser();

function records(count, note = () => "") {
  return Array.from({ length: count }, (_, number) => `[White "P${number}"]\n\n1. 76 {${note()}} *\n\n`).join("");
}

function reopen(tab) {
  return Tab.open(tab.page.context(), shared.site.address);
}

test("a game survives a killed tab, and the browser's power to erase it is told", async (t) => {
  const tab = await shared.visit(t);
  await tab.sow(6);
  const board = await tab.board();
  const session = await tab.page.context().newCDPSession(tab.page);
  await Promise.all([tab.page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  const next = await reopen(tab);
  assert.deepEqual(await next.board(), board);
  await next.press("menu may-be-erased");
  await next.at("export").waitFor();
});

test("a second tab takes over, and the first says so and can take it back", async (t) => {
  const first = await shared.visit(t);
  await first.sow(6);
  const second = await reopen(first);
  await first.says("The game is open in another tab");
  assert.deepEqual(await first.inspect("other-tab"), []);
  await second.sow();
  const board = await second.board();
  await first.press("use-here");
  await second.shows("other-tab");
  assert.deepEqual(await first.board(), board);
});

test("a tab that slept through another's moves does not write over them", async (t) => {
  const first = await shared.visit(t);
  await first.page.context().addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await first.sow(6);
  const second = await reopen(first);
  await second.sow();
  const board = await second.board();
  await first.press("any-pit");
  await second.shows("other-tab");
  await first.page.waitForFunction(
    (board) => String([...document.querySelectorAll("[data-spot]")].map((it) => it.ariaLabel)) === String(board),
    board,
  );
});

test("a full quota is told, costs nothing that was stored, and is caught up with", async (t) => {
  const context = await shared.browser.newContext({ locale: "en", reducedMotion: "reduce", serviceWorkers: "block" });
  t.after(() => context.close());
  const session = await context.newCDPSession(await context.newPage());
  const origin = new URL(shared.site.address).origin;
  const setQuota = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  // Chromium looks at the quota only now and then, so it is low from the start.
  await setQuota(2_000_000);
  const tab = await Tab.open(context, shared.site.address);
  await tab.sow(6);
  await tab.hand(
    "drop",
    records(400, () => randomBytes(12_000).toString("base64")),
    "large.pgn",
  );
  await tab.says("Free some space, then try again");
  await tab.press("ok");
  await tab.sow();
  const board = await tab.board();
  await tab.page.reload();
  assert.deepEqual(await tab.board(), board);

  await setQuota(1);
  for (let changes = 0; (await tab.page.locator("dialog").count()) === 0; changes++) {
    assert.ok(changes < 30, "The quota never ran out");
    // Each move is taken back, or the computer might win first.
    await (changes % 2 ? tab.at("undo") : tab.page.locator(".sowable").first()).click();
    await tab.page.waitForTimeout(1500);
  }
  await tab.says("You can play on");
  await tab.press("ok");
  await tab.page.locator('[data-id="hint"]:enabled').waitFor();
  await setQuota(undefined);
  await tab.press("menu back");
  const later = await tab.board();
  await tab.page.reload();
  assert.deepEqual(await tab.board(), later);
});

test("a phone's export is restored, and comes out again as it went in", async (t) => {
  const phones = readFileSync(join(checkout, "tests/fixtures/v4/backup.json"), "utf8");
  const tab = await shared.visit(t);
  await tab.press("menu games");
  await tab.pick("backup.json", phones);
  await tab.press("confirm");
  await tab.says("Games added");
  await tab.page.reload();
  await tab.shows("games");
  // What was deleted then is past its 30 days by now.
  const living = (text) => {
    const { games, settings, progress, board, sheet } = JSON.parse(text).data;
    return [games.filter((game) => !game.deleted_ms && !game.import_deleted_ms), settings, progress, board, sheet];
  };
  assert.deepEqual(living(await tab.download("export")), living(phones));
});

test("a file is pasted, searched as one types and shared, and a long import can be cancelled", async (t) => {
  const tab = await shared.visit(t);
  await tab.hand("paste", records(300), "club.pgn");
  await tab.says("Games added: 300");
  await tab.press("search");
  await tab.at("search-text").pressSequentially("P299", { delay: 40 });
  await tab.page.locator('[data-id^="game-"]', { hasText: "P298" }).waitFor({ state: "detached" });
  await tab.press("game-*");
  assert.match(String(await tab.download("share")), /\[White "P299"\]/);
  await tab.home();

  await tab.hand("drop", records(90_000), "huge.pgn");
  await tab.page.locator('progress:not([value="0"])[value]').waitFor();
  await tab.at("cancel").click();
  await tab.press("menu games");
  await tab.says("300 games");
  assert.equal(await tab.page.getByText("huge").count(), 0);
});
