//! Portraits and emblems, which `build/main.rs` makes from the SVG files in `art`.

use super::geometry::band;
use super::materials::IVORY;
use super::sketch::{Color, Rounded, linear, radial};
use super::woodwork::moved;
use crate::api::{Area, BoardPoint, Contour, Drawing, Ink, Polyline};

/// Places and lengths are in parts of a medallion's side, of which it has `SIDE`.
type Spot = (i16, i16);
/// Each spot of a line is the step from the one before.
type Lines = &'static [&'static [Spot]];
/// The shapes of each, by the name of its file.
type Table = &'static [(&'static str, &'static [Shape])];
type Stops = &'static [(f32, Color)];

#[allow(dead_code, reason = "the files need not use every kind")]
enum Shape {
    Fill(Lines, Paint),
    Stroke(Lines, Paint, i16),
    Clip(Lines, &'static [Shape]),
}

#[allow(dead_code, reason = "the files need not use every kind")]
enum Paint {
    Solid(Color),
    Linear(Spot, Spot, Stops),
    Radial(Spot, i16, Stops),
}

// `SIDE`, `PORTRAITS` and `EMBLEMS`.
include!(concat!(env!("OUT_DIR"), "/medallions.rs"));

pub(super) fn portrait(drawing: &mut Drawing, id: &str, middle: BoardPoint, side: f32) {
    medallion(drawing, PORTRAITS, id, middle, side);
}

pub(super) fn emblem(drawing: &mut Drawing, name: &str, middle: BoardPoint, side: f32) {
    medallion(drawing, EMBLEMS, name, middle, side);
}

/// The field has the colour of the emblem's ground, and the board's horns along its edges.
pub(super) fn banner(drawing: &mut Drawing, name: &str) {
    let field = Area::new(0.0, 0.0, drawing.width, drawing.height);
    if let Some((_, [Shape::Fill(_, Paint::Solid(ground)), ..])) =
        EMBLEMS.iter().find(|it| it.0 == name)
    {
        drawing.fill(
            Rounded {
                area: field,
                radius: 0.14 * field.height,
            },
            ground.lit_by(Color::opaque(0xD0D0D0)),
        );
    }
    let high = 0.16 * field.height;
    for y in [0.1 * field.height, 0.9 * field.height - high] {
        let lines = moved(&band(field.width - high, high), high / 2.0, y);
        drawing.stroke(
            Contour::Lines { lines },
            IVORY.with_alpha(0.4),
            0.016 * field.height,
        );
    }
    emblem(
        drawing,
        name,
        field.middle(),
        0.92 * field.height.min(field.width),
    );
}

/// Draws nothing for an unknown id.
fn medallion(drawing: &mut Drawing, table: Table, id: &str, middle: BoardPoint, side: f32) {
    let easel = Easel {
        corner: middle.moved(-side / 2.0, -side / 2.0),
        scale: side / SIDE,
    };
    if let Some((_, shapes)) = table.iter().find(|(name, _)| *name == id) {
        easel.draw(drawing, shapes);
    }
}

struct Easel {
    corner: BoardPoint,
    scale: f32,
}

impl Easel {
    fn draw(&self, drawing: &mut Drawing, shapes: &[Shape]) {
        for shape in shapes {
            match shape {
                Shape::Fill(lines, paint) => drawing.fill(self.contour(lines), self.ink(paint)),
                Shape::Stroke(lines, paint, width) => {
                    drawing.stroke(self.contour(lines), self.ink(paint), self.length(*width));
                }
                Shape::Clip(lines, shapes) => {
                    drawing.clip(self.contour(lines), |inside| self.draw(inside, shapes));
                }
            }
        }
    }

    fn length(&self, length: i16) -> f32 {
        f32::from(length) * self.scale
    }

    fn point(&self, &(x, y): &Spot) -> BoardPoint {
        self.corner.moved(self.length(x), self.length(y))
    }

    fn contour(&self, lines: Lines) -> Contour {
        let take_step = |spot: &mut Spot, step: &Spot| {
            *spot = (spot.0 + step.0, spot.1 + step.1);
            Some(self.point(spot))
        };
        let line = |steps: &&[Spot]| Polyline {
            points: steps.iter().scan((0, 0), take_step).collect(),
        };
        Contour::Lines {
            lines: lines.iter().map(line).collect(),
        }
    }

    fn ink(&self, paint: &Paint) -> Ink {
        match paint {
            Paint::Solid(color) => (*color).into(),
            Paint::Linear(start, end, stops) => linear(self.point(start), self.point(end), stops),
            Paint::Radial(middle, radius, stops) => {
                radial(self.point(middle), self.length(*radius), stops)
            }
        }
    }
}
