// The page: one of four views, chosen by the address.

import { addressOf, parseAddress, pushAddress, readAddress } from "./ui/address.js";
import { checkView } from "./views/check/check.js";
import { masthead } from "./ui/controls.js";
import { fill, html } from "./ui/dom.js";
import { keepFiles } from "./views/check/files.js";
import { takeDrops } from "./views/check/picking.js";
import { playView } from "./views/play/play.js";
import { raceView } from "./views/race/race.js";
import { Trail } from "./views/trail.js";
import { watchView } from "./views/watch.js";

/** @import { Params, Picked } from "./types.js" */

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
    openFiles,
    signal: visit.signal,
  });
  fill(main, ...parts);
}

/** @param {string} address */
function go(address) {
  pushAddress(address);
  show(parseAddress(address));
}

/**
 * Check keeps its settings for them.
 * @param {Promise<Picked[]>} files
 */
async function openFiles(files) {
  const opened = await keepFiles(await files);
  const check = VIEWS.find(({ name }) => name === "check");
  go(addressOf("check", { ...parseAddress(check?.trail.address ?? "").params, ...opened }));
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
  go(address);
  // The link may have been far down.
  scrollTo(0, 0);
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
takeDrops(openFiles);
show(readAddress());
