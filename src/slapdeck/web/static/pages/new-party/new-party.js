// Starting a party: a few choices, and this device goes on as its big screen.

import { at } from "../../core/addresses.js";
import { postJson, reasonOf } from "../../core/api.js";
import { fill, find, whenShown } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { Identity } from "../../core/table/identity.js";
import { partyForm } from "../../rules/party-form.js";
import { ANIMALS, avatar } from "../../ui/cards/avatars.js";
import { toast } from "../../ui/widgets/announce.js";

/** @param {HTMLElement} go */
function offerParty(go) {
  const form = partyForm({});
  fill(find("#party-form"), form.element);
  go.onclick = async () => {
    go.toggleAttribute("disabled", true);
    try {
      /** @type {import("#protocol").TableMade} */
      const { code, token } = await postJson("/api/parties", form.read());
      new Identity(code, true).keep(token);
      host.go(at(`/t/${code}/screen`));
    } catch (error) {
      go.removeAttribute("disabled");
      toast(reasonOf(error));
    }
  };
  whenShown(() => go.removeAttribute("disabled"));
}

fill(
  find("#guests"),
  ANIMALS.map((animal, index) => avatar(animal, { mood: index === 2 ? "triumphant" : "pleased" })),
);
const go = document.getElementById("go");
if (go) offerParty(go);
