// The file that `queens trace --format html` writes: the player, on a search recorded inside it.

import { addressOf, readAddress, writeAddress } from "./ui/address.js";
import { ALGORITHMS } from "./player/algorithms.js";
import { masthead } from "./ui/controls.js";
import { fill, html } from "./ui/dom.js";
import { createPlayer } from "./player/player.js";

/** @import { Params, Recording } from "./types.js" */

/** @type {Recording} */
const recording = JSON.parse(document.getElementById("recording")?.textContent ?? "");
const { title, idea } = ALGORITHMS[recording.algorithm];
const heading = `${title}, N = ${recording.n}`;
const content = html("div", { class: "content" });
let visit = new AbortController();

function route() {
  visit.abort();
  visit = new AbortController();
  const save = (/** @type {Params} */ state) => writeAddress(addressOf("watch", state));
  const { params } = readAddress();
  fill(content, createPlayer(recording, { params, save, signal: visit.signal }));
}

document.title = `${heading} · Queens`;
document.body.append(
  masthead(html("p", {}, html("strong", {}, heading), " ", html("span", { class: "idea" }, idea))),
  html("main", {}, content),
);
addEventListener("hashchange", route);
route();
