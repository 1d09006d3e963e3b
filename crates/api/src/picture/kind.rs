//! Tells pictures from text, by their first bytes.

/// A file that is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// PNG, JPEG or WebP.
    Raster,
    Pdf,
    /// It is read only if it carries its puzzle.
    Svg,
    /// A kind that is not read, by its name.
    Other(&'static str),
}

impl Kind {
    /// The kind of the file that starts with these bytes.
    pub fn of(head: &[u8]) -> Option<Self> {
        let has = |at: usize, word: &[u8]| head.get(at..).is_some_and(|it| it.starts_with(word));
        Some(match head {
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => Self::Raster,
            _ if has(0, b"RIFF") && has(8, b"WEBP") => Self::Raster,
            _ if has(0, b"%PDF-") => Self::Pdf,
            [b'<', ..] if is_svg(head) => Self::Svg,
            [0, 0, _, _, b'f', b't', b'y', b'p', brand @ ..] => match brand {
                [b'a', b'v', b'i', ..] => Self::Other("AVIF"),
                [b'h', b'e', ..] | [b'm', b'i' | b's', b'f', ..] => Self::Other("HEIC"),
                _ => Self::Other("video"),
            },
            _ if has(0, b"GIF87a") || has(0, b"GIF89a") => Self::Other("GIF"),
            _ if has(0, b"II*\0") || has(0, b"MM\0*") => Self::Other("TIFF or camera raw"),
            _ if has(0, b"BM") && has(6, &[0; 4]) => Self::Other("BMP"),
            _ if has(0, b"\xff\x0a") || has(0, b"\0\0\0\x0cJXL ") => Self::Other("JPEG XL"),
            _ if has(0, b"\0\0\0\x0cjP  ") => Self::Other("JPEG 2000"),
            _ if has(0, b"8BPS\0") => Self::Other("Photoshop"),
            _ if has(0, b"AT&TFORM") => Self::Other("DjVu"),
            _ if has(0, b"%!PS") => Self::Other("PostScript"),
            _ => return None,
        })
    }
}

/// Whether the first element of an XML file is `svg`.
fn is_svg(head: &[u8]) -> bool {
    let mut tags = head.split(|&byte| byte == b'<').skip(1);
    let root = tags.find(|tag| tag.first().is_some_and(u8::is_ascii_alphabetic));
    root.is_some_and(|tag| tag.starts_with(b"svg"))
}
