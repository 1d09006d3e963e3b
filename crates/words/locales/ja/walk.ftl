titled-step = 【{ $title }】{ $step }
titled-rule = { $title }：{ $statement }
key-to-cells = 「2行3列」は、上から2番目、左から3番目のマスです。
key-to-diagrams = 図では、使う数字を[ ]で囲み、新しい印と使う点を強調しています。「内」はループの内側、「外」は外側のマスです。AとAは同じ側、Aとaは反対側を表します。
row-label = { $row }行
column-label = { $column }列
label-inside = 内
label-outside = 外
label-liar = 嘘
why-in-full = --jsonをつけると、"steps"と"cases"にすべての手が入ります。
key-to-polygons = f7はマス、d12は点、d12-d13は辺で、図のラベルに対応します。

## The page

default-title = スリザーリンクの解き方を1手ずつ
instructions = ボタンか矢印キーで進めます。好きな手を選ぶこともできます。
in-brief = 要点
every-step = すべての手
go-to-step = { $number }手目
whole-board = 盤面全体
picture = 盤面
board-description = 選んだ手の時点の盤面
back = ← 前へ
next = 次へ →
progress = 進み具合
key-used = 根拠
key-found = 確定
key-supposed = 仮定
key-inside = 内側
key-outside = 外側
key-region = 領域
key-exactly-one = ちょうど1本
key-both-or-neither = 2本か0本
key-at-least-one = 1本以上
key-at-most-one = 1本以下
key-colours = 互いに反対側
