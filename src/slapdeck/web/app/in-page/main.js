// What the offline app adds to every page.

import { find } from "../../static/core/dom.js";
import { mayBeErased } from "../../static/core/storage.js";
import { watchGames } from "./after-game.js";
import { followLink } from "./links.js";
import { mountPythonDialog } from "./python-dialog.js";
import { showFor, visit } from "./visit.js";

addEventListener("click", followLink);
mountPythonDialog(/** @type {HTMLDialogElement} */ (find("#python")));

const mirrorTitle = () => visit.showTitle(document.title);
new MutationObserver(mirrorTitle).observe(find("title"), { childList: true });
mirrorTitle();

const offline = document.getElementById("offline");
if (offline) {
  if (!mayBeErased()) find("#not-for-ever").remove();
  for (const button of offline.querySelectorAll("button")) button.onclick = visit.retry;
  visit.watchStatus(({ python, offline: kept }) =>
    showFor(offline, python === "loading" || python === "ready" ? kept : python),
  );
}

if (document.querySelector("link[media=print]")) {
  addEventListener("load", () => visit.copyForPaper(document));
}

const downloads = document.getElementById("downloads");
if (downloads && visit.downloads) {
  downloads.setAttribute("href", visit.downloads);
  downloads.hidden = false;
}

const offer = document.getElementById("install");
if (offer) watchGames(offer);
