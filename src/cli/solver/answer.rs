//! Printing the answer for one pair.

use std::io::Write;

use serde::{Serialize, Serializer};

use super::lists::unlisted;
use super::picture::PictureFile;
use super::{Failure, Status, report};
use crate::game::plain_form;
use crate::words::{Graph, Ladder, Ladders, Word};

/// Which ladders to print, and how.
#[derive(clap::Args)]
pub struct Style {
    /// Keep to common words
    #[arg(long)]
    pub common: bool,
    /// List every shortest ladder, a line each, in alphabetical order
    #[arg(long)]
    all: bool,
    /// Stop listing after N ladders
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<usize>,
    /// Print one JSON object a pair
    #[arg(long)]
    json: bool,
    /// Draw every shortest ladder of one pair, as a .png or .svg file
    #[arg(long, value_name = "FILE", conflicts_with = "pairs", value_parser = PictureFile::parser())]
    pub picture: Option<PictureFile>,
}

/// Prints answers one after another, and keeps the worst status.
pub struct Answers<'a> {
    style: &'a Style,
    pub out: &'a mut dyn Write,
    pub status: Status,
    started: bool,
}

impl<'a> Answers<'a> {
    pub fn new(style: &'a Style, out: &'a mut dyn Write) -> Self {
        Self { style, out, status: Status::Yes, started: false }
    }

    pub fn print(&mut self, graph: &Graph, from: &Word, to: &Word) -> Result<(), Failure> {
        for note in [from, to].into_iter().filter_map(|end| unlisted(graph, end)) {
            self.remark("note", &note)?;
        }
        let Style { common, all, .. } = *self.style;
        let needs_all = all || self.style.picture.is_some();
        let (ladder, ladders) = if common {
            let ladders = needs_all.then(|| graph.all_common_ladders(from, to));
            (graph.common_ladder(from, to), ladders.flatten())
        } else {
            let ladders = needs_all.then(|| graph.all_ladders(from, to));
            (graph.ladder(from, to), ladders.flatten())
        };
        if ladder.is_none() {
            self.status = self.status.max(Status::No);
        }
        if let Some(picture) = &self.style.picture {
            match ladders.as_ref().zip(ladder.as_ref()) {
                Some((ladders, friendliest)) => picture.write(ladders, friendliest)?,
                None => self.remark("note", "there is no ladder, so no picture was written")?,
            }
        }
        let ladders = ladders.filter(|_| all);
        let listing =
            Listing { ladders: ladders.as_ref(), limit: self.style.limit.unwrap_or(usize::MAX) };
        if self.style.json {
            return self.print_json(from, to, ladder.as_ref(), all.then_some(listing));
        }
        if std::mem::replace(&mut self.started, true) {
            writeln!(self.out)?;
        }
        let Some(ladders) = &ladders else {
            return Ok(writeln!(self.out, "{}", plain_form(from, to, ladder.as_ref()))?);
        };
        for ladder in listing.iter() {
            writeln!(self.out, "{}", capitals(&ladder).join(" "))?;
        }
        writeln!(self.out, "{}", ladders.steps())?;
        if let Some(limit) = self.style.limit
            && *ladders.count() > limit.into()
        {
            self.remark("note", &format!("listed {limit} of {}", ladders.count()))?;
        }
        Ok(())
    }

    /// Writes to standard error, after the answers so far.
    pub fn remark(&mut self, kind: &str, message: &str) -> Result<(), Failure> {
        self.out.flush()?;
        report(kind, message);
        Ok(())
    }

    fn print_json(
        &mut self,
        from: &Word,
        to: &Word,
        ladder: Option<&Ladder>,
        listing: Option<Listing>,
    ) -> Result<(), Failure> {
        let count = |listing: &Listing| {
            let count = listing.ladders.map(Ladders::count);
            count.map_or_else(|| "0".to_owned(), ToString::to_string)
        };
        let answer = JsonAnswer {
            from: from.to_string(),
            to: to.to_string(),
            ladder: ladder.map(capitals),
            steps: ladder.map(Ladder::steps),
            count: listing.as_ref().map(count),
            ladders: listing,
        };
        serde_json::to_writer(&mut self.out, &answer)?;
        Ok(writeln!(self.out)?)
    }
}

#[derive(Serialize)]
struct JsonAnswer<'a> {
    from: String,
    to: String,
    ladder: Option<Vec<String>>,
    steps: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ladders: Option<Listing<'a>>,
}

/// The ladders to list, made one at a time as they are written.
struct Listing<'a> {
    ladders: Option<&'a Ladders>,
    limit: usize,
}

impl Listing<'_> {
    fn iter(&self) -> impl Iterator<Item = Ladder> {
        let ladders = self.ladders.into_iter().flat_map(Ladders::iter);
        ladders.take(self.limit)
    }
}

impl Serialize for Listing<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|ladder| capitals(&ladder)))
    }
}

fn capitals(ladder: &Ladder) -> Vec<String> {
    ladder.words().iter().map(Word::to_string).collect()
}
