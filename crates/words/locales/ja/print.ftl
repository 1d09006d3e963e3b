## The headings of the maker's own pages

introduction = はじめに
closing = おわりに

## The chapters on technique

techniques = 解き方のコツ
techniques-for = 解き方のコツ：{ $section }
about-techniques = 定理や考え方は、初めて必要になる問題の前に紹介します。図は、この本の盤面の一部です。×は線を引けない辺です。新しく決まるところには薄い灰色を、仮定しただけのところには濃い灰色をつけてあります。
about-other-shapes = 説明は正方形のマスを前提にしています。ほかの盤面では、「3」はマスの辺の数より1小さい数字、「2」は辺が4本のマスの2と読み替えてください。
about-arcs = 角につける弧は、その2辺のうち何本が線かのメモです。1本の弧はちょうど1本、二重の弧は両方とも線か両方とも×、塗りつぶした弧は1本以上、点線の弧は1本以下を表します。

## Boards

part-of-board =
    { $count ->
        [1] 盤面の一部
       *[other] { $count }分割の{ $number }枚目（端は重なっています）
    }
liars-ringed = 丸で囲んだ数字がうそです。
liars-ringed-in-answers = 解答では、うその数字を丸で囲んであります。

## The back cover

blurb-rules = 点と点をつないで、1つのループを作りましょう。数字は、そのマスの辺に引く線の本数です。覚えることはこれだけ。1本の線が、次の1本を教えてくれます。
blurb-variants = ルールの変わるバリエーション（{ $rules }）も収録しています。
blurb-promise = どの問題も答えはただ1つ。鉛筆1本と、静かなひとときがあれば十分です。
puzzle-count = 全{ $count }問
large-print = 大活字版

## Warnings

fewer-on-a-page = 文字が{ $least }ポイントより小さくなるため、{ $page }ページの問題数を{ $count }問より減らしました。
small-type =
    { $page ->
        [0] 表紙に{ $size }ポイントの文字があり、必要な{ $least }ポイントに足りません。文を短くするか、用紙を大きくしてください。
       *[other] { $page }ページに{ $size }ポイントの文字があり、必要な{ $least }ポイントに足りません。文を短くするか、用紙を大きくしてください。
    }
too-few-pages = { $pages }ページでは製本できません。ペーパーバックには{ $fewest }ページ以上必要です。
too-many-pages = { $pages }ページでは製本できません。この用紙のペーパーバックは{ $most }ページまでです。
narrow-margins = { $pages }ページを製本するには余白が足りません。外側に{ $outside }、のどに{ $inside }必要です。
unusual-paper = オンデマンド印刷の判型は、ふつう幅102〜216mm、高さ152〜297mmです。
coarse-picture = 表紙の画像は{ $dpi }dpiです。印刷には{ $least }dpi必要です。
