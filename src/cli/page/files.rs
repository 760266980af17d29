//! The files of `web/page`, by name.

macro_rules! built_in {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../web/page/", $name)))),*]
    };
}

pub const FILES: &[(&str, &str)] = built_in![
    "address.js",
    "adviser.js",
    "algorithms.js",
    "api.js",
    "base.css",
    "board.js",
    "chart.js",
    "check.js",
    "content.js",
    "controls.js",
    "counters.js",
    "dom.js",
    "drawings.css",
    "game.js",
    "handout.html",
    "handout.js",
    "index.html",
    "lane.js",
    "latest.js",
    "main.js",
    "narration.js",
    "open-squares.js",
    "play.js",
    "player.css",
    "player.js",
    "plot.js",
    "puzzle-fields.js",
    "race.js",
    "scene.js",
    "sets.js",
    "shapes.js",
    "square-grid.js",
    "squares.js",
    "tape.js",
    "transport.js",
    "tree-view.js",
    "tree.js",
    "types.js",
    "views.css",
    "watch.js",
    "words.js",
];
