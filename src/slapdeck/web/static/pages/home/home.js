// The home page.

import { find, measure, whenShown } from "../../core/dom.js";
import { pastGames } from "../../core/history.js";
import { load, mayBeErased } from "../../core/storage.js";
import { knownScreens, knownTables } from "../../core/tables.js";
import { playFirstOrReal } from "../../rules/first-game.js";
import { setUpTable } from "../../rules/new-table.js";
import { gameArt } from "../../ui/cards/game-art.js";
import { drawArt } from "../../ui/cards/template-art.js";
import { showPlayingAs } from "../../ui/people/playing-as.js";
import { sayNotLoaded } from "../../ui/widgets/announce.js";
import { demo } from "./demo.js";
import { showOwnProgress } from "./own-progress.js";

/** @import { Rules } from "#protocol" */

function offerGames() {
  const duels = JSON.parse(find("[data-first]").dataset.first ?? "");
  for (const tile of document.querySelectorAll("[data-game]")) {
    const base = /** @type {Rules["base"] | "young"} */ (tile.getAttribute("data-game"));
    find(".game-art", tile).append(base === "ratscrew" ? demo() : gameArt(base));
    if (base !== "young") find("button", tile).onclick = () => playFirstOrReal(base, duels[base]);
  }
  for (const tile of document.querySelectorAll(".game")) measure(find(".game-art", tile), "art");
  find("#friends").onclick = () => setUpTable();
  find("#settings").onclick = () =>
    import("./settings.js").then((it) => it.openSettings(), sayNotLoaded);
}

// A first visit has neither of these to show, and is spared their download.

async function showRules() {
  const [offered, kept] = [find("#offered"), find("#kept")];
  const any = load("rules", { kept: [] }).kept.length || kept.childElementCount;
  if (!(any || location.hash || "houseGame" in offered.dataset)) return;
  const { showKeptRules, showOfferedRules } = await import("./offers.js");
  showOfferedRules(offered, () => showKeptRules(kept));
  showKeptRules(kept);
}

async function showGames() {
  if (knownTables().length + knownScreens().length + pastGames().length === 0) return;
  await (await import("./my-games.js")).showMyGames(find("#unfinished"), find("#recent"));
  // A duel may have ended while the device was away.
  showOwnProgress();
}

drawArt();
offerGames();

// After the Back button, there may be a new table to list.
whenShown(() => {
  if (mayBeErased()) import("./backup-offer.js").then((it) => it.offerBackup(find("#erasing")));
  showPlayingAs(find("#playing-as"), showOwnProgress);
  showOwnProgress();
  showRules().catch(sayNotLoaded);
  showGames().catch(sayNotLoaded);
});
addEventListener("hashchange", () => location.reload());
