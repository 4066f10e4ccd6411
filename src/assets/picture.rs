//! Turns a PNG, JPEG or SVG file into a picture.

use crate::engine::{Vec2, vec2};
use crate::graphics::picture::{Bitmap, MAX_IMAGE_SIDE, Picture};
use crate::platform::svg::Svg;
use image::imageops::{self, FilterType};
use image::{DynamicImage, GenericImageView};
use std::io::Cursor;

/// Many phones draw nothing for a larger texture.
const MAX_TEXTURE_SIDE: u32 = 4096;

pub fn decode(name: &str, bytes: Vec<u8>) -> Result<Picture, String> {
    if name.to_lowercase().ends_with(".svg") { decode_svg(name, &bytes) } else { decode_image(&bytes) }
}

/// Checks that macroquad can make a texture from this file.
pub fn check_texture(bytes: &[u8]) -> Result<(), String> {
    let (width, height) = read_image(bytes)?.dimensions();
    if width.max(height) > MAX_TEXTURE_SIDE {
        return Err(format!(
            "it has {width}×{height} pixels, and a side may have at most {MAX_TEXTURE_SIDE}"
        ));
    }
    Ok(())
}

fn read_image(bytes: &[u8]) -> Result<DynamicImage, String> {
    image::load_from_memory(bytes).map_err(|error| format!("it is not a whole PNG or JPEG image ({error})"))
}

/// A phone stores a photo as its camera saw it, with an Exif note that says how to turn it.
fn turn_upright(image: DynamicImage, bytes: &[u8]) -> DynamicImage {
    let notes = exif::Reader::new().read_from_container(&mut Cursor::new(bytes)).ok();
    let note = notes.as_ref().and_then(|notes| notes.get_field(exif::Tag::Orientation, exif::In::PRIMARY));
    match note.and_then(|note| note.value.get_uint(0)) {
        Some(2) => image.fliph(),
        Some(3) => image.rotate180(),
        Some(4) => image.flipv(),
        Some(5) => image.rotate90().fliph(),
        Some(6) => image.rotate90(),
        Some(7) => image.rotate270().fliph(),
        Some(8) => image.rotate270(),
        _ => image,
    }
}

fn decode_image(bytes: &[u8]) -> Result<Picture, String> {
    let mut image = turn_upright(read_image(bytes)?, bytes).into_rgba8();
    // Premultiply first, or the hidden colour of clear pixels would leak into the edges when the image is scaled.
    for pixel in image.pixels_mut() {
        let alpha = u16::from(pixel[3]);
        for channel in &mut pixel.0[..3] {
            *channel = (u16::from(*channel) * alpha / 255) as u8;
        }
    }
    let size = vec2(image.width() as f32, image.height() as f32);
    if size.max_element() > MAX_IMAGE_SIDE as f32 {
        let [width, height] = pixel_size(size, Vec2::splat(MAX_IMAGE_SIDE as f32));
        image = imageops::thumbnail(&image, width, height);
    }
    Ok(centred(size, move |width, height| {
        imageops::resize(&image, width, height, FilterType::Triangle).into_raw()
    }))
}

fn decode_svg(name: &str, bytes: &[u8]) -> Result<Picture, String> {
    check_svg(&String::from_utf8_lossy(bytes))?;
    let svg = Svg::read(name, bytes)?;
    Ok(centred(svg.size(), move |width, height| svg.render(width, height)))
}

/// Refuses an SVG that the window and the page would draw differently.
fn check_svg(source: &str) -> Result<(), String> {
    if let Some(tag) = ["<text", "<image", "<foreignObject"].into_iter().find(|tag| source.contains(tag)) {
        return Err(format!(
            "it holds {tag}>, which is not supported. Convert that to paths, or export a PNG"
        ));
    }
    let root = source.split_once("<svg").and_then(|(_, rest)| rest.split('>').next()).unwrap_or_default();
    let has_size = root.contains("viewBox") || (root.contains("width") && root.contains("height"));
    if !has_size || !root.contains("http://www.w3.org/2000/svg") {
        return Err(r#"an SVG file needs a tag such as <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">"#.to_owned());
    }
    Ok(())
}

/// A picture with the shape of `size`. `render` gives its premultiplied pixels for any width and height.
fn centred(size: Vec2, render: impl Fn(u32, u32) -> Vec<u8> + Sync + 'static) -> Picture {
    Picture::add(move |density| {
        let [width, height] = pixel_size(size, density);
        Bitmap::with_border(-vec2(width as f32, height as f32) / 2.0, width as usize, &render(width, height))
    })
}

/// The width and height in pixels, when the longer side is one unit long.
fn pixel_size(size: Vec2, density: Vec2) -> [u32; 2] {
    (size / size.max_element() * density).round().max(Vec2::ONE).as_uvec2().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::picture::Cut;
    use image::{ImageFormat, Rgba, RgbaImage};

    /// Red on the left. The right half is clear, but its hidden colour is green.
    fn png(width: u32, height: u32) -> Vec<u8> {
        let colour = |x, _| Rgba(if x < width / 2 { [255, 0, 0, 255] } else { [0, 255, 0, 0] });
        let mut bytes = Cursor::new(Vec::new());
        RgbaImage::from_fn(width, height, colour).write_to(&mut bytes, ImageFormat::Png).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn an_image_of_any_size_is_one_unit_long_and_has_no_coloured_edge() {
        for (width, height, rows) in [(8, 4, 50), (1200, 120, 10), (5000, 1, 1)] {
            let picture = decode("a.png", png(width, height)).unwrap();
            let bitmap = picture.rasterise(Vec2::splat(100.0), Cut::Snug);
            assert_eq!((bitmap.width, bitmap.height), (102, rows + 2));
            assert!(bitmap.pixels.iter().all(|&[red, green, _, alpha]| red == alpha && green == 0));
            assert!(picture.covers(vec2(-0.25, 0.0)) && !picture.covers(vec2(0.25, 0.0)));
        }
    }

    #[test]
    fn a_photo_is_turned_as_its_note_says() {
        // The photo is tall, with orange above black. The note says to turn it clockwise.
        let photo = include_bytes!("../../examples/macroquad/assets/照片.jpg");
        let note =
            b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let picture = decode("a.jpg", [&photo[..2], note, &photo[2..]].concat()).unwrap();
        let Bitmap { width, height, pixels, .. } = picture.rasterise(Vec2::splat(20.0), Cut::Rectangle);
        assert_eq!((width, height), (22, 12));
        assert!(pixels[5 * width + 3][0] < 10 && pixels[5 * width + 18][0] > 245);
    }

    #[test]
    fn what_would_be_drawn_wrongly_is_refused() {
        assert!(check_texture(&png(4096, 1)).is_ok());
        assert!(check_texture(&png(4097, 1)).unwrap_err().contains("4097×1"));
        assert!(decode("a.png", png(8, 8)[..50].to_vec()).unwrap_err().contains("not a whole PNG"));
        assert!(decode("a.SVG", b"<svg><text>a</text></svg>".to_vec()).unwrap_err().contains("<text>"));
        let [no_namespace, no_size, cut_short] = [
            r#"<svg viewBox="0 0 1 1"/>"#,
            r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><g"#,
        ]
        .map(|source| decode("a.svg", source.into()).unwrap_err());
        assert!(no_namespace.contains("xmlns") && no_size.contains("viewBox"));
        assert!(cut_short.contains("not a whole SVG"));
    }
}
