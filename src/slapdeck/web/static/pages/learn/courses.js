// The list of courses, with this device's progress.

import { el, fill, find, whenShown } from "../../core/dom.js";
import { isFinished } from "../../core/people/lessons.js";
import { t } from "../../core/text.js";
import { drawArt } from "../../ui/cards/template-art.js";
import { icon } from "../../ui/widgets/icons.js";

/** @param {HTMLElement} course */
function showProgress(course) {
  const name = course.dataset.course ?? "";
  const lessons = [.../** @type {NodeListOf<HTMLElement>} */ (course.querySelectorAll("li a"))];
  let done = 0;
  for (const [index, link] of lessons.entries()) {
    const finished = isFinished(name, link.dataset.lesson ?? "");
    const tick = [icon("check"), el("span", { class: "visually-hidden" }, t("Finished:"))];
    link.classList.toggle("finished", finished);
    fill(find(".mark", link), finished ? tick : index + 1);
    done += Number(finished);
  }
  const verb = done === lessons.length ? t("Go again") : done ? t("Carry on") : t("Start");
  fill(find(".verb", course), verb);
  fill(find(".done", course), t("{done} of {total} finished", { done, total: lessons.length }));
}

drawArt();
// After the Back button, there is more progress to show.
whenShown(() => {
  for (const course of document.querySelectorAll("[data-course]")) {
    showProgress(/** @type {HTMLElement} */ (course));
  }
});
