from hangman_tui.text.layout import table


def test_a_table_counts_the_cells_that_a_text_takes():
    assert table([("李小龙", 5), ("соба́ка", 120), ("Ana", 30)]) == [
        "李小龙    5",
        "соба́ка  120",
        "Ana      30",
    ]
