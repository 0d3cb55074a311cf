import { find } from "../common/dom.js";
import { fan } from "../lobby/game-art.js";

find("#art").append(fan(["4S", "*", "4H"]));
