//! Text as outlines of the embedded font, so that a picture looks the same everywhere.

use std::sync::LazyLock;

use harfrust::{Buffer, ShapeOptions, ShaperFont};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{Font, FontRef, GlyphId, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

/// Inter's design grid, and the height of its capitals as a share of the type size.
const UNITS_PER_EM: f32 = 2816.0;
const CAP_HEIGHT: f32 = 2048.0 / UNITS_PER_EM;

/// No line of a picture has room for more characters.
const MAX_CHARS: usize = 160;

/// Text shrinks to this share of its size before it is cut short.
const MIN_SHRINK: f32 = 0.7;

static MEDIUM: LazyLock<Face> =
    LazyLock::new(|| Face::new(include_bytes!("../../assets/fonts/Inter-Medium.otf")));
static BOLD: LazyLock<Face> =
    LazyLock::new(|| Face::new(include_bytes!("../../assets/fonts/Inter-Bold.otf")));

struct Face {
    shaping: Font,
    tables: FontRef<'static>,
}

impl Face {
    fn new(file: &'static [u8]) -> Self {
        Self {
            shaping: Font::new(file, 0).expect("the embedded font is valid"),
            tables: FontRef::new(file).expect("the embedded font is valid"),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Weight {
    Medium,
    Bold,
}

impl Weight {
    fn face(self) -> &'static Face {
        match self {
            Self::Medium => &MEDIUM,
            Self::Bold => &BOLD,
        }
    }
}

/// Whether the font has every character of `text`.
pub(super) fn can_draw(text: &str) -> bool {
    let charmap = BOLD.tables.charmap();
    text.chars().all(|c| charmap.map(c).is_some())
}

/// One line of text, shaped and measured.
pub(super) struct Text {
    content: String,
    weight: Weight,
    size: f32,
    /// Each glyph with its offset, and the whole width, in the font's units.
    glyphs: Vec<(GlyphId, f32, f32)>,
    advance: f32,
}

impl Text {
    /// Characters that the font lacks are left out.
    pub(super) fn new(text: &str, weight: Weight, size: f32) -> Self {
        let face = weight.face();
        let charmap = face.tables.charmap();
        let spaced = text.nfc().map(|c| if c.is_whitespace() { ' ' } else { c });
        let drawable: String =
            spaced.filter(|&c| charmap.map(c).is_some()).take(MAX_CHARS).collect();
        let content = drawable.split_whitespace().collect::<Vec<_>>().join(" ");

        let mut buffer = Buffer::new();
        buffer.push_str(&content);
        buffer.guess_segment_properties();
        let (mut glyphs, mut advance) = (Vec::new(), 0.0);
        if harfrust::shape(&ShaperFont::new(&face.shaping), &mut buffer, ShapeOptions::new())
            .is_ok()
        {
            for (glyph, at) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
                glyphs.push((
                    glyph.glyph_id.into(),
                    advance + at.x_offset as f32,
                    at.y_offset as f32,
                ));
                advance += at.x_advance as f32;
            }
        }
        Self { content, weight, size, glyphs, advance }
    }

    /// Makes the text no wider than `width`: smaller first, then cut with an ellipsis.
    pub(super) fn fit(mut self, width: f32) -> Self {
        let mut kept: Vec<char> = self.content.chars().collect();
        while self.width() * MIN_SHRINK > width && !kept.is_empty() {
            let share = width / (self.width() * MIN_SHRINK);
            kept.truncate(((kept.len() as f32 * share) as usize).min(kept.len() - 1));
            self = Self::new(&format!("{}…", String::from_iter(&kept)), self.weight, self.size);
        }
        self.shrink(width)
    }

    /// Makes the text no wider than `width` without cutting it, as numbers and words require.
    pub(super) fn shrink(mut self, width: f32) -> Self {
        self.size *= (width / self.width()).min(1.0);
        self
    }

    pub(super) fn content(&self) -> &str {
        &self.content
    }

    pub(super) fn width(&self) -> f32 {
        self.advance * self.size / UNITS_PER_EM
    }

    /// SVG path data for the text, starting at `left` with its capitals centred on `middle`.
    pub(super) fn outline(&self, left: f32, middle: f32) -> String {
        let scale = self.size / UNITS_PER_EM;
        let baseline = middle + self.size * CAP_HEIGHT / 2.0;
        let outlines = self.weight.face().tables.outline_glyphs();
        let mut pen = Pen { path: String::new(), origin: (0.0, 0.0), scale };
        for &(id, x, y) in &self.glyphs {
            pen.origin = (left + x * scale, baseline - y * scale);
            if let Some(glyph) = outlines.get(id) {
                // Only a damaged font fails here, and a test draws this one's letters.
                let _ = glyph.draw((Size::unscaled(), LocationRef::default()), &mut pen);
            }
        }
        pen.path
    }
}

/// Writes outlines as SVG path data, whose y axis points down.
struct Pen {
    path: String,
    origin: (f32, f32),
    scale: f32,
}

impl Pen {
    fn command(&mut self, name: char, points: &[(f32, f32)]) {
        self.path.push(name);
        for (x, y) in points {
            let (x, y) = (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale);
            self.path += &format!("{x:.2} {y:.2} ");
        }
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.command('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.command('L', &[(x, y)]);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.command('Q', &[(cx, cy), (x, y)]);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.command('C', &[(cx0, cy0), (cx1, cy1), (x, y)]);
    }

    fn close(&mut self) {
        self.command('Z', &[]);
    }
}
