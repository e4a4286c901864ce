//! Holds the source to its layers: `cli -> {discord, terminal, web} -> scheduler -> … -> words`.

use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A layer may use those in later rows.
const LAYERS: &[&[&str]] = &[
    &["harness"],
    &["cli"],
    &["discord", "terminal", "web"],
    &["scheduler"],
    &["chat"],
    &["text", "pictures"],
    &["app"],
    &["store"],
    &["model"],
    &["game"],
    &["words"],
];

/// Crates that one layer keeps to itself.
const OWNERS: &[(&str, &str)] =
    &[("serenity", "discord"), ("sqlx", "store"), ("rusqlite", "store")];

const PURE: &[&str] = &["words", "game"];

/// Runtimes, files, clocks and ambient randomness.
const IMPURE: &[&str] = &[
    "tokio",
    "tokio_util",
    "reqwest",
    "std::env",
    "std::fs",
    "std::net",
    "std::process",
    "Instant",
    "SystemTime",
    "Timestamp::now",
    "ZonedDateTime::now",
    "TimeZone::system",
    "rand::rng",
    "rand::random",
];

type Names = Vec<String>;

/// What one file names outside `#[cfg(test)]`.
#[derive(Default)]
struct Scan {
    /// Every path, with `use` trees flattened and `super` resolved.
    paths: Vec<Names>,
    /// The modules that it declares in other files.
    modules: Vec<Names>,
}

impl Scan {
    fn of(module: &[String], source: &str) -> Self {
        let mut scan = Self::default();
        scan.read(module, &[], source.parse().expect("Rust source"));
        scan
    }

    fn read(&mut self, module: &[String], prefix: &[String], tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let mut rest = tokens.as_slice();
        while let [first, tail @ ..] = rest {
            rest = match (first, tail) {
                _ if is_cfg_test(first) => {
                    let end = tail.iter().position(ends_item);
                    end.map_or(&[], |end| &tail[end + 1..])
                }
                (TokenTree::Group(group), _) => {
                    self.read(module, &[], group.stream());
                    tail
                }
                (TokenTree::Ident(word), [name, body, tail @ ..]) if word == "mod" => {
                    let inner = [module, &[name.to_string()]].concat();
                    match body {
                        TokenTree::Group(body) => self.read(&inner, &[], body.stream()),
                        _ => self.modules.push(inner),
                    }
                    tail
                }
                (TokenTree::Ident(_), _) => self.read_path(module, prefix.to_vec(), rest),
                _ => tail,
            };
        }
    }

    fn read_path<'a>(
        &mut self,
        module: &[String],
        mut path: Names,
        mut rest: &'a [TokenTree],
    ) -> &'a [TokenTree] {
        while let [TokenTree::Ident(name), tail @ ..] = rest {
            path.push(name.to_string());
            rest = tail;
            match tail {
                [a, b, tail @ ..] if is_mark(a, ':') && is_mark(b, ':') => rest = tail,
                _ => break,
            }
            if let [TokenTree::Group(branches), tail @ ..] = rest {
                self.read(module, &path, branches.stream());
                return tail;
            }
        }
        let ups = path.iter().take_while(|name| *name == "super").count();
        if ups > 0 {
            let base = &module[..module.len().saturating_sub(ups)];
            path = [&["crate".to_owned()], base, &path[ups..]].concat();
        }
        self.paths.push(path);
        rest
    }
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == mark)
}

fn is_cfg_test(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket
        && group.stream().to_string().replace(' ', "") == "cfg(test)")
}

fn ends_item(token: &TokenTree) -> bool {
    is_mark(token, ';')
        || matches!(token, TokenTree::Group(body) if body.delimiter() == Delimiter::Brace)
}

fn rank(layer: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.contains(&layer))
}

fn is_allowed(layer: &str, path: &[String]) -> bool {
    let text = format!("::{}::", path.join("::"));
    let names = |item: &str| text.contains(&format!("::{item}::"));
    match path {
        _ if layer == "harness" => true,
        [root, other, ..] if root == "crate" => other == layer || rank(other) > rank(layer),
        _ if PURE.contains(&layer) && IMPURE.iter().any(|item| names(item)) => false,
        _ => OWNERS.iter().all(|&(name, owner)| layer == owner || !names(name)),
    }
}

fn breaches(module: &[String], scan: &Scan) -> Vec<String> {
    let forbidden = |path: &&Names| !is_allowed(&module[0], path);
    let paths = scan.paths.iter().filter(forbidden);
    paths.map(|path| path.join("::")).collect()
}

fn source(module: &[String]) -> String {
    let stem = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"));
    fs::read_to_string(stem.with_extension("rs"))
        .or_else(|_| fs::read_to_string(stem.join("mod.rs")))
        .unwrap_or_else(|error| panic!("{}: {error}", stem.display()))
}

#[test]
fn every_module_keeps_to_its_layer() {
    let mut modules = Scan::of(&[], &source(&["lib".to_owned()])).modules;
    for layer in LAYERS[1..].concat() {
        assert!(modules.contains(&vec![layer.to_owned()]), "no {layer}");
    }
    let mut found = Vec::new();
    while let Some(module) = modules.pop() {
        let name = module.join("::");
        assert!(rank(&module[0]).is_some(), "{name} is in no layer");
        let scan = Scan::of(&module, &source(&module));
        let paths = breaches(&module, &scan);
        found.extend(paths.iter().map(|path| format!("{name} uses {path}")));
        modules.extend(scan.modules);
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn check(module: &str, source: &str) -> Vec<String> {
    let module: Names = module.split("::").map(str::to_owned).collect();
    breaches(&module, &Scan::of(&module, source))
}

#[test]
fn each_kind_of_breach_is_caught() {
    #[rustfmt::skip]
    let cases = [
        ("store", "use crate::app::App;", "crate::app::App"),
        ("terminal", "fn f() { crate::discord::run() }", "crate::discord::run"),
        ("app", "use crate::{game::Board, chat::{Card}};", "crate::chat::Card"),
        ("game::hint", "use super::super::store::Store;", "crate::store::Store"),
        ("game", "mod a { use super::super::app; }", "crate::app"),
        ("chat", "use crate::harness::App;", "crate::harness::App"),
        ("words", "use std::{fmt, fs};", "std::fs"),
        ("words", "use tokio as runtime;", "tokio"),
        ("game", "fn f() { g(jiff::Timestamp::now()) }", "jiff::Timestamp::now"),
        ("cli", "use serenity::all::Http;", "serenity::all::Http"),
        ("app", "#[derive(sqlx::FromRow)] struct A;", "sqlx::FromRow"),
        ("app", "#[cfg(test)] mod tests {} use sqlx::Any;", "sqlx::Any"),
    ];
    for (module, source, breach) in cases {
        assert_eq!(check(module, source), [breach], "{module}: {source}");
    }
}

#[test]
fn tests_comments_and_lower_layers_are_let_through() {
    for (module, source) in [
        ("cli", "use crate::{cli::Args, words::Word};"),
        ("game::hint", "use super::Board;"),
        ("store", "use sqlx::Any; use std::fs;"),
        ("words", "// tokio\nconst A: &str = \"crate::app\";"),
        ("words", "#[cfg(test)] mod tests { use std::fs; }"),
        ("harness", "pub use {crate::cli::run, sqlx::Any};"),
    ] {
        assert_eq!(check(module, source), [""; 0], "{module}: {source}");
    }
}
