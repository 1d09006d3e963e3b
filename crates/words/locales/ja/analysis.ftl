unique = unique: 解はこの1つだけです
unique-graded = unique: 解はこの1つだけです（{ $level }、スコア{ $score }）
multiple = multiple: { $all }本中{ $forced }本の辺が決まります。決まらない{ $open }本を強調しています
none = none: この数字を満たす解はありません

## Advice

spare-clues =
    { $count ->
        [0] 余分な数字はありません。
        [1] 次の数字は余分です。
       *[other] 次の{ $count }個の数字は、どれか1つなら消せます。すべて消せるとは限りません。
    }
suggested-clues =
    { $count ->
        [0] 解を1つに絞れる数字は見つかりませんでした。
        [1] 次の数字を足すと唯一解になります。
       *[other] 次の{ $count }個の数字を足すと唯一解になります。
    }
conflict =
    { $count ->
        [1] 次の数字を満たすループはありません。
       *[other] 次の{ $count }個の数字が矛盾しています。どれか1つを除けば、残りは両立します。
    }
conflict-with-givens =
    { $count ->
        [1] ルールと次の条件を満たすループはありません。
       *[other] 次の{ $count }個の数字と表出線が矛盾しています。どれか1つを除けば、残りは両立します。
    }
rules-conflict = この盤面には、数字にかかわらず、ルールを満たすループがありません。
liars-conflict = この数字の配置では、各行各列にうそを1つずつ選べません。
sheep = 羊
wolf = 狼
given-edge =
    { $mark ->
        [line] { $place }に最初からある線
       *[cross] { $place }に最初からある×
    }
clue-in-cell = { $row }行{ $column }列の{ $clue }
clue-in-face = { $face }番のマスの{ $clue }
more-clues = ほか{ $count }個。--jsonですべて表示できます。
