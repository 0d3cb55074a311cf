// A rules page: its examples are dealt card by card, over and over.

import { drawing, fill, find } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/text.js";
import { handShape } from "../../ui/cards/card-art.js";
import { drawArt } from "../../ui/cards/template-art.js";
import { icon } from "../../ui/widgets/icons.js";
import { notTwice } from "../../ui/widgets/second-tap.js";
import { fitToPaper } from "./fit.js";

const BEAT_MS = 650;
/** Beats that a finished example rests for: it is on show for longer than it moves. */
const REST = 5;

drawArt();
for (const example of document.querySelectorAll(".slap-example .card-row")) {
  example.append(drawing("slapping-hand", "0 0 92 104", handShape("#ffc933")));
}

/** Each example's pieces in the order they arrive. */
const examples = [...document.querySelectorAll(".example")].map((example) => [
  ...example.querySelectorAll(".card, .slapping-hand"),
]);
const pause = find("#pause");
let beat = 0;
let timer = 0;

function deal() {
  beat++;
  for (const pieces of examples) {
    // Every example starts finished, so the page is whole at first sight.
    const arrived = (beat + pieces.length) % (pieces.length + REST);
    for (const [index, piece] of pieces.entries()) {
      piece.classList.toggle("to-come", index >= arrived);
    }
  }
}

/** @param {boolean} moving */
function setMoving(moving) {
  clearInterval(timer);
  beat = 0;
  for (const piece of examples.flat()) piece.classList.remove("to-come");
  if (moving) timer = setInterval(deal, BEAT_MS);
  fill(pause, icon(moving ? "pause" : "play"), moving ? t("Pause") : t("Resume"));
  pause.onclick = notTwice(() => setMoving(!moving));
}

setMoving(true);
addEventListener("beforeprint", fitToPaper);
find("#print").onclick = host.print;
find("#to-disputes").onclick = () => {
  find("#disputes").scrollIntoView();
  find("#disputes").focus({ preventScroll: true });
};
