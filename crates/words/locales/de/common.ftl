### Grammar that the other catalogues share.
###
### A noun phrase is in the nominative, or in GEN, DAT or AKK. A clause has its verb second, or with INV
### first, as after "also". DORT is INV with "dort" after the subject.

language-name = Deutsch
grammatical-forms = GEN DAT AKK INV DORT
decimal-mark = ,
full-stop = .

# 0 and 1 agree with their noun, so messages spell those out.
count-in-words =
    { $count ->
        [0] null
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }

list-middle = { $items }, { $item }
list-end = { $items } und { $item }
paragraph = { $items } { $item }
