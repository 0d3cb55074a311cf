// Which of this device's people is which player at a table. The table knows each by a tag, and
// the device keeps a note of whose it is. Everybody there can see a tag, so it is never their id.

import { animalName } from "../people/animals.js";
import { changePerson, cleanName, rememberedPlayers, sameName } from "../people/household.js";
import { addPerson, newId, ownPlayer, personWith } from "../people/players.js";
import { allEntries } from "../people/progress.js";
import { knownTable, notesAt, noteWhose } from "../tables.js";
import { t } from "../text.js";

/**
 * @import { TableView } from "#protocol"
 * @import { Person } from "../people/players.js"
 * @typedef {{person: string, name: string, animal: string, member: number | null, player: number}} Player
 */

/** @type {(table: TableView) => Player[]} */
const seatedOrWaiting = ({ seats, waiting }) => [...seats, ...waiting];

/**
 * Nobody, if they have been forgotten.
 * @type {(table: TableView, player: {person: string}) => Person | undefined}
 */
export const personAt = ({ code }, { person }) => personWith(notesAt(code).get(person)?.who);

/**
 * The tag under which they sit down: the one that they had, unless another device now has it.
 * @type {(table: TableView, member: number, person: Person) => string}
 */
export function tagFor(table, member, { id }) {
  const players = [...seatedOrWaiting(table), ...table.resting];
  const theirs = [...notesAt(table.code)].flatMap(([tag, { who }]) => (who === id ? [tag] : []));
  const tag =
    players.find((each) => each.member === member && theirs.includes(each.person))?.person ??
    // A table takes no tag that it gave out itself, except from somebody it knows by it.
    theirs.find(
      (each) => !each.startsWith("#") && players.every(({ person }) => person !== each),
    ) ??
    newId();
  if (!theirs.includes(tag)) noteWhose(table.code, tag, { who: id });
  return tag;
}

/**
 * The name that somebody chose, without the number that the table gives a second Ben.
 * @type {(table: TableView, player: Player) => string}
 */
function typedName(table, { name, animal }) {
  const number = name.match(/\d+/)?.[0];
  const plain = name.replace(/ \d$/, "");
  const labelled = plain === animalName(animal) || name === t("Guest {number}", { number });
  if (table.options.nicknames || labelled) return "";
  return cleanName(seatedOrWaiting(table).some((each) => each.name === plain) ? plain : name);
}

/**
 * Whose a seat is that came with no note: handed over, claimed back, or from an earlier release.
 * In doubt it is somebody new, since progress must never go to the wrong person.
 * @type {(table: TableView, player: Player, games: string[]) => Person}
 */
function ownerOf(table, player, games) {
  const ids = games.map((game) => `${game} ${player.player}`);
  const creditedBefore = personWith(allEntries().find(({ id }) => ids.includes(id))?.who);
  if (creditedBefore) return creditedBefore;

  const busy = seatedOrWaiting(table).map((each) => personAt(table, each)?.id);
  const name = typedName(table, player);
  const namesakes = rememberedPlayers().filter((each) => sameName(each.name, name));
  const own = ownPlayer();
  const likely = namesakes.length ? namesakes : [own].filter(() => !(name && own.name));
  const person = likely.length === 1 && !busy.includes(likely[0].id) ? likely[0] : addPerson(name);
  if (!person.name) changePerson(person.id, { name });
  return person;
}

/**
 * Decide, once, whose each of this device's unnoted seats is. Games that are over stay nobody's.
 * @type {(table: TableView, member: number) => void}
 */
export function adoptSeats(table, member) {
  for (const player of [...seatedOrWaiting(table), ...table.resting]) {
    if (player.member !== member || notesAt(table.code).has(player.person)) continue;
    const games = knownTable(table.code)?.games ?? [];
    const over = table.result ? [table.result.game, ...games] : games;
    noteWhose(table.code, player.person, { who: ownerOf(table, player, over).id, except: over });
  }
}

/**
 * Those on this device who have a seat or are waiting for one.
 * @type {(table: TableView, connection: {member: number}) => Person[]}
 */
export function peopleHere(table, { member }) {
  adoptSeats(table, member);
  const ours = seatedOrWaiting(table).filter((each) => each.member === member);
  return ours.flatMap((each) => personAt(table, each) ?? []);
}

/**
 * Whom "Sit down" means: whoever is playing, unless they already have a seat in another tab.
 * @type {(table: TableView, connection: {member: number}) => Person | undefined}
 */
export function nextToSit(table, { member }) {
  const own = ownPlayer();
  const elsewhere = table.seats.filter((seat) => seat.member !== member && seat.present);
  return elsewhere.some((seat) => personAt(table, seat)?.id === own.id) ? undefined : own;
}
