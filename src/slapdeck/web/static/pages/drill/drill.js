// The drill page: choose, run, see the results.

import { postJson, reasonOf } from "../../core/api.js";
import { fill } from "../../core/dom.js";
import { drawArt } from "../../ui/cards/template-art.js";
import { toast } from "../../ui/widgets/announce.js";
import { handsOff } from "../../ui/widgets/hands-off.js";
import { playSound } from "../../ui/widgets/sound.js";
import { show, views } from "../../ui/widgets/views.js";
import { keepRun, noteRun } from "./history.js";
import { results } from "./results.js";
import { Run } from "./run.js";
import { setup } from "./setup.js";

/** @import { Plan } from "./setup.js" */

const run = new Run(showResults, showSetup);
const choosing = setup(JSON.parse(views.setup.dataset.menu ?? ""), start);
let dealing = false;

function showSetup() {
  run.stop();
  choosing.refresh();
  show(views.setup);
}

/** @param {Plan} plan */
async function start(plan) {
  if (dealing) return;
  dealing = true;
  const names = plan.patterns.map(({ name }) => name);
  const custom = Object.entries(plan.custom).filter(([name]) => names.includes(name));
  const slaps = names.filter((name) => !Object.hasOwn(plan.custom, name));
  try {
    const wanted = {
      slaps,
      custom: Object.fromEntries(custom),
      focus: plan.focus,
      runs: plan.runs,
    };
    const drill = await postJson("/api/drill", wanted);
    show(views.run);
    run.begin(plan, drill);
  } catch (error) {
    toast(reasonOf(error));
  } finally {
    dealing = false;
  }
}

/** @type {(plan: Plan, score: import("./score.js").Score) => void} */
function showResults(plan, score) {
  playSound("win");
  noteRun(plan, score);
  fill(views.results, results(plan, score, keepRun(plan, score), { start, change: showSetup }));
  show(views.results);
  handsOff(views.results);
}

drawArt();
views.setup.append(...choosing.elements);
views.run.append(run.element);
choosing.focusOn(location.hash.slice(1));
