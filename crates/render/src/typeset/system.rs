//! The fonts that the system has installed. They are read only once a character needs one.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, ID, Stretch, Style, Weight};

use super::Font;

/// These come first, so that kanji get their Japanese forms, and match the built-in sans-serif.
const PREFERRED: [&str; 14] = [
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans",
    "Source Han Sans JP",
    "Hiragino Sans",
    "Hiragino Kaku Gothic ProN",
    "Yu Gothic",
    "Meiryo",
    "BIZ UDPGothic",
    "IPAexGothic",
    "IPAPGothic",
    "IPAGothic",
    "Noto Serif CJK JP",
    "IPAexMincho",
];

static INSTALLED: LazyLock<Mutex<Installed>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    Mutex::new(Installed { database, read: HashMap::new(), chosen: HashMap::new() })
});

struct Installed {
    database: Database,
    /// A font that cannot be embedded is `None`.
    read: HashMap<ID, Option<&'static Font>>,
    chosen: HashMap<(char, bool), Option<&'static Font>>,
}

/// The best font that has a character. The choice depends only on what is installed.
pub fn font_with(character: char, is_bold: bool) -> Option<&'static Font> {
    if character.is_control() {
        return None;
    }
    let mut installed = INSTALLED.lock().unwrap_or_else(PoisonError::into_inner);
    let Installed { database, read, chosen } = &mut *installed;
    *chosen.entry((character, is_bold)).or_insert_with(|| {
        let mut faces: Vec<_> = database.faces().filter(|face| !is_placeholder(face)).collect();
        faces.sort_by_cached_key(|&face| rank(face, is_bold));
        let has_it = |file: &[u8], index| {
            ttf_parser::Face::parse(file, index).is_ok_and(|it| it.glyph_index(character).is_some())
        };
        let load =
            |file: &[u8], index| Some(&*Box::leak(Font::new(file.into(), index).ok()?.into()));
        let ids = faces.into_iter().map(|face| face.id);
        ids.filter(|&id| database.with_face_data(id, has_it) == Some(true))
            .find_map(|id| *read.entry(id).or_insert_with(|| database.with_face_data(id, load)?))
    })
}

/// Such a font has a box for every character.
fn is_placeholder(face: &FaceInfo) -> bool {
    face.post_script_name.contains("LastResort")
}

fn rank(face: &FaceInfo, is_bold: bool) -> impl Ord {
    let is_its_family = |family: &&str| face.families.iter().any(|(name, _)| name == family);
    let family = PREFERRED.iter().position(is_its_family).unwrap_or(PREFERRED.len());
    let weight = if is_bold { Weight::BOLD } else { Weight::NORMAL };
    let is_unusual = face.style != Style::Normal || face.stretch != Stretch::Normal;
    (family, is_unusual, face.weight.0.abs_diff(weight.0), face.monospaced, &face.post_script_name)
}
