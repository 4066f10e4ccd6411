//! Turns a PNG, JPEG or SVG file into a picture.

use crate::engine::{Vec2, vec2};
use crate::graphics::picture::{Bitmap, MAX_IMAGE_SIDE, Picture};
use crate::platform::svg::Svg;
use image::RgbaImage;
use image::imageops::{self, FilterType};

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

fn read_image(bytes: &[u8]) -> Result<RgbaImage, String> {
    match image::load_from_memory(bytes) {
        Ok(image) => Ok(image.into_rgba8()),
        Err(error) => Err(format!("it is not a whole PNG or JPEG image ({error})")),
    }
}

fn decode_image(bytes: &[u8]) -> Result<Picture, String> {
    let mut image = read_image(bytes)?;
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
    // The page would draw these elements, but the window would leave them out.
    let source = String::from_utf8_lossy(bytes);
    if let Some(tag) = ["<text", "<image", "<foreignObject"].into_iter().find(|tag| source.contains(tag)) {
        return Err(format!(
            "it holds {tag}>, which is not supported. Convert that to paths, or export a PNG"
        ));
    }
    let svg = Svg::read(name, bytes)?;
    Ok(centred(svg.size(), move |width, height| svg.render(width, height)))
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
