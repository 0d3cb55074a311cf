// This device's unfinished tables and recent games.

import { at } from "../../core/addresses.js";
import { postJson, reasonOf } from "../../core/api.js";
import { el, fill } from "../../core/dom.js";
import { keepGames, pastGames } from "../../core/history.js";
import { fetchMine, fetchPartyScreens } from "../../core/mine.js";
import { same } from "../../core/same.js";
import { dismissScreen, knownScreens, knownTables, setDismissed } from "../../core/tables.js";
import { dateFormat, listed, t, tc, tn } from "../../core/text.js";
import { toast } from "../../ui/widgets/announce.js";
import { button } from "../../ui/widgets/controls.js";
import { icon } from "../../ui/widgets/icons.js";
import { listPanel } from "./list-panel.js";

/** @import { Mine, OpenTable, RecentGame } from "#protocol" */

/** As many as `/api/mine` takes. */
const GAMES_AT_ONCE = 100;
const dates = dateFormat({ dateStyle: "medium", timeStyle: "short" });

/**
 * @param {string} title
 * @param {string[]} lines
 * @param {HTMLElement} action
 */
function row(title, lines, action) {
  const details = lines.map((line) => el("p", { class: "muted" }, line));
  return el("li", {}, el("div", {}, el("strong", {}, title), details), action);
}

/** @type {(code: string, look: string, screen?: boolean) => HTMLElement} */
function rejoin(code, look, screen) {
  const link = {
    class: `button ${look}`,
    href: at(screen ? `/t/${code}/screen` : `/t/${code}`),
    "aria-label": t("Rejoin {code}", { code }),
  };
  return el("a", link, t("Rejoin"));
}

/** @type {(table: OpenTable, redraw: () => void, screen?: boolean) => HTMLElement} */
function tableRow({ code, title, phase, names, party }, redraw, screen) {
  const onclick = () => {
    if (screen) dismissScreen(code);
    setDismissed(code, true);
    redraw();
  };
  const dismiss = {
    class: "button quiet round",
    "aria-label": t("Dismiss {code}", { code }),
    onclick,
  };
  const actions = [rejoin(code, "primary", screen), el("button", dismiss, icon("close"))];
  const notBegun = party ? t("Waiting to start") : t("Waiting for the deal");
  const state = phase === "playing" ? t("In play") : notBegun;
  const who = screen ? t("Big screen") : listed(names);
  return row(title, [who, `${state} · ${code}`], el("div", { class: "row" }, actions));
}

/**
 * The way back to each resting table, by the id of its last game. A game that ended while this
 * device was away is known by its title and players.
 * @param {OpenTable[]} resting tables between games, where a match may be half played
 * @param {RecentGame[]} games newest first
 */
function tablesByLastGame(resting, games) {
  const playedAt = new Map(
    knownTables().flatMap(({ code, games }) => games.map((id) => [id, code])),
  );
  /** @type {Map<string, string>} */
  const found = new Map();
  for (const { code, title, names } of resting) {
    const last = games.find((game) =>
      playedAt.has(game.id)
        ? playedAt.get(game.id) === code
        : !found.has(game.id) && same([game.title, game.names], [title, names]),
    );
    if (last) found.set(last.id, code);
  }
  return found;
}

/**
 * @param {RecentGame} game
 * @param {string} [code] its table, if that is waiting for the next game
 */
function gameRow(game, code) {
  const winners = game.winners.map((seat) => game.names[seat]);
  const outcome =
    winners.length > 0
      ? tn("{names} won", "{names} won", winners.length, { names: listed(winners) })
      : t("A draw");
  const replay = el(
    "a",
    { class: "button", href: at(`/games/${game.id}`) },
    icon("play"),
    tc("watch a finished game", "Replay"),
  );
  return row(
    t("{game}: {outcome}", { game: game.title, outcome }),
    [listed(game.names), dates.format(game.ended_at * 1000)],
    el("div", { class: "row" }, code && rejoin(code, ""), replay),
  );
}

/**
 * Tables with friends come first, however many one-click games were left since.
 * @param {HTMLElement} root
 * @param {OpenTable[]} tables
 * @param {OpenTable[]} screens the parties whose big screen this device is
 */
function showUnfinished(root, tables, screens) {
  const redraw = () => showUnfinished(root, tables, screens);
  const hosted = screens
    .filter(({ code, phase }) => phase !== "over" && knownScreens().some((s) => s.code === code))
    .map((party) => tableRow(party, redraw, true));
  const known = new Map(knownTables().map((table) => [table.code, table]));
  const quick = (/** @type {OpenTable} */ { code }) => (known.get(code)?.quick ? 1 : 0);
  // A device that became the big screen has the same token in both lists.
  const isScreen = (/** @type {OpenTable} */ { code, party }) =>
    party && knownScreens().some(({ token }) => token === known.get(code)?.token);
  const rows = tables
    .filter((table) => !isScreen(table))
    .filter(({ code, phase }) => phase !== "over" && !known.get(code)?.dismissed)
    .sort((one, other) => quick(one) - quick(other))
    .map((table) => tableRow(table, redraw));
  fill(root, listPanel(t("Unfinished games"), [...hosted, ...rows]));
}

/** The history's ids in the order to fetch them: half of the first lot is kept for friends. */
function gamesToList() {
  const games = pastGames();
  const withFriends = games.filter(({ quick }) => !quick).slice(0, GAMES_AT_ONCE / 2);
  return [...new Set([...withFriends, ...games].map(({ id }) => id))];
}

/**
 * @param {HTMLElement} root
 * @param {RecentGame[]} games
 * @param {string[]} earlier the ids of games still to fetch
 * @param {OpenTable[]} resting
 */
function showRecent(root, games, earlier, resting) {
  async function fetchEarlier() {
    try {
      /** @type {Mine} */
      const lot = await postJson("/api/mine", { games: earlier.slice(0, GAMES_AT_ONCE) });
      showRecent(root, [...games, ...lot.games], earlier.slice(GAMES_AT_ONCE), resting);
      root.querySelector("details")?.setAttribute("open", "");
    } catch (error) {
      toast(reasonOf(error));
    }
  }
  const byId = new Map(games.map((game) => [game.id, game]));
  const newest = [...byId.values()].sort((one, other) => other.ended_at - one.ended_at);
  const codes = tablesByLastGame(resting, newest);
  const rows = newest.map((game) => gameRow(game, codes.get(game.id)));
  const more = earlier.length > 0 && button(t("Show earlier games"), fetchEarlier);
  fill(root, listPanel(t("Recent games"), rows, more));
}

/**
 * @param {HTMLElement} unfinished
 * @param {HTMLElement} recent
 */
export async function showMyGames(unfinished, recent) {
  const ids = gamesToList();
  try {
    const [{ tables, games }, screens] = await Promise.all([
      fetchMine(ids.slice(0, GAMES_AT_ONCE)),
      fetchPartyScreens(),
    ]);
    // The server adds those that ended while this device was away.
    keepGames(games.map(({ id }) => ({ id })));
    showUnfinished(unfinished, tables, screens);
    const resting = tables.filter((table) => table.phase === "over");
    showRecent(recent, games, ids.slice(GAMES_AT_ONCE), resting);
  } catch (error) {
    fill(
      recent,
      el(
        "p",
        { class: "muted" },
        t("Your games cannot be listed. {why}", { why: reasonOf(error) }),
      ),
    );
  }
}
