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
        ("Reel 2,Reel 1\nH1,W\n", Code::Conflict, "row 1"),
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
