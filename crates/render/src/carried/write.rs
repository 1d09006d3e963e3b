//! Puts puzzles into a finished file, and seals it.

use super::{SEAL, SVG_ELEMENT, checksum};

/// Adds the puzzles and the seal as the last children of the root.
pub(crate) fn into_svg(mut svg: String, puzzles: &str) -> String {
    const END: &str = "</svg>\n";
    svg.truncate(svg.len() - END.len());
    svg += SVG_ELEMENT;
    for letter in puzzles.chars() {
        match letter {
            // These occur only in JSON's strings, whose own escapes keep them from XML.
            '<' | '>' | '&' | '\u{fffe}' | '\u{ffff}' => {
                svg += &format!("\\u{:04x}", letter as u32)
            }
            _ => svg.push(letter),
        }
    }
    svg += "</metadata>\n<!-- ";
    svg += SEAL;
    let after = format!(" -->\n{END}");
    let sum = checksum(svg.as_bytes(), after.as_bytes());
    svg + &sum + &after
}

/// Adds the puzzles and the seal as the last chunks before `IEND`.
#[cfg(feature = "png")]
pub(crate) fn into_png(mut png: Vec<u8>, puzzles: &str) -> Vec<u8> {
    const END_CHUNK: usize = 12;
    /// Compressed, with deflate, in no language, and with no translated keyword.
    const TEXT_FLAGS: &[u8] = &[1, 0, 0, 0];
    const SEAL_KEYWORD: &[u8] = b"takegaki seal\0";
    let start = |png: &mut Vec<u8>, parts: &[&[u8]], more: usize| {
        let kind_and_data = parts.concat();
        png.extend(((kind_and_data.len() + more - 4) as u32).to_be_bytes());
        png.extend(&kind_and_data);
        png.len() - kind_and_data.len()
    };
    let finish = |png: &mut Vec<u8>, start: usize| {
        let crc = crc32fast::hash(&png[start..]);
        png.extend(crc.to_be_bytes());
    };
    let end = png.split_off(png.len() - END_CHUNK);
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(puzzles.as_bytes(), 3);
    let text = start(&mut png, &[b"iTXt", super::PNG_KEYWORD.as_bytes(), TEXT_FLAGS, &packed], 0);
    finish(&mut png, text);
    let seal = start(&mut png, &[b"tEXt", SEAL_KEYWORD, SEAL.as_bytes()], super::SEAL_DIGITS);
    let sum = checksum(&png, &end);
    png.extend(sum.bytes());
    finish(&mut png, seal);
    png.extend(end);
    png
}

/// Finishes a PDF, with the puzzles attached if there are any. The seal is a comment after the
/// cross-reference table, where it moves no object.
#[cfg(feature = "pdf")]
pub(crate) fn into_pdf(
    mut document: krilla::Document,
    puzzles: &str,
) -> Result<Vec<u8>, crate::RenderError> {
    use krilla::embed::{AssociationKind, EmbeddedFile};

    if puzzles.is_empty() {
        return crate::scene::pdf::finish(document);
    }
    document.embed_file(EmbeddedFile {
        path: "puzzles.jsonl".into(),
        mime_type: None,
        description: None,
        association_kind: AssociationKind::Data,
        data: puzzles.as_bytes().to_vec().into(),
        modification_date: None,
        compress: Some(true),
        location: None,
    });
    let mut pdf = crate::scene::pdf::finish(document)?;
    let end = memchr::memmem::rfind(&pdf, b"startxref").expect("a PDF ends with this");
    let after = [b"\n", &pdf.split_off(end)[..]].concat();
    pdf.extend(format!("%{SEAL}").bytes());
    let sum = checksum(&pdf, &after);
    pdf.extend(sum.bytes().chain(after));
    Ok(pdf)
}
