use super::*;

const ANIMALS: &str = "cat dog horse";

#[test]
fn untidy_lists_give_the_same_words() {
    assert_all_give(
        ANIMALS,
        &[
            "cat\ndog\nhorse",
            "cat\r\ndog\r\nhorse\r\n",
            "cat\rdog\rhorse\r",
            "\u{FEFF}Cat\nDOG\n\n\nhOrSe\ncat\n",
            "Cat\ndog\nhorse\n",
            "Cat\n\ndog\nhorse\n",
            "  cat \n\tdog\t\n\u{A0}horse\u{A0}\n \n",
            "cat\n\u{FEFF}dog\u{200B}\nhor\u{AD}se\n\x1A",
            "# pets, mostly\ncat # a pet\n  # none here\ndog\nhorse\n",
            "```text\ncat\ndog\nhorse\n```\n",
            "\"cat\"\n'dog'\n“horse”\n",
            "cat,\ndog,\nhorse\n",
            "cat;;\ndog;;\nhorse;;\n;;\n",
            "cat\u{2028}dog\x0Bhorse",
        ],
    );
}

#[test]
fn a_line_may_hold_several_words() {
    assert_all_give(
        ANIMALS,
        &[
            "cat dog horse",
            "CAT HORSE\nDOG\nCAT\nDOG\n",
            "Horse cat\ndog cat\n",
            "cat  dog\nhorse\n",
            "cat\ndog horse\n",
            "cat\u{A0}dog\u{A0}horse",
            "cat, dog, horse.",
            "cat,dog\nhorse\n",
            "cat;dog;horse\ndog;horse;cat\n",
            "cat\tdog\thorse\n",
            "\"cat\" \"dog\" \"horse\"",
            "\"cat\",\"dog\",\"horse\"",
            "['cat', 'dog', 'horse']",
            "cat -> dog → horse",
            "1. cat 2. dog 3. horse",
            "Words: cat, dog, horse",
            "Week 1: cat dog\nWeek 2: horse\n",
        ],
    );
    assert_all_give(
        "card cold cord ward word",
        &[
            "cold cord\ncard\nward\nword\n",
            "COLD cord\ncard\nward\nword\n",
            "word ward\ncard cord\ncold\n",
            "word,ward,card\ncord,cold\n",
            "word,ward\ncard,cord\ncold,cord\n",
        ],
    );
    assert_all_give("list test unit word", &["list test unit word\n"]);
}

#[test]
fn numbers_bullets_and_definitions_are_not_words() {
    let files = [
        "cat 1234\ndog 56\nhorse 7\n",
        "  12 cat\n   3 dog\n   1 horse\n",
        "cat 1,234.5\ndog 5e-3\nhorse 7%\n",
        "1. cat\n2) dog\n(3) horse\n",
        "1.cat\n2.dog\n3.horse\n",
        "1 - cat\n2 - dog\n3 - horse\n",
        "- cat\n* dog\n•horse\n",
        "cat - a small, furry animal\ndog - canine\nhorse – ridden, often\n",
        "cat: feline, pet\ndog: a pet\nhorse=steed\n",
        "1. **cat** (noun): a pet\n2. **dog** (noun)\n3. horse—a steed\n",
    ];
    assert_all_give(ANIMALS, &files);
    for file in files {
        assert_eq!(skips(&reading(file)), [], "{file:?}");
    }
    assert_all_give(
        ANIMALS,
        &[
            "cat a small animal\ndog a loyal pet\nhorse large and fast\n",
            "cat\ndog,a loyal pet\nhorse\n",
            "word\ncat\ndog\nguinea pig\nhorse\n",
            "cat,\ndog,\nguinea pig,\nhorse,\n",
            "Cat: a pet\ndog\nhorse\n",
            "1. cat\n2. dog\n3. guinea pig\n4. horse\n",
            "cat - a pet\ndog - a pet\nguinea pig - a pet\nhorse - a steed\n",
        ],
    );
}

#[test]
fn a_word_is_read_as_it_is_seen() {
    assert_all_give(
        "cat fish",
        &["ｃａｔ，ＦＩＳＨ", "c\u{200B}at\nﬁsh\n", "\u{FEFF}cat\u{FEFF}fish"],
    );
}

#[test]
fn a_word_is_taken_out_of_what_follows_or_wraps_it() {
    assert_all_give(
        ANIMALS,
        &[
            "3\ncat/SM\ndog\nhorse\n",
            "cat/MS\ndog/12,7\nhorse\n",
            "3\n\tThis list is free\ncat/S.() po:noun\ndog/S po:noun\nhorse po:noun\n",
            "cat/S\tpo:noun\ndog/S\tpo:noun\nhorse\tpo:noun\n",
            "CAT small feline, often tame [n -S]\nDOG <dig=v> [v]\nHORSE hoofed mammal [n -S]\n",
            "CAT a pet [n -S]\nDOG to follow [v DOGGED, DOGGING]\nHORSE {steed=n} [n]\n",
            "cat /kat/\ndog [dog]\nhorse <noun>\n",
            "#html:true\n<b>cat</b>\ta pet\n<div>dog</div>\ta <i>loyal</i> pet\nhorse<br />\ta steed\n",
            "\"<span style=\"\"color: red;\"\">c</span>at&nbsp;\"\ta pet\ndog[sound:dog.mp3]\ta pet\nhorse (n.)\ta steed\n",
            "dictionary=main:en,locale=en\n word=cat,f=120\n  bigram=nap,f=3\n word=dog,f=90\n word=horse,f=7\n",
            "Word: cat\nSound: meow\n\nWord: dog\nSound: woof\n\nWord: horse\nSound: neigh\n",
        ],
    );
    let spell_checker = reading("2\ncat/S\ndog\n");
    assert_eq!((skips(&spell_checker), spell_checker.header.as_deref()), (vec![], Some("2")));
    assert_all_give("cat dog", &["cat\nand/or\ndog\n"]);
}

#[test]
fn titles_are_dropped_and_reported() {
    for title in [
        "word",
        "Words",
        "WORD",
        "mot",
        "Palabra",
        "\"word\"",
        "Spelling",
        "word list",
        "Week 3 spelling words",
        "Week 3",
        "Farm Animals",
        "my animals",
        "Animals:",
        "[Animals]",
        "Liste de mots",
        "Title: Animals",
        "Name: ________",
    ] {
        let reading = reading(format!("{title}\ncat\ndog\nhorse\n"));
        assert_eq!(spelled(&reading), ANIMALS, "{title:?}");
        assert_eq!(reading.header.as_deref(), Some(title));
    }
    assert_all_give(
        ANIMALS,
        &[
            "Animals\n=======\ncat\ndog\nhorse\n",
            "Our class, term 2\nword,\ncat,\ndog,\nhorse,\n",
            "Farm Animals\nCat\nDog\nHorse\n",
            "Farm Animals\nWeek 3\n\n1. cat\n2. dog\n3. horse\n",
            "Week 3 spelling words\ncat dog horse\n",
            "Week 3 spelling words\ncat, dog, horse\n",
            "Farm Animals\ncat - a pet\ndog - a pet\nhorse - a steed\n",
            "animal legs\ncat 4\ndog 4\nhorse 4\n",
            "Farm animals\ncat dog horse\n",
            "word count\ncat 3\ndog 2\nhorse 1\n",
            "word - meaning\ncat - a pet\ndog - a pet\nhorse - a steed\n",
            "Week 1\ncat\ndog\n\nWeek 2\nhorse\n",
            "Pets:\ncat\ndog\nOthers:\nhorse\n",
        ],
    );
}

#[test]
fn a_lone_capitalised_word_is_a_title_only_above_much_shorter_words() {
    assert_all_give("cat cow dog", &["Animals\ncat\ndog\ncow\n"]);
    assert_all_give("cat cow dog wolf", &["Wolf\ncat\ndog\ncow\n"]);
    assert_all_give("cat cow dog horse", &["horse\ncat\ndog\ncow\n"]);
}

#[test]
fn a_first_word_that_belongs_to_the_list_stays() {
    assert_all_give("word work worm", &["word\nwork\nworm\n", "WORD\nWORK\nWORM\n"]);
    assert_all_give("card ward word", &["word\nward\ncard\n", "card\nword\nward\n"]);
    assert_all_give("cat list", &["list\ncat\n"]);
    assert_all_give("cat term", &["term\ncat\n"]);
    assert_all_give("cat week", &["week 12\ncat 3\n"]);
    assert_all_give("cat word", &["word: a unit of speech\ncat: a pet\n", "word 12\ncat 3\n"]);
    assert_all_give("word", &["word"]);
}

#[test]
fn the_guess_at_a_title_can_be_overruled() {
    let with = |header, file: &str| {
        let options = ReadOptions { header: Some(header), ..ReadOptions::default() };
        let reading = read(file.as_bytes(), &options).unwrap();
        (spelled(&reading), reading.header)
    };
    assert_eq!(with(false, "word\ncat\n"), ("cat word".into(), None));
    assert_eq!(with(true, "# pets\nanimal\ncat\n"), ("cat".into(), Some("animal".into())));
}

#[test]
fn entries_that_are_not_words_are_counted_with_examples() {
    let long = "a".repeat(33);
    let reading = reading(format!(
        "cat\nb2b\n42\nx-ray\ndon't\nl’eau\n'tis\ndogs'\n\"ice cream\"\n{long}\nr&b\netc.\nCAT\n"
    ));
    assert_eq!((spelled(&reading).as_str(), reading.duplicates), ("cat", 1));
    use SkipReason::*;
    assert_eq!(
        skips(&reading),
        [(Digit, 2), (Hyphen, 1), (Apostrophe, 4), (Phrase, 1), (TooLong, 1), (Symbol, 2)]
    );
    assert_eq!(reading.skipped[2].examples, ["don't", "l’eau", "'tis"]);
    assert_eq!(reading.skipped[4].examples, [format!("{}…", &long[..29])]);
}

#[test]
fn examples_cannot_drive_a_terminal() {
    assert_eq!(reading("cat\nd\x1Bog\n").skipped[0].examples, ["d\u{FFFD}og"]);
}

#[test]
fn a_length_keeps_only_its_words_and_may_keep_none() {
    let of = |length| {
        let options = ReadOptions { length: Some(length), ..ReadOptions::default() };
        spelled(&read("cat\nété\nhorse\nDOG".as_bytes(), &options).unwrap())
    };
    assert_eq!([of(3), of(4), of(5)], ["cat dog été", "", "horse"]);
}

#[test]
fn the_limit_counts_distinct_words() {
    let options = ReadOptions { max_words: Some(2), ..ReadOptions::default() };
    let repeats = read("cat\ndog\n".repeat(50_000).as_bytes(), &options).unwrap();
    assert_eq!((repeats.words.len(), repeats.duplicates), (2, 99_998));
    assert_eq!(read(b"cat dog cow", &options), Err(ReadError::TooManyWords { limit: 2 }));
}

#[test]
fn a_file_without_words_is_refused() {
    for file in ["", "\n \n", "# nothing\n", "12\n34\n", "word,count\n", "[]", "sep=;\n"] {
        assert_eq!(refusal(file), ReadError::NoWords, "{file:?}");
    }
}
