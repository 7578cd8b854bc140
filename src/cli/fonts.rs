//! The system's fonts, for the letters that a picture's own font lacks.

use std::cell::LazyCell;

use fontdb::{Database, FaceInfo, Style};

use crate::picture::pixels::{FontFile, Typeface};

/// Simplified Chinese without serifs, on Windows, macOS and Linux. Other fonts may give a letter its Japanese form.
const PREFERRED: [&str; 5] =
    ["Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC", "WenQuanYi Zen Hei"];

/// The weight of the picture's own font.
const BOLD: u16 = 700;

pub(super) fn typeface() -> Typeface<'static> {
    let system = LazyCell::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    });
    Typeface::new(move |letter| {
        let mut faces: Vec<&FaceInfo> = system.faces().collect();
        faces.sort_by_key(|face| {
            let is_preferred = face.families.iter().any(|(family, _)| PREFERRED.contains(&family.as_str()));
            (!is_preferred, face.style != Style::Normal, face.weight.0.abs_diff(BOLD), &face.post_script_name)
        });
        let load =
            |bytes: &[u8], index| FontFile::has(bytes, index, letter).then(|| FontFile(bytes.to_vec().into(), index));
        faces.iter().find_map(|face| system.with_face_data(face.id, load).flatten())
    })
}
