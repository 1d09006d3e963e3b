default-title = スリザーリンク
summary = 全{ $count }問・{ $lowest }
summary-of-range = 全{ $count }問・{ $lowest }〜{ $highest }
colophon = どの問題も答えはただ1つです。takegakiで作成しました。

## Contents and headings

contents = 目次
puzzles = 問題
hints = ヒント
answers = 解答
one-number = 第{ $first }問
numbers = 第{ $first }〜{ $last }問
puzzle = 第{ $number }問
titled-puzzle = 第{ $number }問「{ $title }」

## References to other pages

hint-page-short = ヒント{ $page }ページ
answer-page-short = 解答{ $page }ページ
answer-page = 解答は{ $page }ページ
puzzle-page = { $page }ページ

## Rules

rules-title = 遊び方
aim = 隣り合う点と点を線でつなぎ、全体で1つのループを作りましょう。
rule-loop = 線は交差も枝分かれもせず、途中で切れることもありません。
rule-numbers = 数字は、そのマスの辺のうち何本に線を引くかを表します。
rule-numbers-unless = 数字は、そのマスの辺のうち何本に線を引くかを表します。ただし、問題の下のルールで意味が変わることがあります。
rule-blanks = 数字のないマスの辺には、線を何本引いてもかまいません。
needs-no-guess = どの問題も答えはただ1つで、勘に頼らずに解けます。
needs-suppositions = どの問題も答えはただ1つで、理詰めで解けます。超上級では、線か×を仮定して、矛盾が出るまで先を読むことがあります。矛盾が出たら、その逆が正解です。
needs-search = どの問題も答えはただ1つです。超上級では、線か×を仮定して、矛盾が出るまで先を読むことがあります。長い試行錯誤が必要な問題もあるので、鉛筆で解きましょう。
advice = 線を引かないとわかった辺には、小さく×をつけておくと解きやすくなります。盤面の形が変わっても、ルールは同じです。
example-title = 例題
plain-example-title = 基本ルールの例題
example-zero = 0のまわりに線は引けないので、4辺とも×にします。
example-three = その上の3には辺が3本しか残らないので、すべて線になります。
example-ends = 線は途切れも枝分かれもしないので、両端を進める方向へ延ばします。
example-solved = 同じように進め、すべての数字を満たしてループが閉じれば完成です。

## Variants

variants-title = バリエーション
about-variants = 盤面の下に「ルール」とある問題はバリエーションです。上のルールの一部が変わるか、新しいルールが加わります。くわしくは次の章で説明します。
variants-in-brief = 次のルールが書かれた問題では、上のルールの一部が変わるか、ルールが加わります。
puzzle-rules = ルール：{ $rules }

## Hints

about-hints = ヒントは、いちばん手が止まりやすい突破口を示しています。盤面には、それよりやさしい手で決まる線を引いてあります。×は線を引けない辺です。アルファベットは、ヒントの文に出てくる場所を表します。

## Worksheets

name = 名前
date = 日付
rules-in-brief = マスの辺に沿って点と点をつなぎ、交差も枝分かれもしない1つのループを作りましょう。数字は、そのマスの辺のうち何本に線を引くかを表します。数字のないマスは何本でもかまいません。

## The warning about small cells

cells-need =
    { $large_print ->
        [yes] 第{ $number }問のマスは幅{ $width }mmで、大活字版に必要な{ $least }mmに足りません。
       *[no] 第{ $number }問のマスは幅{ $width }mmで、書き込みに必要な{ $least }mmに足りません。
    }
small-cells-advice = 1ページの問題数を減らすか、用紙を大きくするか、盤面を小さくしてください。
small-cells =
    { $others ->
        [0] { cells-need }{ small-cells-advice }
       *[other] { cells-need }ほかの{ $others }問も同様です。{ small-cells-advice }
    }
