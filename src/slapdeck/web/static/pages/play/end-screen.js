// After a game: a podium, then the awards, and the next game in one tap. It is one screen.

import { el, fill, reducedMotion, setText, useStyles } from "../../core/dom.js";
import { tell } from "../../core/events.js";
import { t } from "../../core/text.js";
import { cardsStyled, stars } from "../../rules/ladder/cards.js";
import { fullTableOffers } from "../../ui/hosting/full-table.js";
import { ownWait, queueList, queueStyled } from "../../ui/people/queue.js";
import { headlineOf, podiumOf, replayLink, resultStyled } from "../../ui/people/result.js";
import { prizeShow, prizesStyled } from "../../ui/podium/prizes.js";
import { shareButton } from "../../ui/share/picture.js";
import { resultPicture } from "../../ui/share/result-picture.js";
import { awardsOf, loadSummary } from "../../ui/summary/awards.js";
import { announce } from "../../ui/widgets/announce.js";
import { playSound } from "../../ui/widgets/sound.js";
import { speak } from "../../ui/widgets/speech.js";
import { banterAfterGame } from "./banter.js";
import { anybodySittingOut, nextPlayers, nextSteps } from "./next-game.js";
import { ownNews, stepAfter } from "./what-next.js";

/** @import { Result, Summary, TableView } from "#protocol" */
/** @import { Session } from "../../core/table/session.js" */

/** The winner has the screen alone for this long. */
const WINNER_MS = 900;
const SHORT_HEADLINE = 26;
const styled = useStyles(new URL("./end-screen.css", import.meta.url));

/**
 * @param {HTMLElement} root
 * @param {Session} session
 */
export async function mountEndScreen(root, session) {
  const banter = banterAfterGame(session);
  await Promise.all([resultStyled, prizesStyled, cardsStyled, banter.styled, queueStyled, styled]);
  const steps = el("div", { class: "next-steps" });
  const lineUp = el("p", { class: "line-up", role: "status" });
  const wait = el("p", { class: "own-wait", role: "status" });
  const queue = queueList(session.connection);
  const offers = fullTableOffers(session);
  /** @type {HTMLElement[]} */
  let keepsakes = [];
  let climbed = false;
  let game = "";
  let offered = "";

  /** @type {(result: Result, table: TableView) => void} */
  function showResult(result, { options: { young } }) {
    const headline = headlineOf(result);
    const own = ownNews(session, result);
    const why = young
      ? t("Well played, everybody!")
      : tell({ event: "game_over", winners: [], why: result.why }, []);
    const podium = podiumOf(result, young);
    const winnerAt = reducedMotion() ? 0 : podium.winnerAt;
    const heading = el(
      "div",
      { class: headline.length > SHORT_HEADLINE ? "headline wordy" : "headline" },
      el("h1", {}, headline),
      own.stars ? stars(own.stars) : el("p", { class: "muted" }, why),
    );
    heading.style.setProperty("--at", `${winnerAt}ms`);
    const prizes = prizeShow({ after: winnerAt + WINNER_MS, forEver: session.isScreen });
    const step = el("div", { class: "next-step" });
    fill(
      root,
      el(
        "div",
        { class: "ending" },
        el("div", { class: "ending-result" }, heading, podium.element, queue.element),
        // The first Tab reaches the main button, though the prizes are drawn above it.
        el(
          "div",
          { class: "ending-next" },
          step,
          lineUp,
          wait,
          offers.element,
          steps,
          !young && prizes.element,
          banter.element,
        ),
      ),
    );

    announce(headline);
    if (!session.bigScreen.following) {
      setTimeout(() => root.hidden || playSound("win"), winnerAt);
      if (young) speak(`${headline} ${why}`);
    }

    /** @type {Summary | undefined} */
    let summary;
    const picture = () => resultPicture(result, headline, summary);
    keepsakes = session.isScreen ? [] : [replayLink(result), shareButton(picture)];
    climbed = own.stars > 0;
    if (young) return;
    prizes.add(own.prizes);
    if (own.alone) {
      stepAfter(result, climbed).then(({ offer, tips = [] }) => {
        fill(step, offer);
        prizes.add(tips);
      });
    }
    loadSummary(result.game).then((loaded) => {
      summary = loaded;
      if (loaded) prizes.add(awardsOf(loaded));
    });
  }

  return {
    /** @param {TableView} table */
    update(table) {
      const { result, options } = table;
      if (!result) return;
      root.classList.toggle("young", options.young);
      if (result.game !== game) showResult(result, table);
      game = result.game;

      const { mine, waiting, isHost, isOwner } = session;
      const offer = JSON.stringify([
        game,
        mine,
        waiting,
        isHost,
        isOwner,
        anybodySittingOut(session),
      ]);
      if (offer !== offered) fill(steps, nextSteps(session, result, { climbed, keepsakes }));
      offered = offer;
      const own = ownWait(table, session.connection.member);
      setText(wait, own);
      setText(lineUp, own ? "" : nextPlayers(table, result));
      queue.update(table);
      offers.update(table);
      banter.update();
    },
  };
}
