from hypothesis import given
from hypothesis import strategies as st

from hangman_tui.importing.typed_list import as_typed, read_typed
from hangman_tui.library.deck import Entry

ENTRIES = st.builds(
    Entry,
    st.sampled_from(["cat", "Word", "War - and Peace", "pequeño/a", "#hash", "I, Robot"]),
    st.sampled_from(["", "a - b", "a | b", "it ends in:"]),
    st.just(""),
    st.sampled_from(["", "Unit 1", "Unit 2 - Pets"]),
    st.sampled_from(["", "An example | too"]),
    written=st.just(""),
    picture=st.just(""),
    gender=st.just(""),
)


@given(st.lists(ENTRIES, min_size=1, unique_by=lambda entry: entry.text))
def test_lines_that_are_not_edited_keep_their_entries(entries):
    assert read_typed(as_typed(entries), "Mine", "en", entries).deck.entries == entries


def test_a_typed_list():
    text = "Pets:\ncat - it purrs | A cat sat.\n\ndie Gabel, -n\tfork\nox\n:\nowl"
    reading = read_typed(text, "Mine", None)
    assert reading.deck.entries == [
        Entry("cat", "it purrs", "", "Pets", "A cat sat."),
        Entry("die Gabel", "fork", "", "Pets", "", "die Gabel, -n"),
        Entry("owl"),
    ]
    assert [each.line for each in reading.skipped] == [5]
