//! The reply to `tilings`.

use serde::Serialize;
use takegaki_slitherlink::Tiling;

/// One tiling of the catalogue.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TilingReply {
    /// What `--tiling` takes.
    pub name: &'static str,
    /// What it looks like.
    pub description: String,
    /// As `--size` takes it: `WxH`.
    pub default_size: String,
    /// What `--tiling` takes for a board that is a hexagon, if the tiling has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hexagon: Option<&'static str>,
}

impl From<Tiling> for TilingReply {
    fn from(tiling: Tiling) -> Self {
        let (width, height) = tiling.default_size();
        let default_size = format!("{width}x{height}");
        let hexagon = tiling.as_hexagon().map(Tiling::name);
        Self { name: tiling.name(), description: tiling.description(), default_size, hexagon }
    }
}
