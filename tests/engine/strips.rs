use slotmath::{Code, Result, StripOptions, read_strips};

fn options(symbols: &[&str]) -> StripOptions {
    StripOptions::default().symbols(symbols.iter().map(|&id| id.to_owned()).collect())
}

fn read(table: &str) -> Result<Vec<Vec<String>>> {
    Ok(read_strips(table, &options(&["H1", "H_1", "10", "W", "龍"]))?.reels)
}

#[test]
fn every_way_to_keep_a_table_gives_the_same_strips() {
    let plain = "H1,H_1,W\n10,龍,H1\nW,,10\n";
    let forms = [
        plain.to_owned(),
        plain.replace(',', ";").replace('\n', "\r\n") + ";;\r\n\r\n",
        plain.replace(',', "\t").replace('\n', "\r"),
        format!("# Dragon, v2\n{}// end, at last", plain.replace("\nW", "\n// W,W,W\nW")),
        plain.replace(',', " , ").replace("W", "\"W\""),
        format!("\u{FEFF}Reel 1,Reel 2,Reel 3\n{plain}"),
        format!("\"Dragon, base game\",,\n\nR1,R2,R3\n{plain}"),
        format!("Base strips\n{plain}"),
        format!("sep=;\n第一軸;第二軸;第三軸\n{}", plain.replace(',', ";")),
        "pos,R1,R2,R3\n0,H1,H_1,W\n1,10,龍,H1\n2,W,-1,10\n3,-1,-1,-1".to_owned(),
        "R3,R1,R2\nW,H1,H_1\nH1,10,龍\n10,W,-".to_owned(),
        "第二軸,第一軸,第三軸\nH_1,H1,W\n龍,10,H1\n,W,10".to_owned(),
        "R1,R2,R3,Notes,Owner\nH1,H_1,W\n10,龍,H1,W,Mei\nW,,10,\"ask, then move\"".to_owned(),
        "Base strips\nReel 1,H1,10,W\nReel 2,H_1,龍\nReel 3,W,H1,10".to_owned(),
        "Stop;1;2;3\nR2;H_1;龍;-1\nR1;H1;10;W\nR3;W;H1;10".to_owned(),
        "R1,R2,R3,Stop\nH1,H_1,W,1.0\n10,龍,H1,2.0\nW,,10,3.0".to_owned(),
        ",Stop,1,2,3,\n,0,H1,H_1,W,\n,1,10,龍,H1,\n\n,2,W,,10,".to_owned(),
    ];
    for form in forms {
        assert_eq!(
            read(&form),
            Ok(vec![
                vec!["H1".into(), "10".into(), "W".into()],
                vec!["H_1".into(), "龍".into()],
                vec!["W".into(), "H1".into(), "10".into()]
            ]),
            "{form}"
        );
    }
}

#[test]
fn a_fault_is_named_by_its_row_and_column() {
    let cases = [
        ("Reel 1,Reel 2\nH1,W\nW,H2\n", Code::UnknownSymbol, "row 3, column 2"),
        ("h1,W\nW,W\n", Code::UnknownSymbol, "row 1, column 1"),
        ("H1,W\n,W\nH1,W\n", Code::Missing, "row 2, column 1"),
        ("WILD,WILD\nH1,W\n", Code::Conflict, "row 1"),
        ("Reel 1,Reel 2,Reel 3\nH1,,W\n", Code::Missing, "column 2"),
        ("Reel 1,Reel 2\nh1,w\nH1,W\n", Code::UnknownSymbol, "row 2, column 1"),
        ("Reel 2,Reel 1,Reel 2\nH1,W,W\n", Code::Conflict, "row 1"),
        ("Reel 1,Reel 2\nH1,-1\nH1,W\n", Code::Missing, "row 2, column 2"),
        ("Reel 1,H1,W,W\n\nReel 2,W,H2\n", Code::UnknownSymbol, "row 3, column 3"),
        ("Reel 1,Weight,Reel 2,Weight\nH1,3,W,1\nH1,1,W,2\n", Code::Unsupported, "column 2"),
        ("Stop,Reel 1\n1,W\n3,H1\n2,W\n", Code::Conflict, "row 3, column 1"),
        ("H1,w\nW,h1\n", Code::UnknownSymbol, "row 1, column 2"),
        ("H1,\nH1,W\n", Code::Missing, "row 1, column 2"),
        ("A|B\nC|D\n", Code::UnknownSymbol, ""),
    ];
    for (table, code, path) in cases {
        let error = read(table).unwrap_err();
        assert_eq!((error.code, &*error.issues[0].path), (code, path), "{table}");
    }
}

#[test]
fn a_symbol_is_suggested_for_a_slip_only() {
    let message = |cell: &str| read(&format!("W,W\nW,{cell}\n")).unwrap_err().message;
    assert!(message("h1").contains(r#"There is no symbol "h1". Did you mean "H1"?"#));
    assert!(message("checked").ends_with(r#"There is no symbol "checked"."#));
}

#[test]
fn numbered_symbols_under_a_numbered_header_need_the_option() {
    let (table, numbered) = ("1,2\n2,2\n1,1\n", options(&["1", "2"]));
    assert_eq!(read_strips("Stop,Reel 1\n1,2\n2,2\n", &numbered).unwrap().reels, [["2", "2"]]);
    let stray = read_strips("Left,Right\nJ,Q\n1,2\n", &numbered.clone().header(true)).unwrap_err();
    assert_eq!(stray.issues[0].path, "row 2, column 1");
    assert_eq!(read_strips(table, &numbered).unwrap_err().code, Code::Conflict);
    assert_eq!(read_strips(table, &numbered.clone().header(true)).unwrap().reels, [["2", "1"], ["2", "1"]]);
    assert_eq!(read_strips(table, &numbered.clone().header(false)).unwrap().reels[0], ["1", "2", "1"]);
    assert_eq!(read_strips(table, &numbered.header(false).reels(3)).unwrap_err().code, Code::Conflict);
}

#[test]
fn rows_are_reels_only_where_columns_cannot_be() {
    let three = options(&["A", "B"]).reels(3);
    let joined = |table: &str, options: &StripOptions| {
        read_strips(table, options).map(|strips| strips.reels.iter().map(|reel| reel.concat()).collect::<Vec<_>>())
    };
    assert_eq!(joined("A,B,A,B\nB,B,A,A,B\nA,A", &three).unwrap(), ["ABAB", "BBAAB", "AA"]);
    assert_eq!(joined(&"A,B,B,B,B,B,B,B,B,B,B\n".repeat(2), &options(&["A", "B"])).unwrap(), ["ABBBBBBBBBB"; 2]);
    assert_eq!(joined("A,B,B", &three.clone().reels(1)).unwrap(), ["ABB"]);

    // These could as well be the first three stops of four reels.
    let either = "A,B,A,B\nB,B,A,A\nA,A,A,B";
    assert!(joined(either, &three).unwrap_err().message.contains("row-per-reel"));
    assert_eq!(joined(either, &three.clone().row_per_reel(true)).unwrap(), ["ABAB", "BBAA", "AAAB"]);

    let square = read_strips("A,B,B\nA,A,B\nA,A,A", &three).unwrap();
    assert_eq!((square.reels[0].concat(), square.row_per_reel), ("AAA".into(), false));
    assert!(square.warnings[0].message.contains("as many rows as columns"));
}

#[test]
fn whatever_is_moved_or_passed_over_is_reported() {
    let table = "Stop,R2,R1,\n1,A,B,new\n2,-1,A,\n";
    let strips = read_strips(table, &options(&["A", "B"]).reels(2)).unwrap();
    assert_eq!(strips.reels, [vec!["B", "A"], vec!["A"]]);
    assert_eq!((strips.sources, strips.header.unwrap()), (vec![2, 1], vec!["R1".into(), "R2".into()]));
    let places: Vec<&str> = strips.warnings.iter().map(|warning| &*warning.path).collect();
    assert_eq!(places, ["column 4", "row 1", "row 3, column 2"]);
}

#[test]
fn a_table_of_counts_is_refused() {
    let numbered = options(&["1", "2", "3"]);
    let cases = [
        ("Symbol,Reel 1,Reel 2\n1,3,3\n2,2,1\n", &numbered),
        (",Reel 1,Reel 2\n1,3,3\n2,2,1\n3,1,1\n", &numbered),
        ("Symbol,1,2\n2,3,3\n1,2,1\nTotal,5,4\n", &numbered),
        ("A,4,4\nB,3,12\n", &options(&["A", "B", "12"])),
        ("ID,Name,R1,R2\nA,Ace,4,4\nB,Bell,3,0\n", &options(&["A", "B"])),
    ];
    for (table, options) in cases {
        assert!(read_strips(table, options).unwrap_err().message.contains("table of counts"), "{table}");
    }
    let stops = read_strips("Stop,Reel 1,Reel 2\n1,3,3\n2,2,1\n3,1,1\n", &numbered).unwrap();
    assert_eq!(stops.reels, [["3", "2", "1"], ["3", "1", "1"]]);
}

#[test]
fn a_workbook_is_sent_to_its_reader() {
    assert!(read("PK\u{3}\u{4}").unwrap_err().message.contains("readWorkbook"));
}
