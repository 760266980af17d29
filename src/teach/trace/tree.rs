//! The tree of a small search, for Graphviz or as SVG.

use std::fmt::{self, Write};
use std::ops::ControlFlow;

use super::event::Event;
use super::options::TraceOptions;
use super::trace;
use crate::base::square::Square;
use crate::board::Puzzle;
use crate::error::{Conflict, Result};

/// More squares than this make a picture that nobody can read.
const MOST_SQUARES: usize = 5_000;

// The rest are in pixels.
/// Leaves room for edges that fan out to be told apart.
const LEVEL_HEIGHT: f64 = 64.0;
/// A box that holds a label such as 12:12, and a gap.
const NODE_WIDTH: f64 = 44.0;
/// Most leaves are dropped squares, so these get only the room of their ×.
const CROSS_WIDTH: f64 = 14.0;
const MARGIN: f64 = 20.0;
/// The title, the summary and the key.
const HEADING_HEIGHT: f64 = 90.0;
/// The longest of those lines fits.
const LEAST_WIDTH: f64 = 760.0;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "kebab-case")
)]
pub(super) enum NodeKind {
    Placed,
    Rejected,
    /// Placed, and then found to be a dead end or a board that fails.
    Failed,
    Solution,
}

impl NodeKind {
    /// What an event shows the node that the search is on to be, if it settles that.
    pub(super) fn after(event: Event) -> Option<Self> {
        match event {
            Event::Test { passed: false } | Event::DeadEnd { .. } => Some(Self::Failed),
            Event::Solution => Some(Self::Solution),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
struct TreeNode {
    /// `None` for the root.
    square: Option<Square>,
    parent: usize,
    depth: usize,
    kind: NodeKind,
    story: String,
}

/// The tree of a small search, ready to be drawn.
#[derive(Clone, Debug)]
pub struct SearchTree {
    /// In the order of the search, the root first.
    nodes: Vec<TreeNode>,
    title: String,
    summary: String,
}

/// The tree of a search: a node for each square that it tries, with the narration as a tooltip.
///
/// ```
/// use queens::teach::{self, TraceOptions};
///
/// let tree = teach::search_tree(4, &TraceOptions::default().all(true))?;
/// assert_eq!(tree.dot().to_string().matches('✓').count(), 2);
/// assert!(tree.svg().to_string().starts_with("<svg"));
/// # Ok::<(), queens::Error>(())
/// ```
///
/// # Errors
/// As for [`trace`]; and for a local search, or one that tries more than 5,000 squares.
pub fn search_tree(puzzle: impl Into<Puzzle>, options: &TraceOptions) -> Result<SearchTree> {
    let puzzle = puzzle.into();
    let (algorithm, size) = (options.algorithm, puzzle.size());
    if algorithm.is_local() {
        return Err(Conflict::TreeOfLocalSearch.into());
    }
    let (mut nodes, mut summary, mut current) = (Vec::<TreeNode>::new(), String::new(), 0);
    trace(puzzle, options, |step| {
        let (event, story) = (step.event(), step.to_string());
        let mut grow = |square: Option<Square>, kind: NodeKind, story: String| {
            let depth = nodes.get(current).map_or(0, |parent| parent.depth + 1);
            nodes.push(TreeNode {
                square,
                parent: current,
                depth,
                kind,
                story,
            });
            nodes.len() - 1
        };
        match event {
            Event::Start => current = grow(None, NodeKind::Placed, story),
            Event::Place(square) => current = grow(Some(square), NodeKind::Placed, story),
            Event::Reject(square) => _ = grow(Some(square), NodeKind::Rejected, story),
            Event::Lift(_) => current = nodes[current].parent,
            Event::End(_) => summary = story,
            _ => {
                if let Some(kind) = NodeKind::after(event) {
                    let node = &mut nodes[current];
                    (node.kind, node.story) = (kind, format!("{} {story}", node.story));
                }
            }
        }
        if nodes.len() > 1 + MOST_SQUARES {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })?;
    if nodes.len() > 1 + MOST_SQUARES {
        return Err(Conflict::TreeTooLarge.into());
    }
    let title = format!("The tree of {algorithm} for N = {size}");
    Ok(SearchTree {
        nodes,
        title,
        summary,
    })
}

impl SearchTree {
    /// The tree in the language of Graphviz.
    pub fn dot(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            writeln!(f, "digraph search {{\n  ordering=out; nodesep=0.1;")?;
            writeln!(f, "  label=\"{}\\n{}\";", self.title, self.summary)?;
            writeln!(
                f,
                "  node [shape=box, style=rounded, height=0.3, width=0.3];"
            )?;
            for (index, node) in self.nodes.iter().enumerate() {
                let (mark, look) = match node.kind {
                    NodeKind::Placed => ("", ""),
                    NodeKind::Rejected => (" ×", ", shape=plain, fontcolor=firebrick"),
                    NodeKind::Failed => (" ×", ", style=\"rounded,dashed\", color=firebrick"),
                    NodeKind::Solution => (" ✓", ", peripheries=2, color=darkgreen"),
                };
                let (label, story) = (node.label(), &node.story);
                writeln!(
                    f,
                    "  n{index} [label=\"{label}{mark}\", tooltip=\"{story}\"{look}];"
                )?;
                if index > 0 {
                    let is_cut = node.kind == NodeKind::Rejected;
                    let look = if is_cut { " [style=dotted]" } else { "" };
                    writeln!(f, "  n{} -> n{index}{look};", node.parent)?;
                }
            }
            writeln!(f, "}}")
        })
    }

    /// The tree as a picture.
    pub fn svg(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let Self { title, summary, .. } = self;
            let (xs, tree_width) = self.layout();
            let width = (tree_width + 2.0 * MARGIN).max(LEAST_WIDTH);
            let at = |index: usize| {
                let y = HEADING_HEIGHT + LEVEL_HEIGHT * self.nodes[index].depth as f64;
                (xs[index] + (width - tree_width) / 2.0, y)
            };
            let height = (0..xs.len()).map(|index| at(index).1).fold(0.0, f64::max) + 50.0;
            writeln!(
                f,
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12">
<title>{title}</title><rect width="100%" height="100%" fill="white"/>
<text x="{MARGIN}" y="26" font-size="15" font-weight="bold">{title}</text><text x="{MARGIN}" y="44">{summary}</text>
<text x="{MARGIN}" y="61" fill="dimgray">A box is a queen on ROW:COLUMN, × a square that was dropped, a dashed box a failure, and ✓ a solution.</text>"#
            )?;
            for (index, node) in self.nodes.iter().enumerate().skip(1) {
                let ((x1, y1), (x2, y2)) = (at(node.parent), at(index));
                let colour = if node.kind == NodeKind::Rejected {
                    "gainsboro"
                } else {
                    "dimgray"
                };
                let (y1, y2) = (y1 + 11.0, y2 - 11.0);
                writeln!(
                    f,
                    r#"<path d="M{x1:.1} {y1}L{x2:.1} {y2}" stroke="{colour}"/>"#
                )?;
            }
            let mut nodes = self.nodes.iter().enumerate();
            nodes.try_for_each(|(index, node)| node.draw(f, at(index)))?;
            writeln!(f, "</svg>")
        })
    }

    /// The middle of each node, and the width of all. Leaves stand side by side, and a parent
    /// midway between its outermost children.
    fn layout(&self) -> (Vec<f64>, f64) {
        let nodes = &self.nodes;
        let mut spans = vec![(f64::MAX, f64::MIN); nodes.len()];
        let mut width = 0.0;
        for (index, node) in nodes.iter().enumerate() {
            if nodes.get(index + 1).is_none_or(|next| next.parent != index) {
                let room = if node.kind == NodeKind::Rejected {
                    CROSS_WIDTH
                } else {
                    NODE_WIDTH
                };
                spans[index] = (width + room / 2.0, width + room / 2.0);
                width += room;
            }
        }
        let mut xs = vec![0.0; nodes.len()];
        for (index, node) in nodes.iter().enumerate().rev() {
            xs[index] = spans[index].0.midpoint(spans[index].1);
            let (left, right) = spans[node.parent];
            spans[node.parent] = (left.min(xs[index]), right.max(xs[index]));
        }
        (xs, width)
    }
}

impl TreeNode {
    fn label(&self) -> String {
        self.square
            .map_or("start".to_owned(), |square| square.to_string())
    }

    fn draw(&self, out: &mut impl Write, (x, y): (f64, f64)) -> fmt::Result {
        write!(
            out,
            r#"<g transform="translate({x:.1} {y})" text-anchor="middle"><title>{}</title>"#,
            self.story
        )?;
        let look = match self.kind {
            NodeKind::Rejected => return writeln!(out, r#"<text fill="firebrick">×</text></g>"#),
            NodeKind::Placed => r#"fill="aliceblue" stroke="steelblue""#,
            NodeKind::Failed => r#"fill="white" stroke="firebrick" stroke-dasharray="3 2""#,
            NodeKind::Solution => r#"fill="honeydew" stroke="darkgreen" stroke-width="2.5""#,
        };
        out.write_str(match self.kind {
            NodeKind::Solution => r#"<text y="30" font-size="16" fill="darkgreen">✓</text>"#,
            NodeKind::Failed => r#"<text y="30" font-size="16" fill="firebrick">×</text>"#,
            _ => "",
        })?;
        writeln!(
            out,
            r#"<rect x="-19" y="-11" width="38" height="22" rx="6" {look}/><text y="4">{}</text></g>"#,
            self.label()
        )
    }
}
