// The picture on the first tile: three cards are dealt and slapped, with the animals looking on.

import { drawing, el } from "../../core/dom.js";
import { t } from "../../core/text.js";
import { avatar } from "../../ui/cards/avatars.js";
import { handShape } from "../../ui/cards/card-art.js";
import { fan } from "../../ui/cards/game-art.js";

export const demo = () =>
  el(
    "span",
    { class: "demo" },
    avatar("frog", { mood: "sorry" }),
    avatar("fox", { mood: "pleased" }),
    fan(["7S", "QH", "7D"]),
    drawing("demo-hand", "0 0 100 100", handShape("#ffc933")),
    el("span", { class: "demo-call" }, t("Sandwich!")),
  );
