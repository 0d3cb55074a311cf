// How the table is run: switches for the host, and a summary for everybody else.

import { el } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t, tc } from "../../core/text.js";
import { dropdown, liveList, radios, toggle } from "../widgets/controls.js";

/** @import { Options, Outgoing, TableView } from "#protocol" */
/** @import { Connection } from "../../core/table/connection.js" */

/**
 * @typedef {object} Draft keeps what the host has asked for, and sends it until the table answers
 * @property {Partial<Options>} options
 * @property {(changes: Partial<Options>) => void} changeOptions
 * @property {(watcher: () => void) => void} watch
 */

/** @type {{value: Options["pace"], label: string, summary: string}[]} */
export const PACES = [
  { value: "slow", label: tc("pace", "Slow"), summary: t("Slow pace") },
  { value: "relaxed", label: tc("pace", "Relaxed"), summary: t("Relaxed pace") },
  { value: "normal", label: tc("pace", "Normal"), summary: t("Normal pace") },
  { value: "fast", label: tc("pace", "Fast"), summary: t("Fast pace") },
];

const DECKS = /** @type {const} */ ([
  { value: "classic", label: tc("deck", "Classic") },
  { value: "easy", label: t("Easy to read") },
]);

const SWITCHES = {
  top_card_only: [t("Top card only"), t("Play from memory, as with a tidy pile.")],
  even_out: [t("Even it out"), t("Quicker hands get a handicap. Or pick a player to set theirs.")],
  hints: [t("Hints"), t("The pile lights up and names its pattern.")],
  young: [t("Picture table"), t("For players who cannot read yet.")],
  reactions: [t("Reactions"), t("Players can send a few faces between piles.")],
  nicknames: [t("Nicknames"), t("The table names everybody, and shows no typed name.")],
  // eslint-disable-next-line no-restricted-syntax -- An option, and no keyframe.
  rotate: [t("Take turns"), t("At each deal, those who wait for a seat swap in.")],
  grace: [t("Forgive late slaps"), t("No fine just after a pattern is covered.")],
  flip_for: [t("Flip for slow players"), t("Always on under a time limit.")],
  locked: [t("Lock the table"), t("Anybody new must ask you first.")],
};

/**
 * A switch that sends its own change, and again on each return until the table has answered.
 * @param {Connection} connection
 * @param {"even_out" | "hints" | "reactions" | "locked"} name
 */
function keptSwitch(connection, name) {
  /** @type {Outgoing | undefined} */
  let unanswered;
  const [label, about] = SWITCHES[name];
  /** @param {boolean} on */
  function ask(on) {
    unanswered =
      name === "locked"
        ? { type: "lock", locked: on }
        : { type: "set_options", options: { [name]: on } };
    connection.send(unanswered);
  }
  const { element, input, set } = toggle(label, ask, about);
  const isOn = (/** @type {TableView} */ table) =>
    name === "locked" ? table.locked : table.options[name];
  connection.on("welcome", () => unanswered && connection.send(unanswered));
  connection.on("table", (table) => {
    if (isOn(table) === input.checked) unanswered = undefined;
  });
  connection.on("error", (error) => {
    if (error.about === unanswered?.type) unanswered = undefined;
  });
  return { element, update: (/** @type {TableView} */ table) => unanswered || set(isOn(table)) };
}

/** @param {Connection} connection */
export function switchesInPlay(connection) {
  const lock = host.joinable ? [keptSwitch(connection, "locked")] : [];
  return [
    keptSwitch(connection, "even_out"),
    keptSwitch(connection, "hints"),
    keptSwitch(connection, "reactions"),
    ...lock,
  ];
}

/**
 * @param {Connection} connection
 * @param {Draft} draft
 */
export function tableOptions(connection, draft) {
  /** @type {TableView | undefined} */
  let table;
  const names = /** @type {const} */ ([
    "even_out",
    "hints",
    "young",
    "reactions",
    "nicknames",
    "rotate",
    "grace",
    "flip_for",
    "top_card_only",
  ]);
  const switches = names.map((name) => {
    const [label, about] = SWITCHES[name];
    return { name, ...toggle(label, (on) => draft.changeOptions({ [name]: on }), about) };
  });
  const lock = keptSwitch(connection, "locked");
  const deck = radios(t("Deck"), DECKS, (value) => draft.changeOptions({ deck: value }));
  const dealer = dropdown(t("First dealer"), (/** @type {number | null} */ seat) =>
    draft.changeOptions({ dealer: seat }),
  );

  function draw() {
    if (!table) return;
    const { options } = draft;
    for (const { name, input, set } of switches) {
      input.disabled = name === "flip_for" && !!table.rules.settings.time_limit;
      set(input.disabled || !!options[name]);
    }
    lock.update(table);
    deck.set(options.deck);
    const players = table.seats.map(({ name }, seat) => ({ value: seat, label: name }));
    const chosen = players.find(({ value }) => value === options.dealer);
    dealer.set(chosen?.value ?? null, [{ value: null, label: t("Drawn by lot") }, ...players]);
  }
  draft.watch(draw);

  /** @param {...(typeof names)[number]} wanted */
  const only = (...wanted) =>
    switches.filter(({ name }) => wanted.includes(name)).map(({ element }) => element);
  return {
    fairness: only("even_out", "hints", "grace", "flip_for"),
    cards: [deck.element, ...only("young", "top_card_only")],
    company: [
      ...(host.joinable ? [lock.element, ...only("rotate")] : []),
      ...only("reactions", "nicknames"),
    ],
    dealer: dealer.element,
    /** @param {TableView} latest */
    update(latest) {
      table = latest;
      draw();
    },
  };
}

export function optionsSummary() {
  const element = el("ul", { class: "chips", "aria-label": t("Table options") });
  const chips = liveList(element, (/** @type {string} */ text) =>
    el("li", { class: "chip" }, text),
  );
  return {
    element,
    /** @param {TableView} table */
    update(table) {
      const { options } = table;
      const notes = [
        PACES.find(({ value }) => value === options.pace)?.summary,
        options.even_out && t("Handicaps even it out"),
        options.hints && t("Hints on"),
        options.young && t("Picture table"),
        options.top_card_only && t("Top card only"),
        options.deck === "easy" && t("Easy to read"),
        options.nicknames && t("Nicknames"),
        options.rotate && t("Take turns"),
        !options.grace && t("Late slaps are fined"),
        !options.flip_for && !table.rules.settings.time_limit && t("Nobody is flipped for"),
        table.locked && t("Locked"),
      ];
      chips.show(notes.filter((note) => typeof note === "string"));
    },
  };
}
