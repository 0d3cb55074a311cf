// A device's modules, and the little of a table that they read.

const FILES = [
  "core/people/household",
  "core/people/lessons",
  "core/people/players",
  "core/people/progress",
  "core/storage",
  "core/tables",
  "core/table/own-results",
  "core/table/persons",
  "pages/backup/device",
  "pages/backup/file",
  "pages/drill/history",
];
const modules = FILES.map((file) => import(`../../src/slapdeck/web/static/${file}.js`));
export const device = Object.assign({}, ...(await Promise.all(modules)));

/** This device, at every table. */
export const US = 1;

/** As a page does, on a device that has stored these texts. */
export function openPage(stored = {}) {
  localStorage.clear();
  Object.assign(localStorage, stored);
  device.openStorage();
}

export const seatOf = (player, person, name) => ({
  player,
  person,
  name,
  member: US,
  present: true,
});

export function tableOf(code, seats, fields) {
  return {
    code,
    seats,
    members: [],
    resting: [],
    waiting: [],
    options: {},
    result: null,
    ...fields,
  };
}

export function standingOf(seat, fields) {
  return { ...seat, cards: 50, slaps_won: 6, times: [], timed: true, ...fields };
}

/** A duel against Momo, won by the first of them. */
export function resultOf(game, ...players) {
  return { game, why: "time", winners: [0], rival: "sloth", players, dealt: 52 };
}

export const backupNow = () => device.writeBackup(device.keptHere(), new Date());

/** `answer` gives the id of whoever a question's person is, or "". Returns the questions. */
export async function loadBackup(file, answer) {
  const { kept } = await device.readBackup(file);
  const { questions } = device.planFor(kept, { answers: new Map(), replace: false });
  const answers = new Map(questions.map((question) => [question.person.id, answer(question)]));
  device.carryOut(device.planFor(kept, { answers, replace: false }));
  return questions;
}
