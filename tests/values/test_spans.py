import pytest

from sayso.values import settle


@pytest.mark.parametrize(
    ("value", "text", "expected"),
    [
        ("Katie Lund", "Katie Lund. Katie, that's K-A-Y-T-I", "Kayti Lund"),
        ("jon harrup", "jon harrup that's j o n no h and then h a r r u p", "Jon Harrup"),
        ("Ann Lee", "Ann Lee, a n n e l e i g h", "Anne Leigh"),
        ("John", "John Jones, J O N E S", "John"),
        ("Mia L U N D", "it's Mia L U N D", "Mia Lund"),
        ("4 2 x b", "it's LN 4 2 x b", "LN42XB"),
        ("four four seven one", "order four four seven one, two of them", "4471"),
        ("lund at example dot org", "k dot lund at example dot org", "k.lund@example.org"),
        ("twelve oh five Elm Street", "to twelve oh five Elm Street", "1205 Elm Street"),
    ],
)
def test_a_span_takes_the_form_that_was_dictated(value, text, expected):
    assert settle(value, [text]) == expected


@pytest.mark.parametrize(
    "value", ["Four Seasons", "ORD-123", "7 pm", "12 Elm Street", "J. R. R. Tolkien", "500 ml", ""]
)
def test_any_other_span_is_unchanged(value):
    assert settle(value, [f"make it {value} please"]) == value


def test_a_spelling_may_come_in_a_later_turn():
    assert settle("Shawn Reed", ["I'm Shawn Reed", "R E I D"]) == "Shawn Reid"
