use super::*;

const ANIMALS: &str = "cat dog horse";

#[test]
fn the_column_of_words_is_found() {
    assert_all_give(
        ANIMALS,
        &[
            "cat,12\ndog,3\nhorse,1\n",
            "cat,NaN\ndog,3\nhorse,1\n",
            "1;cat;0,5\n2;dog;1,5\n3;horse;2,5\n",
            "cat\ta pet, small\ndog\ta pet, loyal\nhorse\tlarge, fast\n",
            "cat,a pet; small\ndog,a pet; loyal\nhorse,a steed; fast\n",
            "cat;a pet, small\ndog;a pet, loyal\nhorse;a steed, fast\n",
            "cat,a pet, small\ndog,a pet, loyal\nhorse,a steed\n",
            "a small pet,cat\na loyal pet,dog\na steed,horse\n",
            "cat,feline\ndog,a loyal pet\nhorse,steed\n",
            "cat,noun\ndog,verb\nhorse,noun\n",
            "cat,\ndog,a pet\nhorse,a steed\n",
            "cat, \"a pet, small\"\n\"dog\" , \"says \"\"woof\"\"\"\nhorse, a steed\n",
            "cat,\"a pet\nmouse\nhunter\"\ndog,a pet\nhorse,a steed\n",
            "cat,\"a pet\ndog,a pet\nhorse,a steed\n",
            "1,  \"small, furry pet\",  cat\n2,  \"a pet\",  dog\n3, \"a big, fast pet\", horse\n",
            "cat,1\u{2028}dog,2\x0Bhorse,3",
            "# \"pets\rcat,1\rdog,2\rhorse,3\r",
            "sep=;\ncat;1\ndog;2\nhorse;3\n",
            "cat,1,\ndog,2,\n,,\nhorse,3,\n,,\n",
            "| Word | Meaning |\n|---|---|\n| cat | feline |\n| dog | canine |\n| horse | steed |\n",
        ],
    );
}

#[test]
fn headers_never_become_words() {
    assert_all_give(
        ANIMALS,
        &[
            "word,count\ncat,1\ndog,2\nhorse,3\n",
            "\"Word\";\"Definition\"\n\"cat\";\"feline\"\n\"dog\";\"canine\"\n\"horse\";\"steed\"\n",
            "Synonym,Spelling word\nfeline,cat\ncanine,dog\nsteed,horse\n",
            "sep=,\nword\ncat\ndog\nhorse\n",
            "Word count,Word\n1,cat\n2,dog\n3,horse\n",
            "animal,legs\ncat,4\ndog,4\nhorse,4\n",
            "animal,meaning\ncat,feline\ndog,canine\nhorse,steed\n",
            "Animal,Home\ncat,a basket\ndog,a kennel\nhorse,a stable\n",
            "word,sound\ncat,meow\ndog,woof\nhorse,neigh\n",
            "Mot;Définition\ncat;félin\ndog;canin\nhorse;monture\n",
            ",word\n0,cat\n1,dog\n2,horse\n",
            "Animals,,\n,,\nword,count,notes\ncat,1,\ndog,2,\nhorse,3,\n",
            "Farm animals\ncat,a pet\ndog,a pet\nhorse,a steed\n",
            "Exported:,2024-05-01\nword,count\ncat,1\ndog,2\nhorse,3\n",
            "word,count\ncat,1\ndog,2\nword,count\nhorse,3\n",
            "word,count\ncat,1\ndog,2\nhorse,3\nTotal,6\n",
            "word,definition\ncat,\ndog,\nhorse,\n",
            "Details,Values\nword,count\ncat,1\ndog,2\nhorse,3\n",
            "Details,Values\nWord,Meaning\nCat,A pet\nDog,A pet\nHorse,A steed\n",
            "Details,Values\nanimal,legs\ncat,4\ndog,4\nhorse,4\n",
            "word,length\n,letters\ncat,3\ndog,3\nhorse,5\n",
            "word,sound\ncat,meow\ndog,\nhorse,\ncat,\ndog,\n",
            "word,hint\ncat,meow\ndog\nhorse\ncat\ndog\n",
            "word,sound\ncat,\ndog,\nhorse,\n",
            "id,word,sound,colour\n1,cat,meow,black\n2,dog,woof,brown\n3,horse,neigh,grey\n",
            "word,sound,colour\ncat,meow,black\ndog,woof,brown\nhorse,neigh,grey\n",
        ],
    );
}

#[test]
fn rows_that_only_resemble_a_header_or_a_total_stay() {
    assert_all_give(
        "cat total word",
        &[
            "word,12\ncat,3\ntotal,1\n",
            "word,a unit of speech\ncat,a pet\ntotal,the sum\n",
            "cat,type of pet\nword,a unit of speech\ntotal,the sum\n",
        ],
    );
}

#[test]
fn the_reading_says_what_was_used_and_dropped() {
    let reading = reading("Pets\nid,word,note\n1,cat,x\n2,guinea pig,y\n3,dog,z\n");
    assert_eq!(spelled(&reading), "cat dog");
    assert_eq!(reading.table, Some(Table { column: 1, columns: 3 }));
    assert_eq!(reading.header.as_deref(), Some("Pets / id, word, note"));
    assert_eq!(skips(&reading), [(SkipReason::Phrase, 1)]);
}

#[test]
fn two_columns_of_words_need_a_choice() {
    for file in ["cat,chat\ndog,chien\n", "english,french\ncat,chat\ndog,chien\n"] {
        assert_eq!(refusal(file), ReadError::AmbiguousColumns { columns: 2 });
        let column = |column| {
            let options = ReadOptions { column: Some(column), ..ReadOptions::default() };
            read(file.as_bytes(), &options).map(|reading| spelled(&reading))
        };
        assert_eq!(column(0).unwrap(), "cat dog");
        assert_eq!(column(1).unwrap(), "chat chien");
        assert_eq!(column(2), Err(ReadError::NoSuchColumn { columns: 2 }));
    }
}

#[test]
fn the_guess_at_a_header_can_be_overruled() {
    let with = |header, file: &str| {
        let options = ReadOptions { header: Some(header), ..ReadOptions::default() };
        spelled(&read(file.as_bytes(), &options).unwrap())
    };
    assert_eq!(with(false, "word,meaning\ncat,a pet\n"), "cat word");
    assert_eq!(with(true, "animal,what it is\ncat,a pet\n"), "cat");
}

#[test]
fn json_gives_its_words() {
    assert_all_give(
        ANIMALS,
        &[
            r#"["cat", "Dog", " horse ", "guinea pig", 42, null, true]"#,
            "// pets\n```json\n[\r\"cat\",\r\"dog\",\r\"horse\"\r]\n```\n",
            r#"{"name": "pets", "words": ["cat", "dog", "horse"]}"#,
            r#"{"cat": 1, "dog": 1, "horse": "a steed"}"#,
            r#"[{"word": "cat", "sound": "meow"}, {"word": "dog"}, {"word": "horse"}]"#,
            r#"[["cat", 3], ["dog", 2], ["horse", 1]]"#,
        ],
    );
    assert_all_give("cat word été", &[r#"["word", "cat", "\u00e9t\u00e9"]"#]);
    for file in [r#"["cat", "dog""#, r#"["cat",]"#, "[cat, dog", r#"{"a": ["x"], "b": ["y"]}"#] {
        assert_eq!(refusal(file), ReadError::BadJson, "{file:?}");
    }
}

#[test]
fn the_first_item_of_a_json_array_is_dropped_on_request() {
    let options = ReadOptions { header: Some(true), ..ReadOptions::default() };
    let reading = read(br#"["animals", "cat", "dog"]"#, &options).unwrap();
    assert_eq!(spelled(&reading), "cat dog");
    assert_eq!(reading.header.as_deref(), Some(r#""animals""#));
}
