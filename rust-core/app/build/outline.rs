//! Curves as the straight lines that the shells' painters know.

use std::fmt;

use usvg::Transform;
use usvg::tiny_skia_path::{Path, PathSegment, Point};

/// A portrait's side, in the whole units of the tables.
pub const SIDE: f32 = 4096.0;
/// How far a line may stray from its curve: a third of a pixel, on a portrait 450 pixels wide.
const TOLERANCE: f32 = 3.0;

type Spot = (i16, i16);

pub fn spot(point: Point) -> Spot {
    (point.x.round() as i16, point.y.round() as i16)
}

#[derive(Default)]
pub struct Outline(Vec<Vec<Spot>>);

impl Outline {
    pub fn of(path: &Path, transform: Transform) -> Self {
        let mut lines: Vec<Vec<Point>> = Vec::new();
        for segment in path
            .clone()
            .transform(transform)
            .iter()
            .flat_map(Path::segments)
        {
            match (segment, lines.last_mut()) {
                (PathSegment::MoveTo(start), _) => lines.push(vec![start]),
                (PathSegment::LineTo(end), Some(line)) => line.push(end),
                (PathSegment::QuadTo(pull, end), Some(line)) => curve(line, &[pull, end]),
                (PathSegment::CubicTo(one, two, end), Some(line)) => curve(line, &[one, two, end]),
                (PathSegment::Close, Some(line)) => line.push(line[0]),
                (_, None) => {}
            }
        }
        let rounded = |line: Vec<Point>| line.into_iter().map(spot).collect();
        Self(lines.into_iter().map(rounded).collect())
    }

    /// The painters fill by winding, so a hole must run the other way from the line around it.
    pub fn wound_by_depth(self) -> Self {
        let wound = |(index, line): (usize, &Vec<Spot>)| {
            let others = self
                .0
                .iter()
                .enumerate()
                .filter(|&(other, _)| other != index);
            let depth = others.filter(|(_, other)| encloses(other, line[0])).count();
            let twice_area: f64 = edges(line).map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum();
            let mut line = line.clone();
            if (twice_area > 0.0) != (depth % 2 == 0) {
                line.reverse();
            }
            line
        };
        Self(self.0.iter().enumerate().map(wound).collect())
    }
}

/// Continues `line` along a Bézier curve, in as many even steps as Wang's bound asks for.
fn curve(line: &mut Vec<Point>, rest: &[Point]) {
    let controls = [&line[line.len() - 1..], rest].concat();
    let bend = |it: &[Point]| (it[0] - it[1] - it[1] + it[2]).length();
    let most_bend = controls.windows(3).map(bend).fold(0.0, f32::max);
    let degree = rest.len() as f32;
    let steps = (degree * (degree - 1.0) * most_bend / (8.0 * TOLERANCE))
        .sqrt()
        .ceil()
        .max(1.0);
    for step in 1..=steps as usize {
        let along = step as f32 / steps;
        let between = |it: &[Point]| {
            let way = it[1] - it[0];
            it[0] + Point::from_xy(way.x * along, way.y * along)
        };
        let mut points = controls.clone();
        while points.len() > 1 {
            points = points.windows(2).map(between).collect();
        }
        line.extend(points);
    }
}

fn edges(line: &[Spot]) -> impl Iterator<Item = ((f64, f64), (f64, f64))> {
    let points = line.iter().map(|&(x, y)| (f64::from(x), f64::from(y)));
    points.clone().zip(points.cycle().skip(1))
}

fn encloses(line: &[Spot], (x, y): Spot) -> bool {
    let (x, y) = (f64::from(x), f64::from(y));
    let crossings = edges(line)
        .filter(|(a, b)| (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0));
    crossings.count() % 2 == 1
}

impl FromIterator<Self> for Outline {
    fn from_iter<T: IntoIterator<Item = Self>>(parts: T) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }
}

/// As Rust source, with each spot as the step from the last. Small numbers pack better for a browser.
impl fmt::Display for Outline {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = |line: &Vec<Spot>| {
            let from = [(0, 0)].iter().chain(line);
            let steps = from.zip(line).map(|(a, b)| (b.0 - a.0, b.1 - a.1));
            format!("&{:?},", Vec::from_iter(steps))
        };
        let lines: String = self.0.iter().map(steps).collect();
        write!(out, "&[{lines}]")
    }
}
