tiling-title =
    { $tiling ->
        [square] 正方形
        [triangular] 三角形
        [hexagonal] 六角形
        [snowflake] 雪の結晶
        [penrose-rhombs] ペンローズ菱形
        [penrose-kites] ペンローズ凧形
        [hats] ハット
        [spectres] スペクター
        [altair] アルタイル
        [cairo] カイロ
        [floret] 花びら
        [prismatic] 家形五角形
        [kites] 凧形
        [rhombille] 菱形
        [tetrakis] テトラキス
        [triakis] 麻の葉
        [kisrhombille] 六角形12分割
        [snub-square] ねじれ正方形
        [octagonal] 八角形
        [kagome] かごめ
        [great-hexagonal] 大六角形
        [dodecagonal] 十二角形
        [great-dodecagonal] 大十二角形
        [great-great-dodecagonal] 特大十二角形
        [compass-dodecagonal] 羅針盤
       *[other] { $tiling }
    }
tiling-description =
    { $tiling ->
        [square] 正方形：おなじみの盤面
        [triangular] 正三角形
        [hexagonal] 正六角形
        [snowflake] 6本の枝をもつ雪の結晶形に並んだ凧形
        [penrose-rhombs] 太い菱形と細い菱形の非周期タイル
        [penrose-kites] 凧形と矢じり形の非周期タイル
        [hats] 1種類のタイルとその鏡像による非周期タイル
        [spectres] 1種類だけの非周期タイル
        [altair] 四角形から八角形までを使ったイスラム文様
        [cairo] 2つずつ縦横に組んだ五角形
        [floret] 6枚ずつ花の形に並んだ五角形
        [prismatic] 列になって並んだ家形の五角形
        [kites] 六角形を6つに分けた凧形
        [rhombille] 積み木のように見える菱形
        [tetrakis] 正方形を4つに分けた三角形
        [triakis] 正三角形を3つに分けた三角形
        [kisrhombille] 六角形を12に分けた三角形
        [snub-square] 傾いた正方形と2つ組の三角形
        [octagonal] 八角形と正方形
        [kagome] 六角形と三角形
        [great-hexagonal] 正方形と三角形に囲まれた六角形
        [dodecagonal] 十二角形と三角形
        [great-dodecagonal] 正方形と六角形に囲まれた十二角形
        [great-great-dodecagonal] 十二角形、六角形、正方形、三角形
        [compass-dodecagonal] 羅針盤の模様を囲む十二角形
       *[other] { $tiling }
    }
