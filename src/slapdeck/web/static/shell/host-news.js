// Telling everybody who the host is now, and the host who is asking to come in.

import { deviceName, screenIsHost } from "../core/table/seating.js";
import { t } from "../core/text.js";
import { announce, toast } from "../ui/widgets/announce.js";
import { button } from "../ui/widgets/controls.js";
import { banner } from "./banners.js";

/** @import { OutsiderView, TableView } from "#protocol" */
/** @import { Connection } from "../core/table/connection.js" */

/** @type {(table: TableView, connection: Connection) => string} */
function newHost(table, connection) {
  const name = deviceName(table, table.host);
  if (table.host !== table.owner) {
    return table.host === connection.member
      ? t("The host is away. Until they are back, you can deal, pause and resume.")
      : t("{name} is standing in for the host.", { name });
  }
  if (table.host === connection.member) return t("You are now the host.");
  if (screenIsHost(table)) return t("The big screen is now the host.");
  return t("{name} is now the host.", { name });
}

/** @param {Connection} connection */
export function tellOfNewHosts(connection) {
  let told = "";
  connection.on("table", (table) => {
    if (table.host === null) return;
    const role = `${table.host} ${table.host === table.owner}`;
    if (told && role !== told) toast(newHost(table, connection));
    told = role;
  });
}

/** @param {OutsiderView} device */
function request(device) {
  const { name } = device;
  if (device.screen) return t("A big screen asks to join.");
  return device.removed
    ? t("{name} asks to come back.", { name })
    : t("{name} asks to join.", { name });
}

/** @param {Connection} connection */
export function answerTheDoor(connection) {
  const note = banner(t("Asking to join"));
  let shown = "";
  connection.on("table", ({ doorkeepers, outside }) => {
    const device = outside.find(({ asking }) => asking && doorkeepers.includes(connection.member));
    const asking = JSON.stringify(device) ?? "";
    if (asking === shown) return;
    shown = asking;
    if (!device) return note.hide();
    const answer = (/** @type {"let_in" | "turn_away"} */ type) => () =>
      connection.send({ type, member: device.id });
    note.show(
      request(device),
      // Translators: a short button, which admits somebody to a locked table.
      button(t("Let in"), answer("let_in"), { look: "primary small" }),
      button(t("No"), answer("turn_away"), { look: "small" }),
    );
    announce(request(device));
  });
  connection.on("bye", () => {
    shown = "";
    note.hide();
  });
}
