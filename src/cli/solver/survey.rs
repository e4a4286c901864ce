//! `ladderbot graph`.

use std::io::Write;

use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

use super::lists::{ListChoice, word_length};
use super::{Failure, Status};
use crate::words::{Figures, Graph, MAX_LETTERS, Word};

const HEADING: &str = "Length    Words      Edges  Components  Isolated  Largest  Longest  Between";

/// How many of the farthest pairs a row of the table names.
const PAIRS_SHOWN: usize = 6;

#[derive(clap::Args)]
pub struct Survey {
    /// Only words of this length
    #[arg(long, value_name = "N", value_parser = word_length())]
    length: Option<usize>,
    /// Print one JSON object a length
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    list: ListChoice,
}

impl Survey {
    pub fn run(&self, out: &mut dyn Write) -> Result<Status, Failure> {
        let lengths = self.length.map_or(1..=MAX_LETTERS, |length| length..=length);
        let mut graphs = self.list.open(lengths.clone())?;
        let mut heading = Some(HEADING);
        for length in lengths {
            let graph = graphs.get(length)?;
            if graph.word_count() == 0 && self.length.is_none() {
                continue;
            }
            let figures = measure(&graph);
            if self.json {
                serde_json::to_writer(&mut *out, &JsonFigures::from(&figures))?;
                writeln!(out)?;
            } else {
                if let Some(heading) = heading.take() {
                    writeln!(out, "{heading}")?;
                }
                writeln!(out, "{}", row(&figures).trim_end())?;
            }
            out.flush()?;
        }
        Ok(Status::Yes)
    }
}

/// The bar draws itself on standard error, and only if that is a terminal.
fn measure(graph: &Graph) -> Figures {
    let bar = ProgressBar::new(graph.word_count() as u64).with_finish(ProgressFinish::AndClear);
    graph.figures(|settled| bar.inc(settled as u64))
}

fn row(figures: &Figures) -> String {
    let Figures { length, words, edges, components, isolated, largest, .. } = figures;
    let longest = figures.longest_steps.map_or("-".to_owned(), |steps| steps.to_string());
    let shown = figures.longest_pairs.iter().take(PAIRS_SHOWN);
    let shown: Vec<String> = shown.map(|(from, to)| format!("{from} → {to}")).collect();
    let mut pairs = shown.join(", ");
    if let more @ 1.. = figures.longest_pair_count - shown.len() as u64 {
        pairs += &format!(" and {more} more");
    }
    format!(
        "{length:>6} {words:>8} {edges:>10} {components:>11} {isolated:>9} {largest:>8} \
         {longest:>8}  {pairs}"
    )
}

#[derive(Serialize)]
struct JsonFigures {
    length: usize,
    words: usize,
    edges: usize,
    components: usize,
    isolated: usize,
    largest: usize,
    longest_steps: Option<usize>,
    longest_pairs: Vec<[String; 2]>,
    /// How many pairs there are beyond those listed, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    longest_pairs_omitted: Option<u64>,
}

impl From<&Figures> for JsonFigures {
    fn from(figures: &Figures) -> Self {
        let capitals = |(from, to): &(Word, Word)| [from.to_string(), to.to_string()];
        let omitted = figures.longest_pair_count - figures.longest_pairs.len() as u64;
        Self {
            length: figures.length,
            words: figures.words,
            edges: figures.edges,
            components: figures.components,
            isolated: figures.isolated,
            largest: figures.largest,
            longest_steps: figures.longest_steps,
            longest_pairs: figures.longest_pairs.iter().map(capitals).collect(),
            longest_pairs_omitted: (omitted > 0).then_some(omitted),
        }
    }
}
