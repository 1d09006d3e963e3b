//! The user's picture for the front of a cover.

use std::io::Cursor;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use krilla::geom::{Size, Transform};
use krilla::image::{BitsPerComponent, CustomImage, Image, ImageColorspace};

use super::colours::mix;
use crate::RenderError;
use crate::book::board::fitting_scale;
use crate::book::canvas::Canvas;
use crate::book::measures::Rect;
use crate::book::paper::INCH;
use crate::palette::Colour;
use crate::scene::vec2;

/// A photograph or a drawing.
#[derive(Clone, Debug)]
pub struct Picture(RgbaImage);

impl Picture {
    /// An A4 page at 600 dots to the inch has 35 million.
    pub const MAX_PIXELS: u64 = 60_000_000;

    /// Reads a PNG, JPEG or WebP file, and turns it as its camera was held.
    ///
    /// # Errors
    ///
    /// If it is none of those, is damaged, or has too many pixels.
    pub fn new(file: &[u8]) -> Result<Self, RenderError> {
        let unknown = |_| RenderError("it is not a whole PNG, JPEG or WebP picture".into());
        let reader = ImageReader::new(Cursor::new(file)).with_guessed_format();
        let mut decoder = reader.expect("memory can be read").into_decoder().map_err(unknown)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > Self::MAX_PIXELS {
            let most = Self::MAX_PIXELS / 1_000_000;
            return Err(RenderError(format!("it has over {most} megapixels")));
        }
        let orientation = decoder.orientation().map_err(unknown)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(unknown)?;
        image.apply_orientation(orientation);
        Ok(Self(image.into_rgba8()))
    }

    /// Whether the background shows through it, as through a logo.
    fn is_cut_out(&self) -> bool {
        self.0.pixels().any(|pixel| pixel[3] < 128)
    }

    /// Draws it cropped to fill a box or, if it is cut out, whole. Returns its dots to the inch.
    pub(super) fn draw(&self, canvas: &mut Canvas, room: Rect, behind: Colour) -> f32 {
        let size = vec2(self.0.width() as f32, self.0.height() as f32);
        let (room, shown) = match self.is_cut_out() {
            true => (room.centred(size * fitting_scale(size, room.size)), size),
            false => (room, room.size * fitting_scale(room.size, size)),
        };
        let [width, height] = [shown.x, shown.y].map(|side| (side.round() as u32).max(1));
        let (left, top) = ((self.0.width() - width) / 2, (self.0.height() - height) / 2);
        let mut bytes = Vec::with_capacity(3 * width as usize * height as usize);
        for row in self.0.rows().skip(top as usize).take(height as usize) {
            for pixel in row.skip(left as usize).take(width as usize) {
                let own = Colour(pixel[0], pixel[1], pixel[2]);
                let Colour(red, green, blue) = mix(behind, own, f32::from(pixel[3]) / 255.0);
                bytes.extend([red, green, blue]);
            }
        }
        let image = Image::from_custom(Opaque(bytes.into(), (width, height)), false);
        canvas.surface.push_transform(&Transform::from_translate(room.corner.x, room.corner.y));
        if let Some((image, size)) = image.ok().zip(Size::from_wh(room.size.x, room.size.y)) {
            canvas.surface.draw_image(image, size);
        }
        canvas.surface.pop();
        shown.x / room.size.x * INCH
    }
}

/// Pixels in RGB, with their width and height.
#[derive(Clone, Hash)]
struct Opaque(Arc<Vec<u8>>, (u32, u32));

impl CustomImage for Opaque {
    fn color_channel(&self) -> &[u8] {
        &self.0
    }
    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }
    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }
    fn size(&self) -> (u32, u32) {
        self.1
    }
    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }
    fn color_space(&self) -> ImageColorspace {
        ImageColorspace::Rgb
    }
}
