// A course's page. The lesson's name is the URL's fragment, so Back and links work.

import { at } from "../../core/addresses.js";
import { el, fill, find } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { isFinished, markFinished } from "../../core/people/lessons.js";
import { t } from "../../core/text.js";
import { playBots } from "../../rules/new-table.js";
import { icon } from "../../ui/widgets/icons.js";
import { LessonTable } from "./lesson.js";

const root = find("#course");
/** @type {import("#protocol").PlayedCourse} */
const course = JSON.parse(root.dataset.course ?? "");
let position = 0;

const heading = el("h1");
const trail = el("div", { class: "trail", role: "img" });
const leave = { class: "button quiet round", href: at("/learn"), "aria-label": t("All lessons") };
const table = new LessonTable(
  [el("a", leave, icon("back")), el("div", { class: "lesson-title" }, heading, trail)],
  finish,
);

function drawTrail() {
  const place = t("{course}: lesson {number} of {total}", {
    course: course.title,
    number: position + 1,
    total: course.lessons.length,
  });
  trail.setAttribute("aria-label", place);
  const marks = course.lessons.map(({ name }, index) =>
    el("i", { "data-here": index === position, "data-finished": isFinished(course.name, name) }),
  );
  fill(trail, marks);
}

function finish() {
  markFinished(course.name, course.lessons[position].name);
  drawTrail();
  const next = course.lessons[position + 1];
  const again = el("button", { class: "button again", onclick: open }, icon("again"), t("Again"));
  const [label, goOn] = next
    ? [t("Next lesson"), () => host.go(`#${next.name}`)]
    : [t("Play a real game"), () => playBots(course.rules)];
  return [again, el("button", { class: "button primary", onclick: goOn }, label, icon("next"))];
}

/** The lesson that the URL names, or else the first that is still to do. */
function open() {
  const { lessons } = course;
  const named = lessons.findIndex(({ name }) => `#${name}` === location.hash);
  const due = lessons.findIndex(({ name }) => !isFinished(course.name, name));
  position = named >= 0 ? named : Math.max(0, due);
  const lesson = lessons[position];
  host.showAddress(`#${lesson.name}`);
  document.title = `${lesson.title} · ${course.title} · Slapdeck`;
  fill(heading, lesson.title);
  drawTrail();
  table.begin(lesson);
}

root.append(table.element);
addEventListener("hashchange", open);
open();
