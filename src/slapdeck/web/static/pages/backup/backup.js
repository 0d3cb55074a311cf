// The backup page. Its words are in its template, so that no other page has to load them.

import { postJson } from "../../core/api.js";
import { fill, find, whenShown } from "../../core/dom.js";
import { mayBeErased } from "../../core/storage.js";
import { t } from "../../core/text.js";
import { markGiven } from "../../core/tips.js";
import { drawArt } from "../../ui/cards/template-art.js";
import { dropdown } from "../../ui/widgets/controls.js";
import { saveFile } from "../../ui/widgets/save-file.js";
import { notTwice } from "../../ui/widgets/second-tap.js";
import { carryOut, gamesHere, keepsGames, keptHere, planFor } from "./device.js";
import { Problem, readBackup, sift, writeBackup } from "./file.js";
import { merge } from "./merge.js";
import { withPeopleAs } from "./whose.js";

/** @import { Answers, Question } from "./whose.js" */

const picker = /** @type {HTMLInputElement} */ (find("#backup-file"));
const replace = /** @type {HTMLInputElement} */ (find("#replace"));
const offer = find("#offer");
const words = /** @type {HTMLTemplateElement} */ (find("#words")).content;
/** The file that waits for a yes. @type {Awaited<ReturnType<typeof readBackup>> | undefined} */
let chosen;
/** @type {Answers} */
const answers = new Map();

/** @param {string} name */
const sentence = (name) => find(`[data-name="${name}"]`, words).cloneNode(true);

/**
 * @param {HTMLElement} table
 * @param {ReturnType<typeof merge>} contents
 */
function showCounts(table, { added, preferences }) {
  for (const row of table.querySelectorAll("[data-kind]")) {
    const count = added[row.getAttribute("data-kind") ?? ""] ?? 0;
    fill(find("dd", row), count);
    row.toggleAttribute("hidden", count === 0);
  }
  find("[data-preferences]", table).hidden = !preferences;
}

const contentsHere = () => withPeopleAs(sift(keptHere()).kept);
/** @param {ReturnType<typeof merge>} merged */
const isEmpty = ({ changes }) => Object.keys(changes).length === 0;

function showDevice() {
  const contents = merge({}, contentsHere(), { replace: false });
  showCounts(find("#here"), contents);
  find("#nothing-here").hidden = !isEmpty(contents);
  find("#save").toggleAttribute("disabled", isEmpty(contents));
}

/** @param {Question} question */
function drawQuestion({ person, side, choices, answer }) {
  const nameless =
    side === "file"
      ? t("The file has progress with no name. Whose is it?")
      : t("This device has progress with no name. Whose is it?");
  const { name } = person;
  const question = name ? t("Who is the file’s {name}?", { name }) : nameless;
  const choice = dropdown(question, (/** @type {string | undefined} */ id) => {
    if (id === undefined) answers.delete(person.id);
    else answers.set(person.id, id);
    attempt(showOffer);
  });
  const people = choices.map(({ id, name }) => {
    const here = name ? t("{name} on this device", { name }) : t("Whoever has no name here");
    return { value: id, label: side === "file" ? here : name };
  });
  choice.set(answer, [
    ...(answer === undefined ? [{ value: undefined, label: t("Choose…") }] : []),
    ...people,
    { value: "", label: t("Somebody else") },
  ]);
  return choice.element;
}

/** @param {NonNullable<typeof chosen>} file */
const planOf = ({ kept }) => planFor(kept, { answers, replace: replace.checked });

function showOffer() {
  offer.hidden = !chosen;
  if (!chosen) return;
  const merged = planOf(chosen);
  showCounts(find("#adds"), merged);
  const notes = [
    ...chosen.notes,
    merged.crowded && "crowded",
    !keepsGames && chosen.games.length > 0 && "games-left-out",
    isEmpty(merged) && !merged.clash && "nothing-new",
  ];
  fill(
    find("#notes"),
    notes.map((name) => name && sentence(name)),
  );
  find("#clash").hidden = !merged.clash;
  const unanswered = merged.questions.some(({ answer }) => answer === undefined);
  find("#add").toggleAttribute("disabled", isEmpty(merged) || unanswered);
}

/**
 * Do something, and say how it went.
 * @param {() => Promise<string | void> | string | void} work gives the name of its good news
 */
async function attempt(work) {
  const [news, problem] = [find("#news"), find("#problem")];
  fill(news);
  fill(problem);
  try {
    const done = await work();
    if (done) fill(news, sentence(done));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    fill(problem, sentence(error.message));
    problem.scrollIntoView({ block: "nearest" });
  }
}

async function save() {
  // With its games out of reach, the rest is still worth keeping.
  const games = await gamesHere().catch(() => null);
  const file = writeBackup(contentsHere(), new Date(), games ?? undefined);
  saveFile(file.name, file);
  if (games === null) throw new Problem("saved-without-games");
  markGiven("erasing");
  return "saved";
}

async function choose() {
  const file = picker.files?.[0];
  if (!file) return;
  closeOffer();
  // Cleared so that the same file, once mended, can be chosen again.
  const backup = await readBackup(file).finally(() => {
    picker.value = "";
  });
  showDevice();
  // The offline app can list only the games that the file holds, and a server only its own.
  const { kept, games } = backup;
  const held = new Set(games.map((game) => game?.listing?.id));
  if (kept.history) {
    kept.history.games = kept.history.games.filter(
      (/** @type {{id: string}} */ { id }) => held.has(id) === keepsGames,
    );
  }
  chosen = backup;
  replace.checked = false;
  answers.clear();
  fill(find("#whose"), planOf(backup).questions.map(drawQuestion));
  fill(find("bdi", offer), file.name);
  showOffer();
  find("h2", offer).focus();
  offer.scrollIntoView({ block: "nearest" });
}

async function add() {
  const file = chosen;
  if (!file) return;
  if (keepsGames && file.games.length) {
    const damaged = await postJson("/api/games/unpack", file.games).catch(() => {
      throw new Problem("games-not-loaded");
    });
    if (damaged) fill(find("#problem"), sentence("damaged-games"));
  }
  // Planned afresh, as another tab may have kept something meanwhile.
  carryOut(planOf(file));
  closeOffer();
  showDevice();
  return "loaded";
}

function closeOffer() {
  if (offer.contains(document.activeElement)) find("#load").focus();
  chosen = undefined;
  showOffer();
}

drawArt();
find("#erasing").hidden = !mayBeErased();
find("#save").onclick = notTwice(() => attempt(save));
find("#load").onclick = notTwice(() => picker.click());
find("#add").onclick = notTwice(() => attempt(add));
find("#cancel").onclick = () => attempt(closeOffer);
picker.onchange = () => attempt(choose);
replace.onchange = () => attempt(showOffer);
addEventListener("storage", () => attempt(showDevice));
whenShown(() => attempt(showDevice));
