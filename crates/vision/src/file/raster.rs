//! PNG, JPEG and WebP.

use std::io::{Cursor, ErrorKind};

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Pixel, RgbImage, RgbaImage,
    imageops,
};

use super::{FileError, guarded, require_size};

/// The longest side of a preview.
const PREVIEW_SIDE: u32 = 2000;
const PREVIEW_QUALITY: u8 = 85;
/// Ink that is lighter than this would not show on white.
const LIGHT_INK: u64 = 170;
const DARK_BACKGROUND: u8 = 32;

/// The pixels of a PNG, JPEG or WebP file, turned as its EXIF data says. What is transparent gets
/// a background on which the rest shows.
///
/// # Errors
/// If it is damaged, or has over [`MAX_PIXELS`](super::MAX_PIXELS). That is known from its header.
pub fn decode(file: &[u8]) -> Result<RgbImage, FileError> {
    let format = image::guess_format(file)?;
    let mut decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    require_size(width, height)?;
    // The decoder would paint the missing part grey, and boards there would go unnoticed.
    if format == ImageFormat::Jpeg && !has_jpeg_end(file) {
        return Err(FileError::ends_early());
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let picture = guarded(|| DynamicImage::from_decoder(decoder))??;
    let picture = match picture.has_alpha() {
        true => flatten(picture.into_rgba8()),
        false => picture.into_rgb8(),
    };
    Ok(turn(picture, orientation))
}

/// A JPEG file of a picture, small enough to send to a page.
pub fn preview(picture: &RgbImage) -> Vec<u8> {
    let factor = picture.width().max(picture.height()).div_ceil(PREVIEW_SIDE);
    let [width, height] = [picture.width(), picture.height()].map(|side| side.div_ceil(factor));
    let smaller = (factor > 1).then(|| imageops::thumbnail(picture, width, height));
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, PREVIEW_QUALITY)
        .encode_image(smaller.as_ref().unwrap_or(picture))
        .expect("JPEG holds a picture of this size");
    file
}

/// Whether an end marker follows the first scan. Segments before it may hold a whole thumbnail.
fn has_jpeg_end(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = file.get(2..).unwrap_or_default();
    loop {
        rest = match *rest {
            [0xff, START_OF_SCAN, ..] => return rest.windows(2).any(|pair| pair == [0xff, 0xd9]),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ..] => &rest[1..],
            [] => return false,
        };
    }
}

/// `DynamicImage` can do this too, but would be compiled for each of its ten kinds of pixel.
fn turn(mut picture: RgbImage, orientation: Orientation) -> RgbImage {
    use Orientation::*;
    match orientation {
        Rotate90 | Rotate90FlipH => picture = imageops::rotate90(&picture),
        Rotate270 | Rotate270FlipH => picture = imageops::rotate270(&picture),
        Rotate180 | FlipVertical => imageops::rotate180_in_place(&mut picture),
        NoTransforms | FlipHorizontal => {}
    }
    if matches!(orientation, FlipHorizontal | FlipVertical | Rotate90FlipH | Rotate270FlipH) {
        imageops::flip_horizontal_in_place(&mut picture);
    }
    picture
}

/// Puts a picture on white, or on a dark grey if what borders its transparent parts is light.
fn flatten(picture: RgbaImage) -> RgbImage {
    let (mut lightness, mut count) = (0, 0);
    for (left, right) in picture.pixels().zip(picture.pixels().skip(1)) {
        if left[3] < 128 && right[3] >= 128 {
            (lightness, count) = (lightness + u64::from(right.to_luma()[0]), count + 1);
        }
    }
    let background = if lightness > LIGHT_INK * count { DARK_BACKGROUND } else { u8::MAX };
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture[(x, y)].0.map(u32::from);
        let behind = u32::from(background) * (255 - alpha);
        [red, green, blue].map(|level| ((level * alpha + behind + 127) / 255) as u8).into()
    })
}

impl From<ImageError> for FileError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
                Self::ends_early()
            }
            ImageError::Unsupported(error) => Self::Unsupported(error.to_string()),
            other => {
                Self::Damaged(other.to_string().split_whitespace().collect::<Vec<_>>().join(" "))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use image::{Rgb, Rgba};

    use super::*;

    #[test]
    fn every_orientation_is_turned_as_the_library_turns_it() {
        let picture = RgbImage::from_fn(3, 2, |x, y| Rgb([x as u8, y as u8, 0]));
        for orientation in (1..=8).filter_map(Orientation::from_exif) {
            let mut expected = DynamicImage::from(picture.clone());
            expected.apply_orientation(orientation);
            assert_eq!(turn(picture.clone(), orientation), expected.into_rgb8(), "{orientation:?}");
        }
    }

    #[test]
    fn ink_on_a_transparent_ground_stays_visible() {
        for (ink, ground) in [(0, 255), (128, 255), (255, DARK_BACKGROUND)] {
            let picture =
                RgbaImage::from_fn(3, 1, |x, _| Rgba([ink, ink, ink, 255 * (x % 2) as u8]));
            let levels: Vec<_> = flatten(picture).pixels().map(|pixel| pixel[0]).collect();
            assert_eq!(levels, [ground, ink, ground]);
        }
    }

    #[test]
    fn grey_deep_and_transparent_files_give_the_same_pixels() {
        let picture = RgbImage::from_fn(4, 4, |x, y| Rgb([(x * y * 20) as u8; 3]));
        let whole = DynamicImage::from(picture.clone());
        for (format, other) in [
            (ImageFormat::Png, DynamicImage::from(whole.to_luma8())),
            (ImageFormat::Png, whole.to_rgba16().into()),
            (ImageFormat::WebP, whole.to_rgba8().into()),
        ] {
            let mut file = Cursor::new(Vec::new());
            other.write_to(&mut file, format).unwrap();
            assert_eq!(decode(file.get_ref()).unwrap(), picture, "{format:?}");
        }
    }

    #[test]
    fn a_jpeg_that_is_cut_short_anywhere_is_refused() {
        let file = preview(&RgbImage::from_fn(16, 16, |x, y| Rgb([(x * y) as u8, 0, 0])));
        // As a thumbnail in the EXIF data has, this comment has an end marker.
        let file = [&file[..2], b"\xff\xfe\x00\x06\xff\xda\xff\xd9", &file[2..]].concat();
        assert_eq!(decode(&file).unwrap().dimensions(), (16, 16));
        assert!((0..file.len()).all(|length| decode(&file[..length]).is_err()));
    }
}
