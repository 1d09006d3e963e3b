### The steps of an explanation, and hints.
###
### What English lists as things that a clue has are clauses here, under the clue as their topic.

## Grammar: the ends of clauses, in each form

desu =
    { $form ->
        [LINK] で
        [QUOTE] だ
        [CAUSE] なので
       *[PLAIN] です
    }
# The ending of a verb whose plain form ends in る, such as ある, なる or 通る.
rimasu =
    { $form ->
        [LINK] り
        [QUOTE] る
        [CAUSE] るので
       *[PLAIN] ります
    }
arimasen =
    { $form ->
        [LINK] なく
        [QUOTE] ない
        [CAUSE] ないので
       *[PLAIN] ありません
    }
wa =
    { $form ->
        [QUOTE] が
        [CAUSE] が
       *[PLAIN] は
    }
lines-in-words = 線{ $count }本
a-mark =
    { $mark ->
        [line] 線
       *[cross] ×
    }
clauses = { LINK($items) }、{ $item }
things = { clauses }
statement = { $clause }。
also = また、{ $clause }。

## Places

cell-name = { $row }行{ $column }列
outside = 盤面の外
hole = { $edge }に面した穴
clue = { $face }の{ $clue }
clues = { TIGHT($faces) }の{ $clue }
corner-of-square = { way-to-corner }の角
corner-at-dot = 角{ $dot }
corners-of-square = { $corners }の角
corners-at-dots = 角{ $dots }
way-to-corner =
    { $corner ->
        [top-left] 左上
        [top-right] 右上
        [bottom-right] 右下
       *[bottom-left] 左下
    }
corner-of-face = { $face }の{ $corner }
side-of-square =
    { $side ->
        [top] 上辺
        [right] 右辺
        [bottom] 下辺
       *[left] 左辺
    }
sides-of-square = { TIGHT($sides) }
sides-of-polygon = 辺{ $sides }
run-of-sides = { $first }から時計回りに{ $last }まで
sides-of-face = { $face }の{ $sides }
its-sides = { $sides }
direction =
    { $direction ->
        [left] 左
        [right] 右
        [up] 上
       *[down] 下
    }

## Marks

edges-are-lines = { $edges }{ wa }線{ desu }
edges-are-crosses = { $edges }{ wa }×{ desu }
line-goes = { $directions }へ向かう辺{ wa }線{ desu }
directions-are-crosses = { $directions }へ向かう辺{ wa }×{ desu }

## Colours

faces-alike = { $first }と{ $second }はループの同じ側{ desu }
faces-unlike = { $first }と{ $second }はループの反対側{ desu }
faces-inside-loop = { $faces }はループの内側{ desu }
faces-outside-loop = { $faces }はループの外側{ desu }
faces-outside = { $faces }は外側{ desu }
colours-from-border = 外周から線を数えると、{ $colours }
colours-by-lines-between = 間の線を数えると、{ $colours }
colours-from-there = そこから線を数えると、{ $colours }
colours-by-many = ここまでの線と内外から、{ $colours }
colours-by-route =
    { $far ->
        [yes] { $start }から{ $cells }を通って線を数えると、{ $colours }
       *[no] { $start }から線を数えると、{ $colours }
    }
route-from-border = 外周
route-from-colour =
    { $inside ->
        [yes] { $face }（内側）
       *[no] { $face }（外側）
    }
edges-on-border = { $edges }は外周にあ{ rimasu }
recall = すでに見たように、{ $colours }
recall-too = また、{ $colours }
likewise = 同じように、{ $colours }

## Cases and suppositions

ways-to-finish = { $place }の線の引き方は{ $count }通りあります。
ways-on = { $place }に来た線の進み方は{ $count }通りあります。
case = 場合{ $number }：{ QUOTE($supposed) }とします。
suppose = { QUOTE($supposed) }と仮定します。
so = したがって、{ $outcome }。
in-cases-left = 残ったどの場合でも、{ $outcome }。
in-every-case =
    { $count ->
        [2] どちらの場合でも、{ $outcome }。
       *[other] どの場合でも、{ $outcome }。
    }

## Long arguments, summed up

arc-count = 弧{ $count }個
colour-count = 内外{ $count }か所
sum-before = まず、弧や内外についてわかることが{ $count }点あります。
sum-forces = すると、{ $found }が決まります。
sum-passes = { $clues }をたどると、{ $found }が決まります。
sum-nests = この仮定の中でさらに{ $count }回仮定すると、{ $found }が決まります。
sum-fails = これは{ $place }で矛盾します。

## Open edges that would link dots that are joined already

any-loop-failing-clue = { $clue }を満たさない小ループ
any-loop-leaving-lines = ほかの線を取り残す小ループ
meet-at-dot = 合流します
meet-by-path = つながった線の両端に届きます
meet-by-threes = { $clues }の線がすべての角を通るため、そこでつながります
three-as-path =
    { $clues }の線は、どの辺が空いてもすべての角をつなぎます。{ $way ->
        [edge] そのため、{ $edge }に線を引くと{ $early_loop }ができるので、この辺は×です。
        [area] そのため、{ $edge }の先の領域の出口は、どれも同じ線につながります。そこを通ると{ $early_loop }ができるので、領域の辺はすべて×です。
       *[corridor] そのため、{ $edge }を含む一本道を通ると{ $early_loop }ができるので、その辺はすべて×です。
    }
odd-side-line = { $clue }では、線を引く辺の両端から線が出ていきます。{ $side }の両端から出る道は、{ $meeting }。これでは{ $early_loop }ができるので、この辺は×です。
odd-side-gap = { $clue }では、空いた辺の両端から線が出ていきます。{ $side }の両端から出る道は、{ $meeting }。これでは{ $early_loop }ができるので、この辺は線です。
ways-that-meet = { $corner }から{ $edges }へ進む道は、{ $meeting }。両方引くと{ $early_loop }ができるので、この2辺の線は1本以下です。
only-loop = ループは必ずあり、残った辺で作れるループは1つだけです。したがって、残りはすべて線です。

## Routine moves

crossing-off =
    { $at_dots ->
        [yes] 完成させ、枝分かれと行き止まりに×をつけます
       *[no] 完成させます
    }
routine-at-clues =
    { $far ->
        [no]
            { $follows ->
                [yes] { $clues }を完成させ、決まった線を延ばします（{ $marks }）。
               *[no] { $clues }を{ crossing-off }（{ $marks }）。
            }
       *[yes]
            { $follows ->
                [yes] { $clues }を完成させ、決まった線を{ $cells }まで延ばします（{ $marks }）。
               *[no] { $clues }を完成させ、{ $cells }の近くで通れなくなった辺に×をつけます（{ $marks }）。
            }
    }
routine-from-place =
    { $far ->
        [no]
            { $follows ->
                [yes] { $place }から、決まった線を延ばします（{ $marks }）。
               *[no] { $place }から、枝分かれと行き止まりに×をつけます（{ $marks }）。
            }
       *[yes]
            { $follows ->
                [yes] { $place }から{ $cells }まで、決まった線を延ばします（{ $marks }）。
               *[no] { $place }から{ $cells }まで、枝分かれと行き止まりに×をつけます（{ $marks }）。
            }
    }
routine-round =
    { $follows ->
        [yes] { $place }から{ $cells }に沿って、決まった線を延ばします（{ $marks }）。
       *[no] { $place }から{ $cells }に沿って、枝分かれと行き止まりに×をつけます（{ $marks }）。
    }
more-clues = ほか{ $count }個の数字
line-count = 線{ $count }本
cross-count = ×印{ $count }個

## Counting

zero-whole = { $place }の辺はすべて×です。
zero = { $place }には線を引けないので、{ $outcome }。
clue-met = { $place }は線がそろったので、{ $outcome }。
clue-needs-rest = { $place }には残りの辺がすべて必要なので、{ $outcome }。
dot-full = { $place }には線が2本集まっているので、{ $outcome }。
one-way-on = { $place }に来た線は進める方向が1つだけなので、{ $outcome }。
dead-end = { $edge }は行き止まりになるので×です。
too-few-sides =
    { $count ->
        [0] ところが、{ $place }には辺が残りません。
       *[other] ところが、{ $place }には辺が{ $count }本しか残りません。
    }
too-many-lines = ところが、{ $place }の線が{ $count }本になってしまいます。
branch = ところが、{ $place }に線が{ $count }本集まってしまいます。
no-way-on = ところが、{ $place }に来た線が行き止まりになります。
no-loop = ところが、すべての辺が×になり、ループができません。

## Loops that close too early

loop-failing-clue = { $clue }を満たさない長さ{ $length }の小ループ
loop-leaving-lines = ほかの線を取り残す長さ{ $length }の小ループ
loop-closed = ループが閉じてすべての数字を満たしたので、残りの辺はすべて×です。
closed-early = ところが、{ $place }で、{ $early_loop }ができてしまいます。
corridor =
    { $place }に線を引くと、脇道のない一本道を通って、{ $early_loop }ができます。したがって、{ $count ->
        [1] この辺は×です。
       *[other] この一本道の辺はすべて×です。
    }
no-early-loop = { $edges }に線を引くと、{ $early_loop }ができるので、この辺は×です。

## Inside and outside

walk-down-column = { $column }列目を縦に横切る道
walk-along-row = { $row }行目を横切る道
walk-through = { $cells }を通る道
more-cells = ほか{ $count }マス
lines-crossed = { $count }本
jordan-curve = { $walk }は、ループの外側から始まり外側で終わるので、線を偶数本またぎます。今のところ{ lines-crossed }で、未確定なのは{ $edge }だけなので、この辺は{ a-mark }です。
jordan-curve-fails = ところが、{ $walk }はループの外側から始まり外側で終わるので、線を偶数本またぐはずなのに、{ $count }本になっています。
closed-region = どんな領域でもループが入る回数と出る回数は同じなので、{ $cells }を通る境界は線を偶数本またぎます。今のところ{ lines-crossed }で、未確定なのは{ $edge }だけなので、この辺は{ a-mark }です。
closed-region-fails = ところが、どんな領域でもループが入る回数と出る回数は同じなので、{ $cells }を通る境界は線を偶数本またぐはずなのに、{ $count }本になっています。
edge-between =
    { $border ->
        [yes] 外周にある{ $edge }
       *[no] その間にある{ $edge }
    }
colours-decide = したがって、{ edge-between }は{ a-mark }です。
colours-clash = ところが、{ edge-between }は{ a-mark }です。

## Connectivity

this-side =
    { $inside ->
        [yes] 内側
       *[no] 外側
    }
part-at = { $face }を含む{ this-side }
only-link = ループの{ this-side }はひとつながりで、{ $near }から{ $far }へ行くには{ $link }を通るしかありません。したがって、{ $link }は{ this-side }です。
only-links = ループの{ this-side }はひとつながりで、{ $near }から{ $far }へ行くには{ $link }のどれかを通るしかありません。これらは同じ側なので、すべて{ this-side }です。
only-link-alike =
    { $near }と{ $far }はループの同じ側なので、つながっていなければなりません。{ $count ->
        [1] それには{ $link }を通るしかないので、このマスも同じ側です。
       *[other] それには同じ色の{ $link }のどれかを通るしかないので、これらも同じ側です。
    }
pocket-unlike = ループの内側も外側もひとつながりですが、{ $cell }は{ $far }とつながれません。したがって、この2つは反対側です。
walled-off-alike = ところが、{ $near }が、ループの同じ側にある{ $far }から分断されてしまいます。
walled-off = ところが、{ $near }が{ $far }から分断されてしまいます。
pocket =
    { $inside ->
        [yes] ループの内側はひとつながりですが、{ $cell }は{ $far }とつながれません。したがって、{ $cell }は外側です。
       *[no] ループの外側はひとつながりですが、{ $cell }は{ $far }とつながれません。したがって、{ $cell }は内側です。
    }
bottleneck = { $first }の線と{ $last }の線の間には、×のために辺が2本しか残っていません。ループは行って戻る必要があるので、{ $outcome }。
narrow-pass =
    ループは{ $first }と{ $last }の両方を通ります。その間をつなぐのは、{ $edge }と、1回しか通れない{ $is_path ->
        [yes] { $gate }の線
       *[no] { $gate }
    }だけです。したがって、この辺は線です。
lines-cut-apart = ところが、{ $first }の線と{ $last }の線が×で分断されてしまいます。
cut-off = { $place }は、×によって{ $last }の線から切り離されているので、この辺も×です。

## Arcs and colours round one clue or dot

arc =
    { $arc ->
        [exactly-one] ちょうど1本
        [both-or-neither] 2本か0本
        [at-least-one] 1本以上
       *[at-most-one] 1本以下
    }
arc-across-dot = { $face }の{ $corner }の線は{ $had }なので、点をはさんで向かい合う{ $clue }の角の線は{ $has }です。
deduction = { CAUSE($given) }、{ $found }。
clue-fails = ところが、これでは線をちょうど{ $count }本にできません。
dot-fails = ところが、これでは枝分かれか行き止まりができてしまいます。
arc-at-corners =
    { $count ->
        [1] { $corners }の線{ wa }{ arc }{ desu }
       *[other] { $corners }の線{ wa }それぞれ{ arc }{ desu }
    }
one-line-on-sides = { $sides }のどちらか一方だけが線{ desu }
all-or-none-on-sides =
    { $count ->
        [2] { $sides }が両方線か両方×{ desu }
       *[other] { $sides }がすべて線かすべて×{ desu }
    }
lines-on-either = 「{ $one }」か「{ $other }」のどちらか一方が線{ desu }
cannot-lose-them =
    { $count ->
        [2] 両方を×にはできないので、{ $found }。
       *[other] すべてを×にはできないので、{ $found }。
    }
cannot-take-them =
    { $count ->
        [2] 両方を線にはできないので、{ $found }。
       *[other] すべてを線にはできないので、{ $found }。
    }
sides-go-together = つまり、{ $sides }は連動します。{ $reason }
either-corner = つまり、線はその角の2辺か、対角の2辺です。どちらの場合でも、{ $found }。
corner-costs-run =
    { $loses ->
        [yes] { $corner }に線がないと、{ $sides }が×になって線が足りません。したがって、{ $found }。
       *[no] { $corner }に線が2本あると、{ $sides }が線になって多すぎます。したがって、{ $found }。
    }
ways-left =
    { $count ->
        [1] 残る引き方は1通りだけで、{ $found }。
        [2] 残る引き方は2通りです。どちらの場合でも、{ $found }。
       *[other] 残る引き方は{ $count }通りです。どの場合でも、{ $found }。
    }
then = すると、{ $outcome }。
any-way-left = どのように引いても、{ $found }。
that-leaves = したがって、{ $found }。
lines-of-tie =
    { $differ ->
        [yes] ちょうど1本
       *[no] 2本か0本
    }
sides-tie = { $sides }の線は合わせて{ lines-of-tie }となり、その先の{ $colours }
sides-tie-border = { $sides }の線は合わせて{ lines-of-tie }です。片方は外周にあるので、{ $colours }
one-colour-left = ほかに選びようがなく、{ $colours }
lines-part-them =
    { $border ->
        [yes] そのマスと盤面の外を隔てる線が{ lines-of-tie }{ desu }
       *[no] それらを隔てる線が{ lines-of-tie }{ desu }
    }
tie-round-dot = 間の線は{ lines-of-tie }となり、{ $colours }
line-goes-on = この線は先へ続くので、{ $outcome }。
two-lines-or-none = 点に集まる線は2本か0本なので、{ $outcome }。
two-of-three-or-none = そこには辺が3本しかなく、点に集まる線は2本か0本なので、{ $outcome }。
shared-side-branches = { $face }の角に線を2本引くと、共有する辺も線になって枝分かれするので、{ $outcome }。
shut-corners = { $clue }の{ $corners }には辺が2本ずつしかないので、どの角の線も2本か0本です。
along-twos = { $had }。これが{ $twos }を角から角へ伝わるので、{ $has }。
clue-has-arc-at = { $clue }の{ $corner }の線は{ arc }{ desu }
lines-on-sides = { $sides }が線{ desu }
crosses-on-sides = { $sides }が×{ desu }
clue-has = { $clue }では、{ $things }
clue-also-has = さらに、{ $things }
so-clue-has = そのため、{ $clue }では、{ $things }
clue-loses-one = { $clue }で×にできるのは1辺だけ{ desu }
clue-takes = { $clue }に引ける線は{ $count }本だけ{ desu }
clue-gains = { $things }
clue-has-arc = { $clue }に沿う線{ wa }{ arc }{ desu }
a-line-goes = { $direction }へ向かう辺が線{ desu }
directions-crossed = { $directions }へ向かう辺が×{ desu }
edges-crossed = { $edges }が×{ desu }
no-other-edge = ほかに辺は{ arimasen }
only-edges-meet = { $dot }に集まる辺は{ $count }本だけ{ desu }
they-meet = これらのマスは{ $dot }のまわりにあ{ rimasu }
known-at-dot = { $dot }では、{ $clauses }
also-at-dot = 同じ点で、{ $clauses }
found-at-dot = その点で{ $clauses }

## Computer search

search = ここでは短い理由が見つかりませんでした。{ $grounds }をもとにコンピューターで探索すると、{ QUOTE($outcome) }とわかります。
search-fails = ここでは短い理由が見つかりませんでした。{ $grounds }をもとにコンピューターで探索すると、ループを作れないとわかります。
all-clues = { $count }個すべての数字
some-clues = { $all }個中{ $count }個の数字
marks-made = すでに決まった{ $count }個の印
rules-alone = ルールだけ

## Hints

hint-solved = ループが完成し、すべての数字を満たしています。
hint-nothing-forced = この問題には複数の解があり、残りの辺はどれも、解によって線にも×にもなります。
hint-no-solution = この問題には解がありません。
hint-several-solutions = この問題には複数の解があります。
look-at = { $place }に注目しましょう。
look-from = { $start }から始めて、{ $place }に向かって考えましょう。
use-technique = 「{ $technique }」を使います。
works-like-three = この{ $clue }は、{ $sides }辺のうち1辺だけが空くので、四角いマスの3と同じ働きをします。
mistakes-counted = 間違った印が{ $count }個あります。
look-round = { $face }のまわりを見直しましょう。
mistakes-named = { $marks }が間違っています。
mark-on-edge = { $edge }の{ a-mark }
arc-noted = { $face }の{ $corner }の弧
shading-noted = { $face }の色
why-open = { $edge }は{ a-mark }です。
why-right = { $mark }は合っています。
why-wrong = { $mark }は間違っています。
why-undecided = { $edge }は決まりません。この問題には複数の解があり、解によって線にも×にもなります。
why-long = ここからでは理由が長くなります。ふつうのヒントなら、いちばんやさしい手がわかります。
why-runs-into = { $place }で矛盾します。
earlier-steps = { $count }手
chiefly =
    { $is_all ->
        [yes] 次のとおりです。
       *[no] 主なものは次のとおりです。
    }
why-takes = 先に{ earlier-steps }が必要です。{ chiefly }
why-rests-on = その前提になる手が{ earlier-steps }あります。{ chiefly }
why-last = 最後の手：{ $last }
why-clash = 矛盾する理由：{ $last }
why-set-aside = ほかの場所に間違った印が{ $count }個あり、それは除いて考えます。
other-marks = ほか{ $count }個の印

## How an explanation ends

end-graded = 解はこの1つだけです。難易度は{ $level }（スコア{ $score }）で、いちばん難しい手筋は「{ $technique }」です。
end-unique = 解はこの1つだけです。
end-multiple = この問題には複数の解があり、これ以上は決まりません。残りの{ $count }本の辺はどれも、解によって線にも×にもなります。
end-none = 数字から矛盾が出るので、この問題には解がありません。

## The brief

break-in = 突破口：{ $title }
brief-counting = 数字と点で線を数えるだけで解けます。
brief-no-lead-up = これよりやさしい入り口はありません。
brief-lead-up = { $place }から始めます。やさしい手で{ $all }本中{ $count }本の辺が決まり、そこで手が止まります。
brief-unlocks =
    { $count ->
        [0] { "" }
       *[other] これで、さらに{ $count }本の辺が決まります。
    }
brief-more =
    { $count ->
        [0] { "" }
       *[other] 全体では、このような手があと{ $count }手あります。
    }
brief-chain =
    { $arcs ->
        [yes] { $places }から、それぞれの角の線の本数を調べます。
       *[no] { $places }のまわりで、角の線の本数と内外を調べます。
    }
brief-shows = すると、{ QUOTE($fact) }とわかります。
brief-then = このことから、{ $outcome }。
brief-follow = そこから決まることを、{ $places }の順にたどります。
brief-fails-at = すると、{ $place }で矛盾します。
brief-cases =
    { $count ->
        [0] それぞれ先を読みます。
       *[other] それぞれ先を読むと、{ $count }通りが矛盾します。
    }
brief-decides = { $place }から考えると、{ $marks }が決まります。

## Headings

a-clue = { $clue }
title-contradiction = 矛盾
title-in-corner = 隅の{ $a }
title-shut-corner = 角がふさがれた{ $a }
title-ones-side-by-side = 隣り合う1
title-on-border = 外周の{ $a }と{ $b }
title-beside = 隣り合う{ $a }と{ $b_clue }
title-diagonal-to = 斜めの{ $a }と{ $b_clue }
title-adjacent =
    { $same ->
        [yes] 隣り合う{ $a }
       *[no] 隣り合う{ $a }と{ $b }
    }
title-diagonal =
    { $same ->
        [yes] 斜めの{ $a }
       *[no] 斜めの{ $a }と{ $b }
    }
title-diagonal-through-twos = 2をはさむ{ title-diagonal }
title-as-path = { $clue }をはさむ小ループ禁
title-ways-out = { $a_clue }の出口
title-line-into = { $a_clue }に入る線
title-line-out-of = { $a_clue }から出る線
title-beside-crossed-two = ×のある2の隣の{ $a }
title-line-along-twos = 2を伝って{ $a_clue }に入る線

## Patterns

through-twos =
    { $count ->
        [0] { "" }
       *[other] { $twos }の2を経て
    }
no-way-out = { $a }の{ $a_corner_0 }には、ほかに出口がありません。
three-beside-zero = { $a }は、{ $b }と接する辺が×になります。したがって、{ $outcome }。
bend-through-twos = { $a }の{ $a_corner_2 }にカギ形の線が接しており、同じ形が斜めに{ $b }まで伝わります。したがって、{ $outcome }。
one-in-corner = { no-way-out }この角を通ると2辺とも線になり、1本多すぎます。したがって、{ $outcome }。
three-in-corner = { no-way-out }この角の2辺は連動し、両方を×にはできません。したがって、{ $outcome }。
two-in-corner = { no-way-out }どちら回りに通っても、線は両隣の角から出ていきます。したがって、{ $outcome }。
two-in-corner-one-way = { no-way-out }どちら回りに通っても、{ $a_corner_1 }から線が1本出ていきます。したがって、{ $outcome }。
three-diagonal-zero = { $b }が、{ $a }の{ $a_corner_0 }の出口をふさいでいます。この角の2辺は連動し、{ $clue }では両方を×にはできません。したがって、{ $outcome }。
adjacent-threes = { $both }は隣り合っており、この2マスだけを囲むループでは{ $witness }を満たせません。線は2マスの間をS字に通ります。したがって、{ $outcome }。
adjacent-threes-or-loop = { $both }は隣り合っています。線は2マスの間をS字に通るか、2マスをまとめて囲みます。したがって、{ $outcome }。
diagonal-threes = { $both }は角で接しています。どちらもその角に線が必要なので、1本ずつになります。したがって、{ $outcome }。
threes-through-twos = { $both }は{ $twos_between }向かい合っており、角で接している場合と同じく、内側の角の線は1本ずつです。したがって、{ $outcome }。
ones-on-border = { $both }の間に線を引くと、{ $a_dot_0 }からどちらかの数字に沿って進むしかなく、その数字の線が2本になります。したがって、{ $outcome }。
one-three-on-border = { $b }の{ $b_corner_0 }には線が必要です。その線は{ $a }に沿って進むしかなく、そこに引けるのは1本だけです。したがって、{ $outcome }。
line-into-one = { $a }の{ $a_corner_0 }に来た線は、その辺に沿って進むしかなく、それで1は満たされます。したがって、{ $outcome }。
line-out-of-one-joins = { $a }の線は{ $a_corner_0 }に引くしかなく、そこに来ている線とつながります。したがって、{ $outcome }。
line-out-of-one = { $a }の線は{ $a_corner_0 }に引くしかなく、その先の進み方は1通りです。したがって、{ $outcome }。
line-into-three = { $a }の{ $a_corner_0 }に線が来ています。{ $clue }ではこの角の2辺を両方×にはできないので、線はどちらか一方へ進みます。したがって、{ $outcome }。
line-out-of-three = { $a }の残り1本は{ $a_corner_0 }に引くしかなく、その先の進み方は1通りです。したがって、{ $outcome }。
line-into-two = { $a }は{ $a_side_1 }が×で、{ $a_corner_0 }に線が来ています。さらに2辺を×にはできないので、線はこの角のどちらか一方の辺へ進みます。したがって、{ $outcome }。
line-out-of-two = { line-out-of-three }
into-two = { $a }の{ $a_corner_2 }に来た線は、その辺に沿って進むしかありません。もう1本は{ $a_corner_0 }に引くことになり、
line-through-two = { into-two }その先の進み方は1通りです。したがって、{ $outcome }。
line-through-two-joins = { into-two }そこに来ている線とつながります。したがって、{ $outcome }。
two-with-dead-corner-joins = { no-way-out }どちら回りに通っても、{ $a_corner_1 }に来ている線とつながります。したがって、{ $outcome }。
two-with-dead-corner-reached = { no-way-out }線はこの角の2辺か、{ $a_corner_2 }の2辺です。後者にはすでに線が来ていて、さらに2本引くと枝分かれします。したがって、{ $outcome }。
two-with-dead-corner-no-entry = { no-way-out }そのため{ $a_corner_2 }の線は2本か0本で、その角に外から線が来ると先へ進めません。したがって、{ $outcome }。
three-beside-two = { $b }は{ $b_side_2 }が×なので、{ $a }に近い3辺のうち2辺が線です。線は2マスの間をS字に通るか、2マスをまとめて囲みます。したがって、{ $outcome }。
diagonal-ones = { $a }の線は{ $a_corner_0 }に引くしかなく、そこから{ $twos_from_a }{ $b }に入って、それを満たします。したがって、{ $outcome }。
diagonal-three-one-from-one = { $b }の線は{ $b_corner_0 }に引くしかなく、そこから{ $twos_from_b }{ $a }に入るので、その角の線は1本だけです。したがって、{ $outcome }。
diagonal-three-one-from-three = { $a }の残り1本は{ $a_corner_0 }に引くしかなく、そこから{ $twos_from_a }{ $b }に入って、それを満たします。したがって、{ $outcome }。
line-twos-three = { $b }の{ $b_corner_2 }に線が来ており、その斜めの先には{ $twos_from_b }{ $a }があります。線がここで離れると{ $clue }の2辺が×になるので、線は斜めに伝わります。したがって、{ $outcome }。
into-twos = { $b }の{ $b_corner_2 }に来た線は、その辺に沿って進むしかありません。
line-twos-one = { into-twos }すると対角から線が出て、{ $twos_from_b }{ $a }に入り、それを満たします。したがって、{ $outcome }。
line-through-twos = { into-twos }すると線は斜めに伝わって{ $a }の{ $a_corner_2 }に達し、その先の進み方は1通りです。したがって、{ $outcome }。
line-through-twos-joins = { into-twos }すると線は斜めに伝わって{ $a }の{ $a_corner_2 }に達し、そこに来ている線とつながります。したがって、{ $outcome }。
unique-corner-blocked = { $a }の2通りの回り方はどの数字でも区別できませんが、解は1つだけです。ループは{ $a_corner_0 }を通り、もう一方の回り方は{ $a_corner_2 }の線でふさがれているはずです。したがって、{ $outcome }。
unique-corner = { $a }の2通りの回り方は、どの数字でも区別できません。{ $a_corner_2 }を通るループは{ $a_corner_0 }を通るように付け替えられますが、解は1つだけです。したがって、{ $outcome }。
unique-detour = { $a }の{ $a_side_2 }と、残りの辺を通る回り道は、どの数字でも区別できません。互いに付け替えられますが、解は1つだけです。したがって、{ $outcome }。

## Variants

sheep = { $face }の羊
wolf = { $face }の狼
clue-really = { $clue }（実際は{ $value }）
title-by-values = { $title }（本当の値で）
through-true-twos = { $twos }（実際は2）を経て
crosses-in-words = ×印{ $count }個
value-count = 本当の値{ $count }個
liar-count = うそ{ $count }個
visit-count = 必ず通る点{ $count }個
sum-before-variant = まず、数字やマスについてわかることが{ $count }点あります。
brief-variant-chain = { $places }から何が決まるかを調べます。
given-edge = 問題の指定により、{ $outcome }。
given-edges = 最初から{ $marks }が与えられています。

## What is wrong with a loop. Each $fault is in the plain form.

fault-sheep = { $animal }を外に残す
fault-wolf = { $animal }を囲む
fault-dot = { $dot }を通らない
fault-number = { $clue }に合わない
fault-liars = { $group }のうそが1つにならない
loop-with-fault = { $fault }長さ{ $length }の小ループ
no-face-loop = { $face }だけを囲むループは、{ $fault }ので答えになりません。
adjacent-threes-by-rule = { $both }は隣り合っており、この2マスだけを囲むループは、{ $fault }ので答えになりません。線は2マスの間をS字に通ります。したがって、{ $outcome }。

## Sheep and wolves

sheep-beside-wolf = { $animal }と{ $other }はループの反対側なので、{ $outcome }。
same-animals =
    { $is_sheep ->
        [yes] { $animal }と{ $other }はどちらもループの内側なので、{ $outcome }。
       *[no] { $animal }と{ $other }はどちらもループの外側なので、{ $outcome }。
    }
animal-on-border =
    { $is_sheep ->
        [yes] { $animal }は外周に接しており、ループで囲まなければなりません。したがって、{ $outcome }。
       *[no] { $animal }は外周に接しており、ループの外に残さなければなりません。したがって、{ $outcome }。
    }

## Numbers that are not their true value

value = { $count }本
values = { $items }か{ $item }
means = { $clue }の線は{ $values }です。
means-not = { $clue }はうそなので、線は{ $count }本ではありません。
only-value =
    { $is_low ->
        [yes] { $clue }は実際より大きいことがありえないので、線は{ $count }本です。
       *[no] { $clue }は実際より小さいことがありえないので、線は{ $count }本です。
    }
true-value =
    { $has_marks ->
        [yes] すでに{ $marks }が決まっているので、線は{ lines-crossed }に決まります。
       *[no] したがって、実際の線は{ lines-crossed }です。
    }
no-value =
    { $has_marks ->
        [yes] ところが、すでに{ $marks }が決まっているので、そうはなりません。
       *[no] ところが、そうはなりません。
    }
values-fail = ところが、これでは線の本数がどの候補にも合いません。

## Liars

row = { $row }行目
column = { $column }列目
its-group = その行または列
numbers-lie =
    { $count ->
        [1] { $clues }{ wa }うそ{ desu }
       *[other] { $clues }{ wa }どちらもうそ{ desu }
    }
numbers-are-right = { $clues }{ wa }正しい数字{ desu }
liar-found = { $clue }は{ $marks }が決まっているので、この数字はうそです。
truth-found = { $clue }は{ $marks }で辺がすべて決まったので、この数字は正しいとわかります。
one-liar = { $group }のうそは{ $clue }だけなので、{ $outcome }。
two-liars = ところが、{ LINK($outcome) }、{ $group }のうそが1つだけであることに反します。
last-liar =
    { $is_alone ->
        [yes] { $group }の数字は{ $clue }だけなので、これがうそです。
       *[no] { $group }のほかの数字はすべて正しいので、{ $clue }がうそです。
    }
no-liar =
    { $is_alone ->
        [yes] ところが、{ $group }には、うそになれる数字がありません。
       *[no] ところが、{ $group }の数字がすべて正しくなり、うそがなくなってしまいます。
    }
one-of-them-lies = したがって、{ $group }のうそはこの2つのどちらかで、{ $outcome }。

## Dots that the loop visits, and numbers that count corners or visits

must-visit = ループは{ $dot }を必ず通りますが、そこには辺が2本しか残っていません。したがって、{ $outcome }。
visit-fails = ところが、必ず通るはずの{ $dot }を通れなくなります。
visits-that-dot = ループはその点を必ず通{ rimasu }
visited-dot-fails = ところが、これではその点の線をちょうど2本にできません。
visits-its = ループはその{ $corners }を通{ rimasu }
untouched = ループは{ $clue }に接しないので、その角から出る辺はすべて×です。
untouched-fails = ところが、ループが{ $clue }に接してしまいます。
corners-met = { $clue }は{ $corners }で数がそろったので、ループは残りの角を通りません。したがって、{ $outcome }。
corners-needed =
    { $all ->
        [yes] { $clue }にはすべての角が必要なので、{ $outcome }。
       *[no] { $clue }には、まだ通れる角がすべて必要なので、{ $outcome }。
    }
too-many-corners = ところが、{ $clue }の角を通る数が多すぎます。
too-few-corners = ところが、{ $clue }には通れる角が足りません。
shares-at-most =
    { $is_bare ->
        [yes] { $low }があるので、{ $high }と共有する角は{ shared-limit }。
       *[no] { $low }はすでに{ $corners }を通っているので、{ $high }と共有する角は{ shared-limit }。
    }
shared-limit =
    { $count ->
        [0] 1つも通れません
       *[other] { $count }つまでしか通れません
    }
shares-too-few = すると、{ $high }には残りの角がすべて必要なので、{ $outcome }。
shares-all = { $high }はほかの角だけでは足りず、そこを上限まで通るので、{ $low }は数がそろいます。したがって、{ $outcome }。
visits-met = { $clue }には、出入りする線{ $count }本がそろっています。これ以上外へ線は出せないので、{ $outcome }。
visits-needed = { $clue }には、1回接するごとに2本、計{ $count }本の外へ出る線が必要で、余る辺はありません。したがって、{ $outcome }。
too-many-visits = ところが、{ $clue }に接する回数が多すぎます。
too-few-visits = ところが、{ $clue }に出入りする辺は{ $count }本必要なのに、足りなくなります。
needs-visits = { $clue }にループが接するのは、ちょうど{ $count }回{ desu }
needs-corners = { $clue }でループが通る角は、ちょうど{ $count }個{ desu }
every-way-past = 条件に合う{ $face }のどの通り方でも、{ $outcome }。
no-way-past = ところが、条件に合う通り方がありません。
