// The page: one of four views, chosen by the address.

import { parseAddress, pushAddress, readAddress } from "./ui/address.js";
import { checkView } from "./views/check.js";
import { masthead } from "./ui/controls.js";
import { fill, html } from "./ui/dom.js";
import { playView } from "./views/play.js";
import { raceView } from "./views/race.js";
import { Trail } from "./views/trail.js";
import { watchView } from "./views/watch.js";

/** @import { Params } from "./types.js" */

const VIEWS = [
  { name: "watch", title: "Watch", build: watchView },
  { name: "race", title: "Race", build: raceView },
  { name: "play", title: "Play", build: playView },
  { name: "check", title: "Check", build: checkView },
].map((view) => {
  const trail = new Trail(view.name, (params) => show({ view: view.name, params }));
  return { ...view, trail, link: html("a", { href: trail.address }, view.title) };
});

const main = html("main");
let shown = VIEWS[0];
let visit = new AbortController();

/** @param {{view: string, params: Params}} address */
function show({ view: name, params }) {
  visit.abort();
  visit = new AbortController();
  shown = VIEWS.find((view) => view.name === name) ?? VIEWS[0];
  const { title, link, trail, build } = shown;
  trail.arrive(params);

  for (const view of VIEWS) view.link.ariaCurrent = view === shown ? "page" : null;
  document.title = `${title} · Queens`;
  main.ariaLabel = title;
  const parts = build({
    params,
    save(state) {
      trail.save(state);
      // So that coming back by the link finds the view as it was left.
      link.href = trail.address;
    },
    checkpoint: (stride = "leap") => trail.checkpoint(stride),
    undo: trail.undo,
    signal: visit.signal,
  });
  fill(main, ...parts);
}

/**
 * The page follows its own links, since in a frame the browser may not.
 * @param {MouseEvent} event
 */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
  const address = link?.getAttribute("href");
  if (!address || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  pushAddress(address);
  show(parseAddress(address));
}

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
  if (!isUndo || event.target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  shown.trail.goBack();
}

const links = html("nav", { "aria-label": "Views" }, ...VIEWS.map(({ link }) => link));
document.body.append(masthead(links), main);
addEventListener("click", followLink);
addEventListener("keydown", undoByKey);
addEventListener("hashchange", () => show(readAddress()));
show(readAddress());
