//! Other spellings and languages of the words that the judge knows.

/// Replacements, in order, that bring lower-case text to the spelling of the lists. Japanese and
/// Chinese have no spaces to split at, so their terms are translated where they occur.
#[rustfmt::skip]
pub(super) const SPELLINGS: &[(&str, &str)] = &[
    ("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("ß", "ss"), ("’", "'"), ("n't", " not"),
    ("×", " x "), ("±", " plus minus "), ("+/-", " plus minus "), ("&", " and "),
    ("slither link", "slitherlink"), ("slither-link", "slitherlink"),
    ("slither_link", "slitherlink"), ("slitherlink", " slitherlink "),
    ("スリザーリンク", " slitherlink "), ("スリリン", " slitherlink "), ("数回", " slitherlink "),
    ("數迴", " slitherlink "), ("數回", " slitherlink "),
    ("うそつき", " liar "), ("ウソつき", " liar "), ("ウソツキ", " liar "), ("嘘つき", " liar "),
    ("ライアー", " liar "), ("ひつじ", "羊"), ("ヒツジ", "羊"), ("おおかみ", "狼"), ("オオカミ", "狼"),
    ("羊と狼", " sheep and wolves "), ("狼と羊", " sheep and wolves "), ("頂点", " vertex "),
    ("バーテックス", " vertex "), ("タッチ", " touch "), ("全点通過", " full loop "),
    ("フルループ", " full loop "), ("トーラス", " toroidal "), ("変種", " variant "),
    ("バリアント", " variant "), ("数独", " sudoku "), ("ナンプレ", " sudoku "),
    ("ぬりかべ", " nurikabe "), ("ましゅ", " masyu "), ("フィルオミノ", " fillomino "),
    ("ヤジリン", " yajilin "), ("カックロ", " kakuro "), ("へやわけ", " heyawake "),
    ("四角に切れ", " shikaku "), ("ひとりにしてくれ", " hitori "), ("橋をかけろ", " hashiwokakero "),
    ("ナンバーリンク", " numberlink "), ("シャカシャカ", " shakashaka "),
    ("リザースリンク", " litherslink "), ("マインスイーパ", " minesweeper "),
    ("入門", " easy "), ("初級", " easy "), ("らくらく", " easy "), ("かんたん", " easy "),
    ("簡単", " easy "), ("やさしい", " easy "), ("中級", " medium "), ("おてごろ", " medium "),
    ("ふつう", " medium "), ("普通", " medium "), ("上級", " hard "), ("たいへん", " hard "),
    ("むずかしい", " hard "), ("難しい", " hard "), ("難問", " hard "), ("アゼン", " expert "),
    ("ハバネロ", " expert "), ("難易度", " level "), ("レベル", " level "), ("例題", " example "),
    ("問題", " puzzle "), ("通常", " standard "), ("なし", " none "),
];
