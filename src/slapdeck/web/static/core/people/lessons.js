// Which lessons whoever is playing has finished, each as "course/lesson".

import { load, save } from "../storage.js";
import { ownPlayer } from "./players.js";

const finished = () =>
  load("lessons", { finished: /** @type {{who: string, lesson: string}[]} */ ([]) }).finished;

/** @type {(course: string, lesson: string) => boolean} */
export function isFinished(course, lesson) {
  const { id } = ownPlayer();
  return finished().some((each) => each?.who === id && each.lesson === `${course}/${lesson}`);
}

/** @type {(course: string, lesson: string) => void} */
export function markFinished(course, lesson) {
  if (isFinished(course, lesson)) return;
  const taken = { who: ownPlayer().id, lesson: `${course}/${lesson}` };
  save("lessons", { finished: [...finished(), taken] });
}
