### Grammar that the other catalogues share. Their messages may refer to these.

# What the language calls itself.
language-name = English
# The forms, such as cases, in which a message may ask for a phrase. See docs/languages.md.
grammatical-forms = { "" }
decimal-mark = .
full-stop = .

# $count in words, where it is small.
count-in-words =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }

## A list grows by one item at a time. $items is the list so far, and $pair whether there are
## just two items in all.

list-middle = { $items }, { $item }
list-end = { $items } and { $item }

# Adds a sentence to a paragraph.
paragraph = { $items } { $item }
