open-pictures = スクリーンショット、写真、PDFも使えます。読み取りはこの端末で行います。
open-camera = 写真を撮る
scan-title = 読み取り結果の確認
scan-board = 画像と読み取り結果。矢印キーで場所を選び、数字、L、X、Deleteで直し、Enterで確定します。
scan-page = ページ（全{ $pages }）
scan-board-of = 盤面{ $number }/{ $count }
scan-previous = 前の盤面
scan-next = 次の盤面
scan-zoom = 拡大
scan-rules = ルール
scan-open-anyway = このまま開く

scan-doubts =
    { $count ->
        [0] 読み取った内容を画像に重ねています。マスや辺をタップすると直せます。
       *[other] 色のついた{ $count }か所がはっきりしません。正しい内容を選んでください。
    }
scan-flaw =
    { $flaw ->
        [cut-off] 盤面が途中で切れています。
        [hidden] 盤面の一部が隠れています。
       *[perhaps-cut-off] 盤面が途中で切れているかもしれません。
    }
scan-rules-in-doubt = バリエーションの問題かもしれません。下のルールを確かめてください。
scan-verdict =
    { $verdict ->
        [unique] { $cols }×{ $rows }。解はちょうど1つです。
        [multiple] { $cols }×{ $rows }。解が複数あります。数字が抜けているかもしれません。
        [none] { $cols }×{ $rows }。解がありません。数字の読み違いか、ルールが違うのかもしれません。
       *[unknown] { $cols }×{ $rows }
    }

scan-keys = この場所の内容
scan-empty = なし
scan-line = 線
scan-cross = ×
scan-place =
    { $side ->
        [top] { $row }行{ $col }列の上辺：{ $value }
        [right] { $row }行{ $col }列の右辺：{ $value }
        [bottom] { $row }行{ $col }列の下辺：{ $value }
        [left] { $row }行{ $col }列の左辺：{ $value }
       *[none] { $row }行{ $col }列：{ $value }
    }

scan-move-corners = 四隅を動かす
scan-done = 完了
scan-corners = 画像と盤面の四隅
scan-corner =
    { $corner ->
        [0] 左上の隅
        [1] 右上の隅
        [2] 右下の隅
       *[3] 左下の隅
    }
scan-drag =
    { $isFound ->
        [yes] それぞれの輪を、盤面の隅の点までドラッグしてください。
       *[no] 盤面が見つかりません。写っている場合は、それぞれの輪を盤面の隅の点までドラッグしてください。
    }
scan-not-between = この四隅の間に盤面が見つかりません。四隅を動かすか、幅と高さを入力してください。
