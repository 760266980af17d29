// The page that `queens serve` shows: one of four views, chosen by the address.

import { addressOf, flushAddress, readAddress, writeAddress } from "./address.js";
import { checkView } from "./check.js";
import { masthead } from "./controls.js";
import { fill, html } from "./dom.js";
import { playView } from "./play.js";
import { raceView } from "./race.js";
import { watchView } from "./watch.js";

/** @import { Params } from "./types.js" */

const VIEWS = [
  { name: "watch", title: "Watch", build: watchView },
  { name: "race", title: "Race", build: raceView },
  { name: "play", title: "Play", build: playView },
  { name: "check", title: "Check", build: checkView },
].map((view) => ({ ...view, link: html("a", { href: addressOf(view.name, {}) }, view.title) }));

const main = html("main");
let visit = new AbortController();

function route() {
  visit.abort();
  visit = new AbortController();
  const { view: name, params } = readAddress();
  const view = VIEWS.find((candidate) => candidate.name === name) ?? VIEWS[0];

  /** @param {Params} state */
  function save(state) {
    const address = addressOf(view.name, state);
    writeAddress(address);
    // So that coming back by the link finds the view as it was left.
    view.link.href = address;
  }

  for (const { link } of VIEWS) link.ariaCurrent = link === view.link ? "page" : null;
  document.title = `${view.title} · Queens`;
  main.ariaLabel = view.title;
  fill(main, ...view.build({ params, save, signal: visit.signal }));
}

const links = html("nav", { "aria-label": "Views" }, ...VIEWS.map(({ link }) => link));
document.body.append(masthead(links), main);
// Before a link is followed, so that Back returns to the very latest state.
addEventListener("click", flushAddress);
addEventListener("hashchange", route);
route();
