// After a game: its result, awards, the score, and the next game in one tap.

import { at } from "../../core/addresses.js";
import { el, fill, setText, useStyles } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { CHEER, cheer } from "../../ui/people/cheer.js";
import { headlineOf, podium, resultStyled, standings } from "../../ui/people/result.js";
import { scoreboard } from "../../ui/people/score.js";
import { shareButton } from "../../ui/share/picture.js";
import { resultPicture } from "../../ui/share/result-picture.js";
import { announce } from "../../ui/widgets/announce.js";
import { fold } from "../../ui/widgets/controls.js";
import { icon } from "../../ui/widgets/icons.js";
import { languageSwitch } from "../../ui/widgets/language-switch.js";
import { playSound } from "../../ui/widgets/sound.js";
import { speak } from "../../ui/widgets/speech.js";
import { banterAfterGame } from "./banter.js";
import { anybodySittingOut, nextPlayers, nextSteps, replayLink } from "./next-game.js";
import { whatNext } from "./what-next.js";

/** @import { Result, Summary, TableView } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

/** The opposite of the wide layout in end-screen.css. */
const ONE_COLUMN = "(max-width: 43.99rem), (orientation: portrait)";
const styled = useStyles(new URL("./end-screen.css", import.meta.url));

/**
 * @param {HTMLElement} root
 * @param {Session} session
 */
export async function mountEndScreen(root, session) {
  const banter = banterAfterGame(session);
  await Promise.all([resultStyled, banter.styled, styled]);
  const tally = scoreboard(session.connection);
  const steps = el("div", { class: "row next-steps" });
  const home = el(
    "a",
    { class: "button quiet round go-home", href: at("/"), "aria-label": t("Home") },
    icon("home"),
  );
  const lineUp = el("p", { class: "line-up", role: "status" });
  /** @type {(HTMLElement | false)[]} */
  let extras = [];
  let game = "";
  let offered = "";

  /** @type {(result: Result, table: TableView) => void} */
  function showResult(result, { options: { young } }) {
    const headline = headlineOf(result);
    const [news, step, awards, charts] = [
      "own-news",
      "stack next-step",
      "prizes",
      "after-game",
    ].map((name) => el("div", { class: name }));
    const scores = el("section", { class: "panel scores" }, standings(result));
    /** @type {Summary | undefined} */
    let summary;
    const keepsakes = session.isScreen
      ? []
      : [replayLink(result), shareButton(() => resultPicture(result, headline, summary))];
    const first = [podium(result, headline, { young }), !young && news, steps, banter.element];
    const numbers = [scores, !result.rival && tally.element];
    // A big screen cannot scroll, and has room for the awards only under all the rest.
    const figures = session.isScreen ? numbers : [awards, ...numbers];
    const grownUps =
      young && fold(t("For grown-ups"), el("div", { class: "row" }, keepsakes), figures, charts);
    extras = young ? [] : keepsakes;
    fill(
      root,
      el(
        "div",
        { class: "ending" },
        el("div", { class: "stack" }, first, lineUp),
        el("div", { class: "stack" }, young ? cheer(result) : [step, ...figures]),
        grownUps
          ? el("div", { class: "after-game grown-ups" }, grownUps)
          : session.isScreen
            ? awards
            : charts,
      ),
    );
    root.style.setProperty("--rows", String(scores.querySelectorAll("tbody tr").length));
    steps.classList.remove("second-best");
    announce(headline);
    if (!session.bigScreen.following) {
      playSound("win");
      if (young) speak(`${headline} ${CHEER}`);
    }

    whatNext(session, result).then((next) => {
      fill(news, next.news);
      fill(step, next.step);
      steps.classList.toggle("second-best", next.climbed);
      if (next.climbed && matchMedia(ONE_COLUMN).matches) steps.before(step);
    });
    import("../../ui/summary/summary.js").then(({ mountSummary }) =>
      mountSummary(session.isScreen ? el("div") : charts, result.game, (loaded, list) => {
        summary = loaded;
        fill(awards, list);
      }),
    );
  }

  return {
    /** @param {TableView} table */
    update(table) {
      const { result, options } = table;
      if (!result) return;
      root.classList.toggle("young", options.young);
      if (result.game !== game) showResult(result, table);
      game = result.game;

      const { mine, isHost, isOwner } = session;
      const offer = JSON.stringify([game, mine, isHost, isOwner, anybodySittingOut(session)]);
      if (offer !== offered)
        fill(steps, nextSteps(session, result), extras, home, languageSwitch());
      offered = offer;
      setText(lineUp, nextPlayers(table, result));
      tally.update(table);
      banter.update();
    },
  };
}
