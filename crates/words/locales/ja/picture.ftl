as-read = 読み取った盤面：
no-board = 盤面が見つかりません。画像には、4x4から50x50までの四角いマスの盤面全体が写っている必要があります
boards-missed = このページの{ $count }問のうち{ $missed }問を認識できません。四角いマスが長方形に並んだもの以外の盤面は、--for-printerを付けずに作成した本からのみ読み取れます
changed-tiling = このファイルはtakegakiで作成したあとに変更されているため、四角いマスが長方形に並んだもの以外の盤面は読み取れません。元のファイルを使ってください
mixed-rules = ファイルにバリエーションの名前がありますが、この盤面がそのバリエーションかどうかは数字からはわかりません。--rules plainか--rules NAMEを指定してください
changed-variant = このファイルはtakegakiで作成したあとに変更されており、この盤面はルールが違うかもしれません。--rules plainか--rules NAMEを指定してください

flaw =
    { $flaw ->
        [cut-off] 盤面が途中で切れています。
        [hidden] 盤面の一部が隠れています。
       *[perhaps-cut-off] 盤面が途中で切れているかもしれません。解が1つに決まらず、盤面が外側に続いている可能性があります。
    }
doubtful-cells = マス{ $places }がはっきり読み取れません。
doubtful-edges = { $places }の印がはっきり読み取れません。
cell = { $label }
more-places = ほか{ $more }か所
best-reading = いちばん確からしい読み取り結果は次のとおりです。テキストとして保存して直せば、画像の代わりに使えます。
