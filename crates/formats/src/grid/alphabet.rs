//! What may stand in a cell.

use takegaki_slitherlink::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Number(u32),
    /// A number that no cell can hold. It may be the number of a row or column.
    TooLarge(u32),
    /// A mark for a blank, by its first character.
    Blank(char),
    /// Any other mark: a hole, an animal, a marked cell, a queen or a blocked square.
    Mark(char),
    /// Nothing between two delimiters.
    Empty,
    Foreign,
}

impl Token {
    pub const HOLE: Self = Self::Mark('#');
    pub const SHEEP: Self = Self::Mark('S');
    pub const WOLF: Self = Self::Mark('W');
    pub const QUEEN: Self = Self::Mark('Q');
    pub const BLOCKED: Self = Self::Mark('x');

    pub fn is_valid(self) -> bool {
        !matches!(self, Self::TooLarge(_) | Self::Foreign)
    }

    pub fn number(self) -> Option<u32> {
        match self {
            Self::Number(number) | Self::TooLarge(number) => Some(number),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alphabet {
    /// A Slitherlink puzzle.
    Clues,
    /// A pattern or a picture.
    Stencil,
    Queens,
}

impl Alphabet {
    #[inline]
    pub fn token(self, cell: &str) -> Token {
        match cell.as_bytes() {
            &[byte] => self.letter(char::from(byte)),
            _ => self.word(cell),
        }
    }

    fn word(self, cell: &str) -> Token {
        let mut letters = cell.chars();
        match (letters.next(), letters.next()) {
            (None, _) => Token::Empty,
            (Some(letter), None) => self.letter(letter),
            (Some(first), _) => match cell.strip_suffix(".0").unwrap_or(cell) {
                "-1" | "NA" | "N/A" | "n/a" | "NaN" | "nan" | "null" | "None" => {
                    Token::Blank(first)
                }
                _ if !first.is_ascii_digit() || (first == '0' && cell != "0.0") => Token::Foreign,
                number => number.parse().map_or(Token::Foreign, |number| self.number(number)),
            },
        }
    }

    #[inline]
    pub fn letter(self, letter: char) -> Token {
        // A table, because cells come in no order that a branch could predict.
        static ASCII: [[Token; 128]; 3] =
            [Alphabet::Clues.ascii(), Alphabet::Stencil.ascii(), Alphabet::Queens.ascii()];
        ASCII[self as usize].get(letter as usize).copied().unwrap_or_else(|| self.meaning(letter))
    }

    const fn ascii(self) -> [Token; 128] {
        let (mut tokens, mut code) = ([Token::Foreign; 128], 0);
        while code < tokens.len() {
            tokens[code] = self.meaning(code as u8 as char);
            code += 1;
        }
        tokens
    }

    const fn meaning(self, letter: char) -> Token {
        match (self, letter) {
            (_, '0'..='9') => self.number(letter as u32 - '0' as u32),
            (_, '０'..='９') => self.number(letter as u32 - '０' as u32),
            (_, '.' | '-' | '_' | '·' | '•' | '–' | '—' | '□' | '⬜') => {
                Token::Blank(letter)
            }
            (_, '・' | '．' | '－' | '＿') => Token::Blank(letter),
            // `o` is no mark for a blank, since it may be a mistyped 0.
            (Self::Clues, '?' | '*' | 'x' | 'X' | 'n' | 'N') => Token::Blank(letter),
            (Self::Clues, '#') => Token::HOLE,
            (Self::Clues | Self::Stencil, 'S' | '🐑') => Token::SHEEP,
            (Self::Clues | Self::Stencil, 'W' | '🐺') => Token::WOLF,
            (Self::Stencil, '#' | 'x' | 'X' | 'o' | 'O' | '*' | '@' | '?' | '+')
            | (Self::Stencil, '█' | '■' | '⬛') => Token::Mark(letter.to_ascii_lowercase()),
            (Self::Queens, 'Q' | 'q' | '♛' | '♕') => Token::QUEEN,
            (Self::Queens, 'X' | 'x' | '#' | '×') => Token::BLOCKED,
            // The dark squares of a chessboard.
            (Self::Queens, '■' | '⬛') => Token::Blank(letter),
            _ => Token::Foreign,
        }
    }

    const fn number(self, number: u32) -> Token {
        let most = match self {
            Self::Clues => 4,
            Self::Stencil => 9,
            Self::Queens => 1,
        };
        if number <= most { Token::Number(number) } else { Token::TooLarge(number) }
    }

    /// Cells that count up to this number are labels of rows or columns.
    pub(super) fn sure_label(self) -> u32 {
        if self == Self::Queens { 2 } else { 5 }
    }

    /// Whether a grid of only such cells and spaces may have the spaces for its blanks.
    pub(super) fn goes_with_spaces(self, token: Token) -> bool {
        match self {
            Self::Clues => token.number().is_some() || matches!(token, Token::SHEEP | Token::WOLF),
            Self::Stencil => matches!(token, Token::Number(_) | Token::Mark(_)),
            Self::Queens => false,
        }
    }

    pub(super) fn most_cells(self) -> usize {
        match self {
            Self::Clues => Board::MAX_FACES,
            Self::Stencil => 10_000_000,
            Self::Queens => 25_000_000,
        }
    }

    /// What a message says that a cell should hold.
    pub(super) fn expected(self) -> &'static str {
        match self {
            Self::Clues => "a digit or a blank such as '.'",
            Self::Stencil => "'#', '.' or a digit",
            Self::Queens => "'Q' for a queen, '.' for an empty square or 'x' for a blocked one",
        }
    }

    /// What a message calls a cell.
    pub(super) fn noun(self) -> &'static str {
        if self == Self::Queens { "square" } else { "cell" }
    }
}
