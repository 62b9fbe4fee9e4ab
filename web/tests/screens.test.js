// Visits every kind of screen, and holds each to axe and to its room. The pictures are left in web/screenshots.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkout } from "./support/browser.js";
import { DESK, PHONE, useBrowser } from "./support/tab.js";

const shared = useBrowser();
const GAMES = ["Әсел", "Bolot", "Çağla"].map((name) => `[White "${name}"]\n[Black "Нұрлан"]\n\n1. 76 98 1-0\n`);

async function tour(t, name, options, stops) {
  const [tab, problems] = [await shared.visit(t, options), []];
  for (const [screen, way] of Object.entries(stops)) {
    await (typeof way === "string" ? tab.press(way) : way(tab));
    problems.push(...(await tab.inspect(`${name}-${screen}`)));
  }
  assert.deepEqual(problems, []);
}

function fromHome(ids) {
  return async (tab) => {
    await tab.home();
    await tab.press(ids);
  };
}

const PLAY = {
  welcome: () => {},
  async play(tab) {
    for (let moves = 0; moves < 3; moves++) await tab.sow();
  },
  menu: "menu",
  question: "resign",
  result: "confirm",
  "two-players": fromHome("menu two-players"),
  // Unlike a game against the computer, this one always has a blunder to review.
  duel: "clock-2 start spot-0 spot-10 spot-1",
  "duel-result": "menu resign confirm",
  async review(tab) {
    await tab.press("review");
    await tab.page.locator(".plaque").first().waitFor();
  },
  why: "previous show-punishment",
  analysis: fromHome("menu analysis any-pit"),
  explorer: "tab-openings",
  games: "back confirm games",
  lesson: "learn lessons lesson-sowing",
  counting: "back back drills counting-1",
};

test("playing, on a small phone in Kyrgyz", (t) =>
  tour(t, "small", { ...PHONE, viewport: { width: 320, height: 568 }, locale: "ky" }, PLAY));

test("playing, on a phone's side in Russian at night", (t) =>
  tour(t, "side", { ...PHONE, viewport: { width: 740, height: 340 }, locale: "ru", colorScheme: "dark" }, PLAY));

test("learning, on a phone in Kazakh", (t) =>
  tour(
    t,
    "phone",
    { ...PHONE, locale: "kk" },
    {
      welcome: () => {},
      rules: "help",
      strategy: "tab-strategy",
      opponents: "back opponent",
      "new-game": "back menu new-setup",
      learn: "back learn",
      lessons: "lessons",
      "first-lesson": "lesson-board",
      "lesson-solved": "spot-6",
      lesson: "back lesson-capture",
      puzzles: "back back puzzles",
      themes: "themes",
      "puzzle-rating": "back solver-rating",
      puzzle: "back continue hint",
      mistakes: "back back mistakes",
      drills: "back drills",
      counting: "counting-1",
      ending: "back endings-1",
    },
  ));

test("the library and the settings, on a desk in Turkish", (t) =>
  tour(
    t,
    "desk",
    { ...DESK, locale: "tr" },
    {
      welcome: () => {},
      export: (tab) =>
        tab.hand("drop", readFileSync(join(checkout, "tests/fixtures/v3/backup.json"), "utf8"), "a.json"),
      import: async (tab) => {
        await tab.press("add-games back");
        await tab.hand("drop", GAMES.join("\n"), "club.pgn");
      },
      results: "this-is-me",
      search: "back search",
      filters: "filters",
      game: "game-*",
      heading: "correct-heading",
      link: "back share-link",
      study: "back analyse redo",
      openings: "tab-openings",
      "set-up": "edit",
      "score-sheet": fromHome("menu games score-sheet spot-6"),
      "sheet-form": "sheet-form",
      rating: fromHome("menu rating"),
      languages: fromHome("menu settings language"),
      about: "about-app",
      notices: "notices",
    },
  ));
