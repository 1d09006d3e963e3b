### The variants, wherever they are named or stated: in pictures, books and the browser page.
### $rule is a rule's name in JSON.

rule-title =
    { $rule ->
        [vertex] Vertex
        [touch] Touch
        [off-by-one] Off by one
        [liar] Liar
        [full-loop] Full loop
        [sheep-wolves] Sheep and wolves
        [given-edges] Given edges
       *[other] { $rule }
    }
rule-statement =
    { $rule ->
        [vertex] A number counts the corners of its cell that the loop visits.
        [touch] A number counts how many separate times the loop visits the border of its cell.
        [off-by-one] Every number is one more or one less than the number of its cell's sides that the loop uses.
        [liar] Exactly one number in each row and each column is wrong.
        [full-loop] The loop visits every dot.
        [sheep-wolves] A sheep (S) is inside the loop, and a wolf (W) is outside.
        [given-edges] The loop uses every given line, and no edge with a given cross.
       *[other] { $rule }
    }
# A first step for someone who is new to the rule.
rule-advice =
    { $rule ->
        [vertex] Lines no longer count; dots do. The loop keeps off all the corners of a 0, and passes through all those of a 4 on a square.
        [touch] A run of lines round a cell is one visit, however long, and so is a corner that the loop only touches. A loop round just that cell is one visit too.
        [off-by-one] No number is right. A 0 has one line, and a 4 on a square has three. A 2 has one or three.
        [liar] A liar may be wrong by any amount. A number that is alone in its row or column must be the liar, and then the others in line with it are right.
        [full-loop] Every dot has two lines, so a dot with only two edges takes both. Start at the corners of the board.
        [sheep-wolves] A line parts a sheep from a wolf beside it, and none runs between two of a kind. A sheep has a line wherever it meets the rim of the board.
        [given-edges] Given lines are heavier than yours, and a given cross has a ring round it. Carry on from them as if you had drawn them.
       *[other] { $rule }
    }
