//! The pay rules once more, slowly, on the JSON itself. It shares nothing with the engine.

use serde_json::Value;

use crate::common::{by_count, list};

pub type Grid = Vec<Vec<String>>;

pub struct Oracle<'a> {
    design: &'a Value,
    rules: &'a Value,
}

/// A symbol, a count, and what the win pays × bet.
pub type Win = (String, usize, f64);

pub fn count(grid: &Grid, id: &str) -> usize {
    grid.iter().flatten().filter(|cell| *cell == id).count()
}

fn id(symbol: &Value) -> String {
    symbol["id"].as_str().unwrap().to_owned()
}

fn multiplier(symbol: &Value) -> f64 {
    symbol["multiplier"].as_f64().unwrap_or(1.0)
}

impl<'a> Oracle<'a> {
    pub fn new(design: &'a Value) -> Self {
        Self { design, rules: &design["gameRules"]["BASE"] }
    }

    fn of_types(&self, types: &'a [&str]) -> impl Iterator<Item = &'a Value> + use<'a> {
        list(&self.design["symbols"]).iter().filter(|symbol| types.iter().any(|kind| symbol["type"] == *kind))
    }

    fn regular(&self) -> impl Iterator<Item = &'a Value> + use<'a> {
        self.of_types(&["HIGH", "MID", "LOW"])
    }

    fn stands_for(&self, cell: &Value, symbol: &Value) -> bool {
        cell["type"] == "WILD"
            && self.rules["wildConfig"]["substitutableTypes"]
                .as_array()
                .is_none_or(|types| types.contains(&symbol["type"]))
    }

    /// The best win from the start of a line, and whether one run fills the line.
    fn line(&self, cells: &[&Value]) -> (Win, bool) {
        let top = |length: usize| cells[..length].iter().map(|cell| multiplier(cell)).fold(1.0, f64::max);
        let wilds = cells.iter().take_while(|cell| cell["type"] == "WILD").count();
        let (mut readings, mut longest) = (Vec::new(), wilds);
        for symbol in self.regular().filter(|symbol| cells.get(wilds) == Some(symbol)) {
            let length = cells.iter().take_while(|&&cell| cell == symbol || self.stands_for(cell, symbol)).count();
            readings.push((id(symbol), length, by_count(&symbol["payouts"], length) * top(length)));
            longest = longest.max(length);
        }
        if cells[0]["payouts"].is_object() {
            readings.push((id(cells[0]), wilds, by_count(&cells[0]["payouts"], wilds)));
        } else {
            let symbols = self.regular().filter(|symbol| self.stands_for(cells[0], symbol));
            readings
                .extend(symbols.map(|symbol| (id(symbol), wilds, by_count(&symbol["payouts"], wilds) * top(wilds))));
        }
        (
            readings.into_iter().fold(Win::default(), |best, win| if win.2 > best.2 { win } else { best }),
            longest == cells.len(),
        )
    }

    /// Walks every way, one by one.
    fn ways(&self, symbol: &Value, reels: &[Vec<&Value>]) -> Win {
        let joins = |cell: &Value| cell == symbol || self.stands_for(cell, symbol);
        let length = reels.iter().take_while(|reel| reel.iter().any(|cell| joins(cell))).count();
        let mut ways = vec![(1.0, false)];
        for reel in &reels[..length] {
            let joining = reel.iter().filter(|cell| joins(cell));
            ways = joining
                .flat_map(|&cell| ways.iter().map(move |way| (way.0 * multiplier(cell), way.1 || cell == symbol)))
                .collect();
        }
        let paid: f64 = ways.iter().filter(|way| way.1).map(|way| way.0).sum();
        (id(symbol), length, paid * by_count(&symbol["payouts"], length))
    }

    pub fn wins(&self, grid: &Grid) -> Vec<Win> {
        let symbol = |name: &String| list(&self.design["symbols"]).iter().find(|symbol| symbol["id"] == *name).unwrap();
        let mut reels: Vec<Vec<&Value>> =
            (0..grid[0].len()).map(|col| grid.iter().map(|row| symbol(&row[col])).collect()).collect();
        let direction = self.rules["payDirection"].as_str().unwrap_or("LTR");
        let mut wins = Vec::new();
        if self.rules["winCondition"] == "ways" {
            if direction == "RTL" {
                reels.reverse();
            }
            wins.extend(self.regular().map(|symbol| self.ways(symbol, &reels)));
        } else {
            for line in list(&self.rules["paylines"]) {
                let mut cells: Vec<&Value> =
                    list(line).iter().zip(&reels).map(|(row, reel)| reel[row.as_u64().unwrap() as usize]).collect();
                let (left, is_full) = self.line(&cells);
                cells.reverse();
                let right = self.line(&cells).0;
                match direction {
                    "LTR" => wins.push(left),
                    "RTL" => wins.push(right),
                    _ if is_full => wins.push(if right.2 > left.2 { right } else { left }),
                    _ => wins.extend([left, right]),
                }
            }
        }
        wins.iter_mut().for_each(|win| win.2 /= self.design["betConfig"]["coins"].as_f64().unwrap_or(1.0));
        for scatter in self.of_types(&["SCATTER"]) {
            let count = count(grid, &id(scatter));
            wins.push((id(scatter), count, by_count(&scatter["payouts"], count)));
        }
        wins.retain(|win| win.2 > 0.0);
        wins
    }

    pub fn pay(&self, grid: &Grid) -> f64 {
        self.wins(grid).iter().map(|win| win.2).sum()
    }

    /// Every board, once for each way that it can come up.
    pub fn boards(&self) -> Vec<Grid> {
        let [rows, cols] = ["rows", "cols"].map(|side| self.rules["grid"][side].as_u64().unwrap() as usize);
        let ids: Vec<Vec<String>> =
            self.of_types(&["HIGH", "MID", "LOW", "WILD", "SCATTER", "BONUS"]).map(|s| vec![id(s)]).collect();
        let windows = |col: usize| -> Vec<Vec<String>> {
            let Some(strip) = self.rules["reels"][col].as_array() else { return product(vec![ids.clone(); rows]) };
            let window =
                |stop| strip.iter().cycle().skip(stop).take(rows).map(|id| id.as_str().unwrap().to_owned()).collect();
            (0..strip.len()).map(window).collect()
        };
        let grid =
            |cells: Vec<String>| (0..rows).map(|row| cells.iter().skip(row).step_by(rows).cloned().collect()).collect();
        product((0..cols).map(windows).collect()).into_iter().map(grid).collect()
    }
}

fn product(parts: Vec<Vec<Vec<String>>>) -> Vec<Vec<String>> {
    parts.iter().fold(vec![vec![]], |all, part| {
        all.iter().flat_map(|so_far| part.iter().map(|more| [&so_far[..], more].concat())).collect()
    })
}
