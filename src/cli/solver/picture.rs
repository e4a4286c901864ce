//! `solve --picture`: the route map as a file.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::pictures::{PictureError, RouteMap, route_map};
use crate::words::{Ladder, Ladders};

/// A file to write the route map to.
#[derive(Clone)]
pub struct PictureFile {
    path: PathBuf,
    format: Format,
}

#[derive(Clone, Copy)]
enum Format {
    Png,
    Svg,
}

impl PictureFile {
    /// The parser of `--picture`, which takes the format from the extension.
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(Self::new)
    }

    fn new(path: PathBuf) -> Result<Self, &'static str> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match extension.to_str() {
            Some("png") => Format::Png,
            Some("svg") => Format::Svg,
            _ => return Err("the file's name must end in .png or .svg"),
        };
        Ok(Self { path, format })
    }

    pub fn write(&self, ladders: &Ladders, friendliest: &Ladder) -> Result<(), String> {
        let failed = |cause: String| format!("cannot write {}: {cause}", self.path.display());
        let bytes = self.draw(ladders, friendliest).map_err(|cause| failed(cause.to_string()))?;
        std::fs::write(&self.path, bytes).map_err(|cause| failed(cause.to_string()))
    }

    fn draw(&self, ladders: &Ladders, friendliest: &Ladder) -> Result<Vec<u8>, PictureError> {
        let words = friendliest.words();
        let count = match ladders.count().to_string() {
            count if count == "1" => "1 shortest ladder".to_owned(),
            count if count.len() <= 12 => format!("{count} shortest ladders"),
            count => format!("At least 10^{} shortest ladders", count.len() - 1),
        };
        let drawing = route_map(&RouteMap {
            title: format!("{} → {}", words[0], words[words.len() - 1]),
            subtitle: format!("{count} · Par {} (words in between)", ladders.steps()),
            layers: ladders.layers(),
            friendliest: words,
            legend: "Friendliest ladder".to_owned(),
            thinned: "Thinned to fit: some words are left out".to_owned(),
        })?;
        match self.format {
            Format::Png => drawing.png(),
            Format::Svg => Ok(drawing.svg().into_bytes()),
        }
    }
}
