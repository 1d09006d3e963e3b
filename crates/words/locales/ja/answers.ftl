out-of-time = timeout: 制限時間内に答えが出ませんでした

## solve

only-solution = 解はこの1つだけです
solutions-differ = 2つの解は、強調した{ $count }本の辺で異なります
solutions-differ-in = { solutions-differ }（{ $rows }、{ $columns }）
rows =
    { $is_one ->
        [yes] { $first }行目
       *[no] { $first }〜{ $last }行目
    }
columns =
    { $is_one ->
        [yes] { $first }列目
       *[no] { $first }〜{ $last }列目
    }
no-solution = この数字を満たす解はありません
no-verdict = 制限時間内に判定できませんでした
one-solution = 解の1つ
another-solution = 別解
marks-leave-one = 書き込まれた線と×に合う解は、次の1つだけです。
marks-leave-several = 書き込まれた線と×に合う解も、複数あります。
marks-leave-none = 書き込まれた線と×に合う解はありません。
marks-not-tried = 書き込まれた線と×を調べる時間がありませんでした。
solution-number = 解{ $number }
listed-in-time = timeout: 制限時間内に{ $count }個を表示しました
listed-some = { $verdict }: { $count }個を表示しました。解はほかにもあります
listed-all = multiple: 解はこの{ $count }個ですべてです
too-large-to-draw = 盤面が大きすぎて、ここには描けません。
marks-by-dots = 線（-）と×（x）を両端の点で示します。*は強調です。

## grade, count and generate

grade = { $level }、スコア{ $score }
technique-uses = { $technique }（{ $uses }回）
no-grade-none = none: この数字を満たす解がないので、難易度はありません
no-grade-multiple = multiple: 解が複数あるので、難易度はありません
solution-count = 解は{ $count }個
no-count = timeout: 制限時間内に数えきれませんでした
new-puzzle = シード{ $seed }の第{ $number }問：{ $level }
daily-title = { $date }の問題

## What a format leaves out

omitted-part =
    { $part ->
        [marks] 線と×
        [title] タイトル
        [author] 作者
       *[source] 出典
    }
omitted-check = 正解判定（{ $cause }）
unchecked-multiple = 解が複数あります
unchecked-none = 解がありません
unchecked-slow = 解くのに時間がかかりすぎました

## Why queens cannot be completed

queens-attack = { $first }と{ $second }のクイーンが互いに利いています
queen-forbidden = { $square }のクイーンは、置けないマスか除外された斜め筋にあります
queens-full-row = { $first }から{ $last }までの行には、置けるマスが残っていません
queens-full-column = { $first }から{ $last }までの列には、置けるマスが残っていません
queens-exhausted = すべての置き方を調べましたが、完成できませんでした
