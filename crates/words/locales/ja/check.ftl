## What each verdict means

solved = 線は1つのループになり、すべての数字を満たしています
incomplete = ここまで間違いはありません
wrong = このままでは正解になりません
timeout = 制限時間内に判定できませんでした
more-findings = ほか{ $count }件。--jsonですべて表示できます。

## Places

cell = { $row }行{ $column }列
row = { $row }行目
column = { $column }列目
face = { $number }番のマス
dot = { $number }番の点
corner-of-cell =
    { $corner ->
        [top-left] { $cell }の左上の角
        [top-right] { $cell }の右上の角
        [bottom-right] { $cell }の右下の角
       *[bottom-left] { $cell }の左下の角
    }
between-dots = { $from }番と{ $to }番の点の間
beside-cell =
    { $side ->
        [top] { $cell }の上辺
        [right] { $cell }の右辺
        [bottom] { $cell }の下辺
       *[left] { $cell }の左辺
    }

## Findings

lines = { $count }本
too-many-lines = { $face }の{ $clue }のまわりに、線が{ lines }あります。
too-many-crosses = { $face }の{ $clue }は×が多く、線を引ける辺が{ lines }です。
too-few-lines = ループは閉じていますが、{ $face }の{ $clue }の線は{ lines }です。
branch = { $dot }に線が{ $count }本集まり、枝分かれしています。
dead-end = { $dot }で線が行き止まりになっています。
several-loops = ループが{ $count }個あります。正解のループは1つだけです。
closed-early = 線{ lines }のループが閉じていますが、ほかの線がつながっていません。
in-no-solution =
    { $mark ->
        [line] { $place }が線になる解はありません。
       *[cross] { $place }が×になる解はありません。
    }
marks-conflict = どの印もいずれかの解には合いますが、すべてに合う解はありません。
no-solution = この問題には解がありません。
no-lines = まだ線がありません。
loose-ends = つながっていない線の端が{ $count }か所あります。
unmet-clue = { $face }の{ $clue }の線が足りません。
unmet-clues = 線の足りない数字が{ $count }個あります。

## Findings in variants

bounded-count =
    { $bound ->
        [least] 少なくとも{ $count }
        [most] 多くても{ $count }
       *[exactly] { $count }
    }
wrong-sides =
    { $face }の{ $clue }の線は{ bounded-count }本ですが、{ $choices ->
        [1] { $low }本
       *[other] { $low }本か{ $high }本
    }でなければなりません。
wrong-corners = { $face }の{ $clue }でループが通る角は、{ bounded-count }個です。
wrong-visits = { $face }の{ $clue }にループが接するのは、{ bounded-count }回です。
wrong-side =
    { $animal ->
        [sheep] { $face }の羊がループの外側にいます。
       *[wolf] { $face }の狼がループの内側にいます。
    }
sides-disagree =
    { $pair ->
        [sheep] { $first }の羊と{ $second }の羊が、ループの反対側にいます。
        [wolves] { $first }の狼と{ $second }の狼が、ループの反対側にいます。
       *[mixed] { $first }の羊と{ $second }の狼が、ループの同じ側にいます。
    }
missed-dot = ループはすべての点を通る必要がありますが、{ $dot }を通っていません。
unvisited-dots = まだ通っていない点が{ $count }個あります。
against-given =
    { $mark ->
        [line] { $place }の線は最初からあるもので、×にはできません。
       *[cross] { $place }の×は最初からあるもので、線は引けません。
    }
several-liars = { $group }に合わない数字が{ $count }個あります。うそは1つだけです。
no-liar =
    { $count ->
        [0] { $group }に数字がありません。うその数字が1つ必要です。
       *[other] { $group }の数字がすべて合っています。うそが1つ必要です。
    }
