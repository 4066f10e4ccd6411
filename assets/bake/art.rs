//! Reads the SVG sheets. Each top-level group with an id is a picture, anchored at its own origin.

use crate::baked::{Gradient, Paint};
use crate::path::Baked;
use std::fs;
use usvg::{Color, Group, Node, Stop, Transform, Tree};

const GRID: u16 = 200;

pub fn read(folder: &str) -> Vec<(String, Baked)> {
    let mut files: Vec<_> = fs::read_dir(folder).expect(folder).flatten().map(|file| file.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "svg"));
    files.sort();
    let mut pictures = Vec::new();
    for file in files {
        let sheet = Tree::from_data(
            &fs::read(&file).expect("a readable sheet"),
            &Default::default(),
            &Default::default(),
        )
        .unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        for node in sheet.root().children() {
            if let Node::Group(group) = node
                && !group.id().is_empty()
            {
                let mut baked = Baked::new(GRID);
                collect(group, Transform::identity(), &mut baked);
                pictures.push((group.id().to_owned(), baked));
            }
        }
    }
    pictures
}

fn collect(group: &Group, transform: Transform, baked: &mut Baked) {
    assert!(!group.should_isolate(), "art takes no group opacity, clip, mask or filter ({})", group.id());
    for node in group.children() {
        match node {
            Node::Group(inner) => collect(inner, transform.pre_concat(inner.transform()), baked),
            Node::Path(drawn) => {
                let fill = drawn.fill().map(|fill| (drawn.data().clone(), fill.paint(), fill.opacity()));
                let stroke = drawn.stroke().and_then(|pen| {
                    Some((drawn.data().stroke(&pen.to_tiny_skia(), 1.0)?, pen.paint(), pen.opacity()))
                });
                for (outline, paint, opacity) in fill.into_iter().chain(stroke) {
                    let outline = outline.transform(transform).expect("a finite path");
                    baked.add(&outline, bake_paint(paint, opacity.get(), transform));
                }
            }
            _ => panic!("art takes only groups and paths ({})", group.id()),
        }
    }
}

fn bake_paint(paint: &usvg::Paint, opacity: f32, transform: Transform) -> Paint {
    let rgba = |colour: Color, alpha: f32| [colour.red, colour.green, colour.blue, (alpha * 255.0) as u8];
    let gradient = |stops: &[Stop], own: Transform, unit: Transform, radial| {
        let [first, last] = stops else { panic!("a gradient in the art takes exactly two stops") };
        let back = transform.pre_concat(own).pre_concat(unit).invert().expect("a gradient with an extent");
        Paint::Gradient(Gradient {
            radial,
            to_unit: [back.sx, back.ky, back.kx, back.sy, back.tx, back.ty],
            stops: [first, last]
                .map(|stop| (stop.offset().get(), rgba(stop.color(), stop.opacity().get() * opacity))),
        })
    };
    match paint {
        usvg::Paint::Color(colour) => Paint::Solid(rgba(*colour, opacity)),
        usvg::Paint::LinearGradient(line) => {
            let (dx, dy) = (line.x2() - line.x1(), line.y2() - line.y1());
            let unit = Transform::from_row(dx, dy, -dy, dx, line.x1(), line.y1());
            gradient(line.stops(), line.transform(), unit, false)
        }
        usvg::Paint::RadialGradient(round) => {
            let unit =
                Transform::from_row(round.r().get(), 0.0, 0.0, round.r().get(), round.cx(), round.cy());
            gradient(round.stops(), round.transform(), unit, true)
        }
        usvg::Paint::Pattern(_) => panic!("art takes no patterns"),
    }
}
