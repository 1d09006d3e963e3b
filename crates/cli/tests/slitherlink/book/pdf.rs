//! Reads a book back.

use std::process::Command;

use super::Desk;

pub struct Pdf {
    pub desk: Desk,
    /// What the command said.
    pub messages: String,
}

/// Lengths are in points from the top left.
#[derive(Debug)]
pub struct Word {
    pub text: String,
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

/// A page in shades of grey.
pub struct Picture {
    width: usize,
    /// Pixels to the point.
    scale: f64,
    pixels: Vec<u8>,
}

impl Pdf {
    /// The output of a tool that has no complaint. The word `PDF` stands for the book.
    pub fn tool(&self, line: &str) -> Vec<u8> {
        let path = self.desk.path("book.pdf");
        let mut words = line.split(' ').map(|word| if word == "PDF" { &path } else { word });
        let output = Command::new(words.next().unwrap()).args(words).output();
        let output = output.expect("qpdf and poppler-utils are installed");
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && complaint.is_empty(), "{line}: {complaint}");
        output.stdout
    }

    pub fn report(&self, line: &str) -> String {
        String::from_utf8_lossy(&self.tool(line)).into_owned()
    }

    pub fn bytes(&self) -> Vec<u8> {
        std::fs::read(self.desk.path("book.pdf")).unwrap()
    }

    /// The text of each page, in the order that it is drawn, with single spaces.
    pub fn pages(&self) -> Vec<String> {
        let text = self.report("pdftotext -raw PDF -");
        let tidy = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
        text.split_terminator('\u{c}').map(tidy).collect()
    }

    /// The words of each page.
    pub fn words(&self) -> Vec<Vec<Word>> {
        let word = |line: &str| {
            let parts: Vec<_> = line.trim().strip_prefix("<word ")?.split('"').collect();
            let [left, top, right, bottom] = [1, 3, 5, 7].map(|at| parts[at].parse().unwrap());
            let text = parts[8][1..].trim_end_matches("</word>").to_owned();
            Some(Word { text, left, top, right, bottom })
        };
        let html = self.report("pdftotext -bbox PDF -");
        html.split("<page ").skip(1).map(|page| page.lines().filter_map(word).collect()).collect()
    }

    pub fn picture(&self, page: usize) -> Picture {
        self.pictures(144, &format!("-f {page} -l {page} PDF")).remove(0)
    }

    /// `pages` is the end of a command line for pdftoppm.
    pub fn pictures(&self, dpi: usize, pages: &str) -> Vec<Picture> {
        let (files, mut all) = (self.tool(&format!("pdftoppm -gray -r {dpi} {pages}")), Vec::new());
        let mut rest = &files[..];
        while !rest.is_empty() {
            let parts: Vec<_> = rest.splitn(5, u8::is_ascii_whitespace).collect();
            let [width, height] =
                [1, 2].map(|at| str::from_utf8(parts[at]).unwrap().parse().unwrap());
            let pixels;
            (pixels, rest) = parts[4].split_at(width * height);
            all.push(Picture { width, scale: dpi as f64 / 72.0, pixels: pixels.to_vec() });
        }
        all
    }

    /// The size of the smallest type. A word's box is an em high.
    pub fn smallest_type(&self) -> f64 {
        self.words().iter().flatten().map(|it| it.bottom - it.top).fold(f64::INFINITY, f64::min)
    }

    pub fn thinnest_line(&self) -> f64 {
        let number_after = |line: &str, key: &str| {
            let rest = line.split_once(key)?.1.trim_start_matches([':', '=', '"']);
            rest.split([';', '"', ',']).next()?.parse::<f64>().ok()
        };
        let width = |line| {
            Some(number_after(line, "stroke-width")? * number_after(line, "matrix(").unwrap_or(1.0))
        };
        self.report("pdftocairo -svg PDF -").lines().filter_map(width).reduce(f64::min).unwrap()
    }

    /// The cover that was written beside it, as `cover.pdf`.
    pub fn cover(&self) -> Self {
        let desk = Desk::new();
        desk.write("book.pdf", std::fs::read(self.desk.path("cover.pdf")).unwrap());
        Self { desk, messages: String::new() }
    }
}

impl Picture {
    pub fn lightness(&self, x: f64, y: f64) -> u8 {
        self.pixels[(y * self.scale) as usize * self.width + (x * self.scale) as usize]
    }

    pub fn is_black(&self, x: f64, y: f64) -> bool {
        self.lightness(x, y) < 64
    }

    /// The blank widths to the left of all the ink, to its right, above and below, if there is any.
    pub fn margins(&self) -> Option<[f64; 4]> {
        let column = |x: usize| self.pixels[x..].iter().step_by(self.width).any(|&it| it < 255);
        let columns = || (0..self.width).map(column);
        let rows = || self.pixels.chunks(self.width).map(|row| row.iter().any(|&it| it < 255));
        let (top, bottom) = (rows().position(|it| it)?, rows().rev().position(|it| it)?);
        let (left, right) = (columns().position(|it| it)?, columns().rev().position(|it| it)?);
        Some([left, right, top, bottom].map(|it| it as f64 / self.scale))
    }
}
