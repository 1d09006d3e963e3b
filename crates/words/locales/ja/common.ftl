### Grammar that the other catalogues share.
###
### A clause ends politely, as a sentence does. In LINK it leads into another clause (…で), in
### QUOTE it goes before と (…だ), and in CAUSE it gives a reason (…なので). A list within
### another is TIGHT.

language-name = 日本語
grammatical-forms = LINK QUOTE CAUSE TIGHT
decimal-mark = .
full-stop = 。

count-in-words = { $count }

list-middle =
    { $form ->
        [TIGHT] { $items }・{ $item }
       *[PLAIN] { $items }、{ $item }
    }
list-end =
    { $form ->
        [TIGHT] { $items }・{ $item }
       *[PLAIN]
            { $pair ->
                [yes] { $items }と{ $item }
               *[no] { $items }、{ $item }
            }
    }
paragraph = { $items }{ $item }
