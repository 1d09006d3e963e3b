//! A picture at full, half, quarter and smaller sizes.

use std::borrow::Cow;

use image::RgbImage;

use crate::geometry::Point;

/// A smaller level than this cannot show a board of four cells to the finder.
const SMALLEST_SIDE: u32 = 48;
/// The networks were trained with this gray beyond a picture's edge.
const BEYOND_PICTURE: [f32; 3] = [128.0; 3];

pub(crate) struct Pyramid<'a> {
    /// The picture itself comes first.
    pub levels: Vec<Cow<'a, RgbImage>>,
}

impl<'a> Pyramid<'a> {
    pub fn new(picture: &'a RgbImage) -> Self {
        let mut levels = vec![Cow::Borrowed(picture)];
        while let Some(last) =
            levels.last().filter(|l| l.width().min(l.height()) >= 2 * SMALLEST_SIDE)
        {
            levels.push(Cow::Owned(halved(last)));
        }
        Self { levels }
    }

    pub fn contains(&self, place: Point) -> bool {
        is_within(&self.levels[0], place)
    }
}

pub(crate) fn is_within(image: &RgbImage, place: Point) -> bool {
    let (width, height) = image.dimensions();
    (0.0..=width as f32).contains(&place.x) && (0.0..=height as f32).contains(&place.y)
}

fn halved(image: &RgbImage) -> RgbImage {
    let (mut half, length) =
        (RgbImage::new(image.width() / 2, image.height() / 2), image.width() as usize * 3);
    let half_length = half.width() as usize * 3;
    for (out, rows) in half.chunks_exact_mut(half_length).zip(image.chunks_exact(2 * length)) {
        let (upper, lower) = rows.split_at(length);
        let squares = upper.as_chunks::<6>().0.iter().zip(lower.as_chunks::<6>().0);
        for (out, (a, b)) in out.as_chunks_mut::<3>().0.iter_mut().zip(squares) {
            *out = std::array::from_fn(|c| {
                (([a[c], a[c + 3], b[c], b[c + 3]].map(u16::from).iter().sum::<u16>() + 2) / 4)
                    as u8
            });
        }
    }
    half
}

/// The colour at a place, between the four nearest pixels. A pixel's centre is at a half.
#[inline]
pub(crate) fn colour_at(image: &RgbImage, place: Point) -> [f32; 3] {
    let (width, height) = (image.width() as usize, image.height() as usize);
    if !((0.0..width as f32).contains(&place.x) && (0.0..height as f32).contains(&place.y)) {
        return BEYOND_PICTURE;
    }
    let (x, y) = ((place.x - 0.5).max(0.0), (place.y - 0.5).max(0.0));
    let (left, top) = (x as u32, y as u32);
    let (across, down) = (x - left as f32, y - top as f32);
    let (left, top) = (left as usize, top as usize);
    let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
    let pixels = image.as_raw().as_chunks::<3>().0;
    let between = |a: [f32; 3], b: [f32; 3], share: f32| {
        std::array::from_fn(|c| a[c] + (b[c] - a[c]) * share)
    };
    let pixel = |x: usize, y: usize| pixels[y * width + x].map(f32::from);
    let row = |y: usize| between(pixel(left, y), pixel(right, y), across);
    between(row(top), row(bottom), down)
}
