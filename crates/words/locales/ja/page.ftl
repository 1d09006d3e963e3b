## The shell

page-description = いろいろな形の盤面でスリザーリンクを遊び、学び、作れます。ヒントは言葉で説明します。
needs-javascript = このページにはJavaScriptが必要です。
sections = セクション
tab-play = 遊ぶ
tab-learn = 学ぶ
tab-set = 作る
tab-queens = クイーン
section-failed = このセクションを読み込めませんでした。ページを再読み込みしてください。
switch-theme = ライトとダークを切り替える
engine-silent = エンジンが応答しません。「takegaki play」は動いていますか？
engine-failed = エンジンでエラーが起きました。このブラウザーには盤面が大きすぎるのかもしれません。
engine-not-loaded = エンジンの一部を読み込めませんでした。オンラインにして、ページを再読み込みしてください。
file-too-large = ファイルが上限の{ $megabytes }MBを超えています。

## Words that several screens share

sentence-gap = { "" }
as-sentence = { $words }。
list = { $items }、{ $item }
cancel = キャンセル
close = 閉じる
copy = コピー
more = その他
open = 開く
redo = 進む
save = 保存
share = 共有
start = 開始
stop = 停止
undo = 戻す
pause = 停止
solved = 正解
tool = ツール
try-again = 再試行
did-not-work = うまくいきませんでした
by-author = 作：{ $author }
board-size = { $tiling } { $width }×{ $height }
board-hexagon = { $tiling }（六角盤）
board-cells = { $count }マス
clue-count = 数字{ $count }個
clues-met = 数字{ $met }/{ $count }
level-name =
    { $level ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 超上級
       *[other] { $level }
    }
level-word = { level-name }

## The board and its tools

board-label = 盤面。矢印キーで移動、スペースキーで印をつけます。?キーでキーの一覧を表示します。
fit-board = 盤面全体を表示
zoom-in = 拡大
zoom-out = 縮小
undo-tip = 元に戻す（Z）
redo-tip = やり直す（Y）
tool-name =
    { $tool ->
        [line] 線
        [cross] バツ
        [arc] 弧
        [liar] うそ
        [dot] 点
       *[shade] 色
    }
tool-line-tip = 線を引く（1）
tool-cross-tip = 辺に×をつける（2）
tool-arc-tip = 角に弧をつける。一重は線がちょうど1本、二重は2本か0本（3）
tool-shade-tip = マスを塗る。無地は内側、斜線は外側（4）
tool-liar-tip = 数字に印をつける。取り消し線はうそ、下線は正しい数字（5）
tool-dot-tip = 点に印をつける。黒丸は通る点、白丸は通らない点（6）
edge-given = この辺は最初から決まっていて、変更できません。
rules = ルール
numbers = 数字の意味
plain-numbers = 通常
position = 横{ $x }、縦{ $y }
cursor-edge =
    { $mark ->
        [1] 線
        [2] バツ
       *[other] 印なし
    }、{ position }の辺
cursor-given =
    { $mark ->
        [1] 最初からある線
       *[other] 最初からあるバツ
    }、{ position }の辺
cursor-number =
    { $mark ->
        [1] うそ
        [2] 正しい
       *[other] 印なし
    }、{ position }のマス
cursor-dot =
    { $mark ->
        [1] 通る
        [2] 通らない
       *[other] 印なし
    }、{ position }の点
cursor-corner =
    { $mark ->
        [1] 一重の弧
        [2] 二重の弧
       *[other] 弧なし
    }、{ position }の角
cursor-face =
    { $mark ->
        [1] 内側
        [2] 外側
       *[other] 色なし
    }、{ position }のマス
cursor-by-clues =
    { $count ->
        [0] { $place }
        [1] { $place }、{ $first }の隣
       *[other] { $place }、{ $first }と{ $second }の隣
    }

## Play

new-game = 新しい問題
new-game-tip = 新しい問題（N）
todays-puzzle = 今日の問題
watch-solve = 解き方を見る
start-again = 最初からやり直す
edit-in-set = 「作る」で編集
try = 仮置き
try-tip = 今の局面を覚えておき、試してから戻る（T）
check = 確認
check-tip = ここまで合っているか確かめる（C）
why = なぜ？
why-tip = 辺が線や×になる理由を見る（W）
hint = ヒント
hint-again-tip = ヒント。もう一度押すと、よりくわしく（H）
pause-tip = 一時停止（P）
paused = 一時停止中
resume = 再開
progress-label = 満たした数字
opening-puzzle = 問題を開いています
opening-link = リンクを開いています
opening-game = 続きを開いています
making-puzzle = 問題を作っています
making-daily = 今日の問題を作っています
setting-up = 準備しています
link-failed = リンクを開けませんでした
game-failed = 続きを開けませんでした
game-gone = 保存した問題が見つかりません
marks-misfit = 保存した印が盤面に合いません。データはそのまま残してあります
played-on = その局面より先まで進めてあるので、続きを開きました。
no-puzzle = 問題が開かれていません
play-goal = ループを1つ作ろう
play-rules = 数字は、そのマスのまわりに引く線の本数です。
play-rules-above = 盤面の上のルールを押すと、説明が出ます。
play-rules-mouse = クリックかドラッグで線、右クリックで×をつけます。
play-rules-touch = タップかドラッグで線、もう一度タップで×をつけます。
learn-more = くわしく
tip-hint = 行き詰まったらヒントをどうぞ。最初は注目する場所だけ、押すたびにくわしくなります。
tip-why = 「なぜ？」を使うと、印の有無にかかわらず、選んだ辺の理由がわかります。
tip-try = 「仮置き」は今の局面を覚えます。試してみて、確定するか戻すかを選べます。
tip-check = 「確認」は、ここまで合っているかどうかだけを教えます。
tip-arcs = 角の一重の弧は、2辺のうち1本だけが線というメモです。二重なら2本か0本です。
tip-shade = ループの内側と外側を塗り分けてみましょう。その境目は必ず線です。
trial-title =
    { $depth ->
        [1] 仮置き中
       *[other] 仮置き中（{ $depth }段目）
    }
trial-note = 新しい線は、確定するまで白抜きになります。
go-back = 破棄
keep = 確定
play-another = もう1問
solved-in = { $time }で正解
solved-again = 再び正解
solved-again-in = { $time }で再び正解
came-solved-title = 解答済みの問題です
came-solved-note = 線{ $lines }本のループです。「最初からやり直す」で消すと、自分で解けます。
win-unaided = 線{ $lines }本のループを、ヒントなしで完成させました。
win-aided = 線{ $lines }本のループが完成しました（{ $help }）。
help-given = 書き込み済みの印から開始
help-watched = 解き方を閲覧
help-hints = ヒント{ $count }回
recap-needed = 必要だった手筋（難しい順）：
recap-lessons = ヒントを使った手筋を練習：
recap-counting = 数えるだけで解ける問題でした。

## Hints, checks and the walk-through

dismiss = 表示を消す
checking = 確認しています
check-empty = まだ印がありません
check-empty-note = 印をつけてから押すと、合っているかどうかがわかります。
check-unsolvable = この問題には解がありません
check-unsolvable-note = 理由はヒントでわかります。
check-right = ここまで合っています
check-right-note = 印はすべて正しいです。
check-right-several = この問題には複数の解があり、今の線と×は少なくとも1つの解に合っています。
check-wrong-note = 自分で探すか、すべて合っていた局面まで巻き戻しましょう。
check-wrong-several = 今の印すべてに合う解はありません。
marks-wrong = 間違いが{ $count }個あります
rewind = 巻き戻す
rub-out = 消す
show-me = 見せて
closed-early = ループは閉じましたが、不正解です
clues-unmet = 満たしていない数字が{ $count }個あります。
dots-unvisited = 通っていない点が{ $count }個あります。
other-lines = ほかにも線が{ $count }本あります。すべてを1つのループにつなぎましょう。
hint-looking = ヒントを探しています
hint-none = 決まる辺がありません
hint-mistake = 間違いがあります
hint-where = 注目する場所
hint-which = どの手筋？
hint-strength = { $most }段階中{ $strength }段階目
why-which = どの辺？
why-which-mouse = 知りたい辺をクリックしてください。矢印キーで選んでEnterキーを押すこともできます。
why-which-touch = 知りたい辺をタップしてください。印がなくてもかまいません。
why-given = 最初から決まっている辺です
why-looking = 理由を探しています
why-undecided = どちらにもなります
why-open =
    { $mark ->
        [line] 線になる理由
       *[cross] ×になる理由
    }
why-right =
    { $mark ->
        [line] この線は合っています
       *[cross] この×は合っています
    }
why-wrong =
    { $mark ->
        [line] この線は間違いです
       *[cross] この×は間違いです
    }
why-long = ここからでは理由が長くなります。もっとやさしい手があれば、ヒントでわかります。
why-set-aside = ほかの場所の間違った印{ $count }個は、除いて考えています。
mark-for-me = 書き込む
legend-because = 根拠
legend-supposed = 仮定
legend-so = 結論
previous-step = 前の手
next-step = 次の手
watch-solving = 解いています
watch-end = おわり
watch-unique = 解はこの1つだけです。
watch-multiple = この問題には複数の解があり、これ以上は決まりません。
watch-none = 数字が矛盾しているので、この問題には解がありません。
watch-play = 再生
watch-step = 手
watch-pace = 速さ
pace-name =
    { $pace ->
        [read] 遅い
        [skim] 普通
       *[rush] 速い
    }

## Learn

lessons = レッスン
lesson-done = { $title }（完了）
lessons-done = { $title } · { $done }/{ $count }完了
lessons-of-variant-techniques = バリエーションの手筋
lessons-of-rules = 1分でわかるルール
lessons-of-variants = バリエーション
lesson-variant = バリエーション
variant-praise = 大きな問題は、「遊ぶ」の「新しい問題」でこのルールを選ぶと作れます。
lessons-of-level = { level-name }の定理と手筋
lesson-rules = ルール
lesson-number = { $number }/{ $count }
lesson-practice = 練習
lesson-loading = 局面を探しています
no-lesson = レッスンが開かれていません
hint-tip = ヒント（H）
skip = 飛ばす
skip-tip = 次のレッスンへ進む
your-turn = やってみよう
practise = 練習する
play-a-game = 問題を解く
next-rule = 次のルール
next-technique = 次の手筋
another = もう1問
practice-find-lines = 線を{ $lines }本見つけよう
practice-find-crosses = ×を{ $crosses }個見つけよう
practice-find-both = 線{ $lines }本と×{ $crosses }個を探そう
practice-start = 色のついたところから考えましょう。
practice-done = そのとおり
rule-numbers-title = 数字は線の本数
rule-numbers-text = 点をつないで1つのループを作ります。数字は、そのマスの辺のうち何本が線かを表します。辺をタップするか、点から点へドラッグしましょう。
rule-numbers-praise = どちらの3も、まわりの線がちょうど3本になりました。
rule-crosses-title = 引けない辺には×
rule-crosses-text = 0の辺には線を引けません。数字のないマスは何本でもかまいません。引けない辺には、右クリック、2回タップ、または「バツ」ツールで×をつけます。そのあと3に注目しましょう。
rule-crosses-praise = ×はただのメモです。ループさえできれば正解になります。
rule-one-loop-title = ループは1つだけ
rule-one-loop-text = ループは枝分かれも交差もせず、全体で1つだけです。ここでは線が2本足りません。2を満たす引き方は2通りありますが、ループが1つになるのは片方だけです。
rule-one-loop-praise = もう一方の引き方では、ループが2つできてしまいます。ルールはこれで全部です。
rule-tilings-title = マスの形はいろいろ
rule-tilings-text = 盤面の形が変わってもルールは同じです。六角形には辺が6本あるので、5なら空くのは1辺だけです。困ったらヒントを使いましょう。
rule-tilings-praise = これで準備完了です。問題を解くか、手筋を練習してみましょう。

## Set

draft = 下書き
untitled-draft = 無題の下書き
new-draft = 新しい下書き
export = 書き出す
play-draft = この下書きを解く
credits = タイトルと作者
title = タイトル
author = 作者
erase-clues = 数字をすべて消す
draft-failed = 下書きを開けませんでした。{ $reason }
draft-gone = 保存した下書きが見つかりません
clues-misfit = 保存した数字が盤面に合いません
set-clues = 数字
set-clues-tip = 数字を入力する（C）
set-loop = ループ
set-loop-tip = ループを描く（L）
set-shade = 色
set-shade-tip = ループの内側を塗る（S）
set-hide = 隠す
set-hide-tip = ループの数字を隠す、または表示する（H）
keypad = 選んだマスの数字
keypad-undecided = あとで決める数字
keypad-erase = 数字を消す
chosen-cell-shown = 枠のついたマスが選ばれています。もう一度キーを押すと、そこに入力します。
set-given = 表出
set-given-tip = 最初から見せる辺を決める。線、×、なし（G）
keypad-sheep = 羊（ループの内側）
keypad-wolf = 狼（ループの外側）
rules-implied = 羊と狼、表出線にスイッチはいりません。SキーとWキー、「表出」ツールで盤面に置いてください。
cursor-given-side =
    { $mark ->
        [1] 表出の線
        [2] 表出のバツ
       *[other] 表出なし
    }、{ $cell }の辺
loop-against-rules = このループは盤面の上のルールに反するので、解にはなりません。
givens-conflict =
    { $clues ->
        [0] 赤い表出線に合うループがありません。どれかを変えてください。
       *[other] 赤い表出線が、丸のついた箇所と矛盾しています。どれかを変えてください。
    }
too-few-sides = このマスの辺は{ $sides }本だけです。
hide-needs-loop = 「隠す」には、数字を満たすループが必要です。「ループ」か「色」で描いてください。
cell-in-grid = { $row }行{ $column }列
cell-numbered = { $number }番のマス
cursor-clue = { $cell }：{ $clue }
cursor-no-clue = { $cell }：空き
cursor-side =
    { $isLine ->
        [yes] { $cell }の辺：線
       *[no] { $cell }の辺：線なし
    }
cursor-shade =
    { $isInside ->
        [yes] { $cell }：内側
       *[no] { $cell }：外側
    }
symmetry = 数字の配置の対称性
symmetry-name =
    { $symmetry ->
        [none] 非対称
        [rot180] 点対称
        [rot120] 120度回転対称
        [rot90] 90度回転対称
        [rot60] 60度回転対称
        [left-right] 左右対称
        [top-bottom] 上下対称
        [mirrors] 上下左右対称
        [diagonal] 対角線対称
       *[other] { $symmetry }
    }
show-advice = 余分な数字と追加の候補を表示
analyse = 分析
findings = 分析結果
verdict-unique = 唯一解
verdict-multiple = 複数解
verdict-none = 解なし
verdict-unknown = 判定できません
verdict-pending = 解いています…
cells-pending = 数字が未定のマスが{ $count }個あります。
fill-in = 埋める
complete-theme = 仕上げる
complete-theme-offer = 今の数字と線を残して「?」を埋め、必要ならほかの数字も足します。
theme-completed =
    { $count ->
        [0] 指定したマスだけで仕上がりました。
       *[other] 数字を{ $count }個足して仕上げました。
    }
fill-in-all = すべての数字を埋める
erase-loop = ループを消す
fit-clues = 数字を合わせる
start-from-solution = 解から始める
loop-misfit = このループは今の数字を満たさないので、数字はそのままにしてあります。
loop-followed = 数字はループに合わせて変わります。個別に消すには「隠す」を使います。
loop-absent =
    ループを描くか、内側のマスを塗ってください。ループが閉じると、{ $hasClues ->
        [yes] 数字をそれに合わせられます。
       *[no] 数字が自動で入ります。
    }
loop-branches = 丸のついた点で、線が枝分かれするか接しています。
loop-open = ループがまだ閉じていません。
loop-several = ループが2つ以上あります。
clues-all-needed = 余分な数字はありません。
clues-spare = 余分な数字が{ $count }個あります。どれか1つなら消せます。
hardest-allowed = 難易度の上限
up-to-level = { level-word }まで
thin-out = 間引く
thinning = 間引いています。{ $count }個中、残り{ $left }個。
thinning-stuck = この難易度と対称性のままでは、消せる数字がありません。
key-steps = 決め手
key-steps-help = 解く人の手が止まる場所です。選ぶと盤面に表示します。
draft-score = スコア{ $score }、最難手筋：{ $technique }
draft-blank = マスを選んで数字を入力します。ループを描いて、数字を自動で入れることもできます。
edges-forced = { $count }本中{ $forced }本の辺が決まります。強調した辺はまだ決まりません。
clues-cannot-help = これらの解はどのマスでも線の本数が同じなので、数字だけでは区別できません。
clues-suggested =
    数字をあと{ $count }個足すと、{ $keepsLoop ->
        [yes] 描いたループだけが解になります
       *[no] 唯一解になります
    }。
add-clues = 追加する
clues-conflict =
    { $count ->
        [0] この盤面には、ルールを満たすループがありません。「うそつき」には各行各列に数字が、「全点通過」にはすべての点を回れる盤面が必要です。
        [1] 丸のついた数字を満たすループがありません。
       *[other] 丸のついた{ $count }個の数字が矛盾しています。どれかを変えてください。
    }

## Queens

queens-title = { $count }クイーン
smaller-board = 盤を小さく
larger-board = 盤を大きく
activity = モード
activity-place = 置く
activity-solutions = 解の一覧
activity-recursion = 再帰
notes = 説明
chessboard = チェス盤
square-label =
    { $holds ->
        [attacked-queen] { $square }、利きが当たっているクイーン
        [queen] { $square }、クイーン
        [suggested-queen] { $square }、候補のクイーン
        [lifted-queen] { $square }、取り除いたクイーン
        [attacked] { $square }、利きあり
       *[other] { $square }
    }
queens-placed = クイーン{ $placed }/{ $count }個
queens-rules = 縦、横、斜めのどの筋にも2つ並ばないように、クイーンを置きましょう。点のあるマスには利きが当たっています。
queens-clash = { $first }と{ $second }のクイーンが互いに利いています。
queens-solved = { $count }個のクイーンを、互いに利かないように置けました。
clear = 全消去
complete-question = 完成できる？
complete-no = 完成できません
complete-yes = 完成できます
complete-yes-note = 今のクイーンをすべて使う解があります。
complete-show = 例を見る
complete-shown = 白抜きのクイーンが一例です。
complete-failed = 判定できません
solution = 解
solution-number = 解{ $number }
solution-of = 解{ $number }/{ NUMBER($count) }
searching = 探索しています…
previous-solution = 前の解
next-solution = 次の解
skip-copies = 回転・反転で重なる解を除く
run = 実行
step = 1手
to-solution = 解まで
restart = 最初から
speed = 速さ
prune = 枝刈り
recursion-tally = 試行{ NUMBER($attempts) }回、解{ $solutions }個
recursion-k = 残りの行
recursion-s = 並び
recursion-u = 未使用
recursion-empty = 空
code-solve = solve(k, S, U):
code-for = Uの各列について:
code-move = その列をUからSの末尾へ移す
code-if-last = kが1なら:
code-if-test = test(S)なら:
code-found = found_solution(S)
code-else = ほかはrejects_prefix(S)でなければ:
code-recurse = solve(k - 1, S, U)
code-move-back = その列をSからUへ戻す
recursion-start = 各行には未使用の列を選ぶので、調べるのは斜めだけです。
recursion-over = すべての並びを、試すか除外しました。
recursion-returns = k = { $k }で列が残っていないので呼び出しから戻り、{ $square }を取り除きます。
recursion-back = バックトラック：{ $square }のクイーンを取り除き、その列をUへ戻します。
recursion-extended = { $square }にクイーンを置き、k = { $k }で再帰を進めます。
recursion-rejected = { $first }と{ $second }が同じ斜め筋にあるので、この先は試しません。
recursion-failed = すべて置きましたが、{ $first }と{ $second }が同じ斜め筋にあります。
recursion-solution = すべて置けて、同じ斜め筋のクイーンもありません。これが解です。

## Saved work

lines-drawn = 線{ $count }本
saved-work = 保存した問題と下書き
list-show = 表示
list-all = すべて
list-games = 問題
list-drafts = 下書き
list-empty = まだ何もありません。
work-kind =
    { $kind ->
        [game] 問題
       *[draft] 下書き
    }
draft-progress = 数字{ $clues }個、線{ $lines }本
not-begun = 未着手
came-solved = 最初から解答済み
solved-before = 以前に正解
solved-before-in = 以前に{ $time }で正解
work-actions = 名前の変更、コピー、削除
rename = 名前を変更
name = 名前
copy-name = { $name }のコピー
delete = 削除
deleted = 削除済み
deleted-count = 削除済み（{ $count }）
restore = 復元
erase = 消去
erase-for-good = 完全に消去
erase-question = 完全に消去しますか？
erase-warning = 削除済みの{ $count }件をブラウザーから消去します。元には戻せません。
import = 読み込む
export-all = すべて書き出す
imported = 問題と下書きを{ $count }件読み込みました。
imported-some = { imported }{ $known }件はすでにありました。
import-newer = このファイルは、新しいバージョンのtakegakiで作られています
import-foreign = 「すべて書き出す」で作ったファイルではないか、途中で切れています。問題を1つ読み込むには「開く」を使ってください
data-name = 保存データ
data-newer = 新しいバージョンのtakegakiのデータ
data-unreadable = 読み込めません
data-kept = 元のまま保管中
data-save = ファイルに保存
data-set-aside = 一部の保存データを読み込めませんでした。「保存した問題と下書き」に、元のまま残してあります。
changed-elsewhere = この{ work-kind }は、別のタブでも変更されました。どちらの版も「保存した問題と下書き」にあります。
storage = 保存領域
storage-full = 保存領域がいっぱいで、保存できません。
storage-unavailable = このブラウザーでは保存されません。
storage-evictable = データが消えるおそれがあります。
storage-full-note = ブラウザーの保存領域がいっぱいなので、このタブを閉じると最新の変更が失われます。「すべて書き出す」で残してください。空きを作るには、問題や下書きを削除してから、完全に消去します。
storage-unavailable-note = ブラウザーがこのページの保存を許可していないので、このタブを閉じると最新の変更が失われるおそれがあります。「すべて書き出す」で残してください。
storage-evictable-note = このブラウザーは、データの保持を保証していません。空き容量が足りないときや、Safariでは1週間アクセスがないときに消去されます。「すべて書き出す」で控えを取ってください。
storage-toast = { $risk }「保存した問題と下書き」からバックアップできます。
storage-silent = ブラウザーの保存領域が応答しません
back-up = 控えを取る

## New game and new draft

variant-rules = バリエーション
tiling = 盤面の種類
size = 大きさ
outline = 外形
outline-rectangle = 長方形
outline-hexagon = 六角形
width = 幅
height = 高さ
level = 難易度
level-easy-note = 数え上げと、数字の並びの定理。
level-medium-note = 線の出入りの定理と、角の弧。
level-hard-note = 内外と、つながりの手筋。
level-expert-note = 仮定を置いて、矛盾を探します。

## Open, share and export

open-title = 問題を開く
open-paste = 問題を貼り付け
open-formats = puzz.link、Penpa+、Loopy、カンペン、janko.atのリンクやファイル、JSON、または数字の並び（空きマスはピリオド）を読み込めます。
open-file = ファイルを選ぶ
open-which = { $count }問あります。何問目を開きますか？
export-title = 共有と書き出し
export-format = 形式
export-text = 書き出した問題
export-picture = 画像
export-marks = 書き込んだ線と×を含める
export-solution = 画像に解答を描く
export-local = このアドレスは、お使いのコンピューター専用です。ほかの人は、リンクを「開く」に貼り付けると使えます。
export-omits = この形式には、{ $omitted }が含まれません。
copied = コピーしました。
copy-refused = ブラウザーがコピーを許可しませんでした。テキストを選択してあるので、手動でコピーしてください。
format-link = このページのリンク
format-puzzlink = puzz.linkのリンク
format-penpa = Penpa+のリンク
format-penpa-unchecked = Penpa+のリンク（正解判定なし）
format-loopy = LoopyのゲームID
format-text = テキスト
format-json = JSON
format-pzprv3 = ぱずぷれv3ファイル
format-kanpen = カンペンのテキスト

## Settings

settings = 設定
language = 言語
language-must-wait = 言語を変えるとページを再読み込みしますが、最新の変更が保存されていません。先に「保存した問題と下書き」から書き出して、再読み込みしてください。
theme = テーマ
theme-system = 自動
theme-light = ライト
theme-dark = ダーク
show-timer = タイマーを表示
aids = 補助機能
aid-dim = 完成した数字を薄くする
aid-dim-note = 線がそろった数字を薄く表示します。
aid-broken = ルール違反を示す
aid-broken-note = 満たせない数字、枝分かれ、行き止まりに丸をつけます。
aid-cross = ×の自動入力
aid-cross-note = 明らかに線を引けない辺に、薄い×をつけます。
aid-follow = 線を自動で延ばす
aid-follow-note = 進める方向が1つだけの間、線が延び続けます。
aid-colour = 線を色分けする
aid-colour-note = どの端とどの端がつながっているかがわかります。

## The list of controls. Keys are in square brackets.

controls = 操作方法
controls-mouse = マウス
controls-touch = タッチ
controls-keyboard = キーボード
controls-set = 「作る」のキーボード操作
controls-notation = 記号
control-line = 線
control-line-mouse = 辺をクリック、または点から点へドラッグ
control-line-touch = 辺をタップ、または点から点へドラッグ
control-cross = バツ
control-cross-mouse = 右クリック、または右ドラッグ
control-cross-touch = 線をもう一度タップ
control-zoom = 拡大・縮小
control-zoom-mouse = ホイール
control-pan = 移動
control-pan-mouse = マスの中央から、または中ボタンでドラッグ
control-zoom-pan = ズームと移動
control-zoom-pan-touch = 2本指
control-cursor = カーソルの移動
control-draw = 動かして描く
control-draw-keys = [Shift]＋矢印キー
control-turn = 点のまわりを回る
control-mark = 印、もう一方の印
control-mark-keys = [Space] [X]
control-tools = 線、バツ、弧、色
control-undo = 元に戻す、やり直す
control-help = ヒント、確認、仮置き
control-why = 辺の理由を見る
control-why-keys = [W]、矢印キー、[Enter]
control-game = 新しい問題、一時停止
control-zoom-fit = 拡大、縮小、全体
control-variant-tools = うそ、点（バリエーション）
control-animals = 羊、狼
control-animals-keys = [Shift] [S]と[W]
control-set-tools = 数字、ループ、色、隠す、表出
control-clue = 数字、未定の数字
control-clue-keys = 数字キー、または[?]
control-erase = 数字を消す
control-erase-keys = [Backspace]
notation-single = 一重の弧
notation-single-note = 角の2辺のうち、ちょうど1本が線
notation-double = 二重の弧
notation-double-note = 2辺とも線か、2辺とも×
notation-shading = 色
notation-shading-note = 無地はループの内側、斜線は外側
