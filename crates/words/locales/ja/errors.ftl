too-slow = 制限時間内に終わりませんでした

## Reading a puzzle

unreadable = 問題を読み込めません（{ $line }行目、{ $column }文字目）。{ $cause }
no-puzzle = 問題が含まれていません
last-puzzle = 含まれている問題は{ $count }問だけです
not-a-puzzle = { $found }は、数字の並び、JSON、リンク、ゲームIDのどれでもありません
not-text =
    これは{ $kind ->
        [archive] 表計算ファイルかアーカイブ（CSVで保存してください）
        [document] 表計算ファイルか文書（CSVで保存してください）
        [pdf] PDF
        [picture] 画像
       *[compressed] 圧縮ファイル
    }で、テキストの問題ではありません
not-a-clue = { $found }は、数字でも「.」などの空きマスの記号でもありません
clue-too-large = 数字{ $clue }は、辺が4本のマスには大きすぎます
uneven-row = この行は{ $count }マスですが、ほかの行は{ $usual }マスです
other-genre = これはスリザーリンクではなく、{ $name }の問題です
other-variant = バリエーション{ $name }には対応していません
link-too-long = リンクが長すぎます。{ $columns }×{ $rows }の盤面はここで埋まっています
link-too-short = リンクが途中で切れています。{ $area }マスのうち{ $count }マス分しかありません
link-damaged = リンクが壊れているか、途中で切れています
link-newer = このリンクは、新しいバージョンのtakegakiで作られています
board-too-large =
    盤面の{ $what ->
        [cells] マス
       *[dots] 点
    }が{ $size }個あります。このページで扱えるのは{ $limit }個までです

## Making a puzzle

area-too-large = 幅×高さは{ $most }までにしてください
no-such-puzzle = 条件に合う問題が見つかりませんでした。盤面を大きくしてみてください
no-full-loop = この盤面には、すべての点を通るループがありません。正方形の盤面では、幅か高さを奇数にしてください
vertex-on-full-loop = 全点通過ではすべての角を通るので、角を数える数字は手がかりになりません
no-places-for-liars = 「うそつき」には、行と列の数が同じ正方形の盤面と、各行各列にうそを置ける場所が必要です
needless-rule = すべてのマスに数字があると、「{ $rule }」で決まることがほとんど残りません
not-symmetric = 盤面か数字の配置に、この対称性がありません
no-loop-for-clues = このルールでは、数字を満たすループがありません
no-loop-for-lines = 数字を満たし、描いた線をすべて通るループはありません
no-free-place = 数字を足せる場所がなく、今の数字ではループが1つに決まりません
not-completed = 完成させる方法が見つかりませんでした。数字か線をいくつか消してください
no-practice = この手筋の局面が見つかりませんでした。もう一度試してください
nothing-to-draw = 解がないので描けません
