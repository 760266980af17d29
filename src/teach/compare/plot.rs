//! A line chart in SVG of figures that grow fast, on a logarithmic scale.

use std::fmt;

// In pixels. The picture is as wide as a column of text.
const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 420.0;
/// The edges of the area inside the axes. The names of the lines stand to its right.
const LEFT: f64 = 70.0;
const RIGHT: f64 = 550.0;
const TOP: f64 = 60.0;
const BOTTOM: f64 = 370.0;
/// The height of a line of text.
const LABEL_GAP: f64 = 16.0;
/// With more steps than this between its ticks, the labels of an axis would crowd each other.
const MOST_TICK_STEPS: i128 = 14;
/// Lines that are closer than this, in powers of ten, hide each other: it is about a stroke's width.
const OVERLAP: f64 = 0.05;
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [&str; 7] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000",
];

#[derive(Clone, Debug)]
pub(super) struct Point {
    pub at: usize,
    pub figure: f64,
    pub is_estimate: bool,
}

#[derive(Clone, Debug)]
struct Series {
    name: String,
    points: Vec<Point>,
}

/// A line chart of figures that grow fast, on a logarithmic scale. It is displayed as SVG.
///
/// ```
/// use queens::teach::Plot;
///
/// let plot = Plot::new("Solutions by size", "N", "Solutions")
///     .line("all", [(8, 92.0), (10, 724.0), (12, 14_200.0)])
///     .line("distinct", [(8, 12.0), (10, 92.0), (12, 1_787.0)]);
/// assert_eq!(plot.to_string().matches("<polyline").count(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Plot {
    title: String,
    /// What runs across, and what runs up.
    axes: [String; 2],
    series: Vec<Series>,
}

impl Plot {
    /// A plot with no lines yet. `across` and `up` name its axes.
    pub fn new(title: impl Into<String>, across: impl Into<String>, up: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            axes: [across.into(), up.into()],
            series: Vec::new(),
        }
    }

    /// Adds a line through some points, each a place across and a figure. A figure that is not
    /// finite and above 0 has no place on the scale, and is left out.
    #[must_use]
    pub fn line(
        mut self,
        name: impl Into<String>,
        points: impl IntoIterator<Item = (usize, f64)>,
    ) -> Self {
        let point = |(at, figure)| Point {
            at,
            figure,
            is_estimate: false,
        };
        self.add(name.into(), points.into_iter().map(point).collect());
        self
    }

    pub(super) fn add(&mut self, name: String, mut points: Vec<Point>) {
        points.retain(|point| point.figure > 0.0 && point.figure.is_finite());
        self.series.push(Series { name, points });
    }

    fn coloured(&self) -> impl Iterator<Item = (&Series, &'static str)> {
        self.series.iter().zip(COLOURS.into_iter().cycle())
    }
}

impl Series {
    fn lies_on(&self, other: &Self) -> bool {
        let mut pairs = self.logarithms().zip(other.logarithms());
        pairs.all(|(own, other)| (own.1 - other.1).abs() < OVERLAP)
    }

    /// Each point's place and power of ten, and whether it is an estimate.
    fn logarithms(&self) -> impl Iterator<Item = (f64, f64, bool)> {
        self.points
            .iter()
            .map(|point| (point.at as f64, point.figure.log10(), point.is_estimate))
    }
}

/// Whole numbers that enclose the values, and differ.
fn span(values: impl Iterator<Item = f64>) -> (i128, i128) {
    let (low, high) = values.fold((f64::MAX, f64::MIN), |(low, high), v| {
        (low.min(v), high.max(v))
    });
    let low = if low > high { 0 } else { low.floor() as i128 };
    (low, (high.ceil() as i128).max(low + 1))
}

fn ticks((low, high): (i128, i128)) -> impl Iterator<Item = i128> {
    (low..=high).step_by(((high - low) / MOST_TICK_STEPS + 1) as usize)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

impl fmt::Display for Plot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let points = || self.series.iter().flat_map(Series::logarithms);
        let (sizes, powers) = (span(points().map(|p| p.0)), span(points().map(|p| p.1)));
        let along =
            |(low, high): (i128, i128), value: f64| (value - low as f64) / (high - low) as f64;
        let x = |size: f64| LEFT + (RIGHT - LEFT) * along(sizes, size);
        let y = |power: f64| BOTTOM - (BOTTOM - TOP) * along(powers, power);

        let (title, [across, up]) = (
            escaped(&self.title),
            self.axes.each_ref().map(|axis| escaped(axis)),
        );
        let has_estimates = points().any(|point| point.2);
        let legend = if has_estimates {
            " (hollow points are estimates)"
        } else {
            ""
        };
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="13">"#
        )?;
        writeln!(
            f,
            r#"<title>{title}</title><rect width="100%" height="100%" fill="white"/>"#
        )?;
        writeln!(
            f,
            r#"<text x="20" y="26" font-size="16" font-weight="bold">{title}</text>"#
        )?;
        writeln!(
            f,
            r#"<text x="20" y="46">{up}{legend}</text><text x="{}" y="408">{across}</text>"#,
            (LEFT + RIGHT) / 2.0
        )?;
        for power in ticks(powers) {
            let y = y(power as f64);
            let label = match power {
                -3..=4 => 10f64.powi(power as i32).to_string(),
                _ => format!(r#"10<tspan dy="-5" font-size="10">{power}</tspan>"#),
            };
            writeln!(
                f,
                r#"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="gainsboro"/>"#
            )?;
            writeln!(
                f,
                r#"<text x="{}" y="{:.1}" text-anchor="end">{label}</text>"#,
                LEFT - 10.0,
                y + 4.0
            )?;
        }
        for size in ticks(sizes) {
            writeln!(
                f,
                r#"<text x="{:.1}" y="390" text-anchor="middle">{size}</text>"#,
                x(size as f64)
            )?;
        }

        for (index, (series, colour)) in self.coloured().enumerate() {
            // A line that lies on earlier ones has gaps for them to show through.
            let beneath = self.series[..index]
                .iter()
                .filter(|other| other.lies_on(series));
            let dashes = ["none", "8 8", "3 13"][beneath.count().min(2)];
            let corner = |(at, power, _)| format!("{:.1},{:.1} ", x(at), y(power));
            let path: String = series.logarithms().map(corner).collect();
            writeln!(
                f,
                r#"<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"/>"#
            )?;
            for (at, power, is_estimate) in series.logarithms() {
                let (x, y, fill) = (x(at), y(power), if is_estimate { "white" } else { colour });
                writeln!(
                    f,
                    r#"<circle cx="{x:.1}" cy="{y:.1}" r="3" fill="{fill}" stroke="{colour}"/>"#
                )?;
            }
        }

        // Each line is named at its end, from the top down, so that no two names overlap.
        let end = |series: &Series| {
            let last = series.logarithms().last();
            last.map_or((RIGHT, BOTTOM), |(at, power, _)| (x(at), y(power)))
        };
        let mut lines: Vec<_> = self.coloured().collect();
        lines.sort_by(|a, b| end(a.0).1.total_cmp(&end(b.0).1));
        let (label_x, mut label_y) = (RIGHT + 30.0, 0.0);
        for (index, &(series, colour)) in lines.iter().enumerate() {
            let (end_x, end_y) = end(series);
            let lowest = HEIGHT - LABEL_GAP * (lines.len() - index) as f64;
            label_y = end_y.min(lowest).max(label_y + LABEL_GAP);
            let name = escaped(&series.name);
            writeln!(
                f,
                r#"<path d="M{:.1} {end_y:.1}L{label_x} {label_y:.1}" stroke="{colour}" stroke-width="0.5"/><text x="{label_x}" y="{label_y:.1}" dx="4" dy="4" fill="{colour}">{name}</text>"#,
                end_x + 5.0
            )?;
        }
        writeln!(f, "</svg>")
    }
}
