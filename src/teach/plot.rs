//! A line chart in SVG of figures that grow fast, on a logarithmic scale.

use std::fmt;

const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 420.0;
/// The edges of the area inside the axes.
const LEFT: f64 = 70.0;
const RIGHT: f64 = 550.0;
const TOP: f64 = 60.0;
const BOTTOM: f64 = 370.0;
const LABEL_GAP: f64 = 16.0;
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [&str; 7] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000",
];

pub struct Point {
    pub at: usize,
    /// A figure of 0 has no place on the scale, and is left out.
    pub figure: f64,
    pub is_estimate: bool,
}

pub struct Series {
    pub name: String,
    pub points: Vec<Point>,
}

pub struct Plot {
    pub title: String,
    /// What runs across, and what runs up.
    pub axes: [&'static str; 2],
    pub series: Vec<Series>,
}

impl Plot {
    fn coloured(&self) -> impl Iterator<Item = (&Series, &'static str)> {
        self.series.iter().zip(COLOURS.into_iter().cycle())
    }
}

impl Series {
    fn lies_on(&self, other: &Self) -> bool {
        let mut pairs = self.logarithms().zip(other.logarithms());
        pairs.all(|(own, other)| (own.1 - other.1).abs() < 0.05)
    }

    /// Each point's place and power of ten, and whether it is an estimate.
    fn logarithms(&self) -> impl Iterator<Item = (f64, f64, bool)> {
        let shown = self.points.iter().filter(|point| point.figure > 0.0);
        shown.map(|point| (point.at as f64, point.figure.log10(), point.is_estimate))
    }
}

/// Whole numbers that enclose the values, and differ.
fn span(values: impl Iterator<Item = f64>) -> (i32, i32) {
    let (low, high) = values.fold((f64::MAX, f64::MIN), |(low, high), v| {
        (low.min(v), high.max(v))
    });
    let low = if low > high { 0 } else { low.floor() as i32 };
    (low, (high.ceil() as i32).max(low + 1))
}

fn ticks((low, high): (i32, i32)) -> impl Iterator<Item = i32> {
    (low..=high).step_by((high - low) as usize / 14 + 1)
}

impl fmt::Display for Plot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let points = || self.series.iter().flat_map(Series::logarithms);
        let (sizes, powers) = (span(points().map(|p| p.0)), span(points().map(|p| p.1)));
        let along =
            |(low, high): (i32, i32), value: f64| (value - f64::from(low)) / f64::from(high - low);
        let x = |size: f64| LEFT + (RIGHT - LEFT) * along(sizes, size);
        let y = |power: f64| BOTTOM - (BOTTOM - TOP) * along(powers, power);

        let (title, [across, up]) = (&self.title, self.axes);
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
            let y = y(f64::from(power));
            let label = match power {
                -3..=4 => 10f64.powi(power).to_string(),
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
                x(f64::from(size))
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
            let name = series.name.replace('&', "&amp;").replace('<', "&lt;");
            writeln!(
                f,
                r#"<path d="M{:.1} {end_y:.1}L{label_x} {label_y:.1}" stroke="{colour}" stroke-width="0.5"/><text x="{label_x}" y="{label_y:.1}" dx="4" dy="4" fill="{colour}">{name}</text>"#,
                end_x + 5.0
            )?;
        }
        writeln!(f, "</svg>")
    }
}
