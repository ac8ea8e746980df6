import pytest

from hangman_tui import Hangman, get_alphabet

MASKS = [
    ("en", "Great Expectations", "t", "____t _____t_t____"),
    ("en", "Gulliver's Travels", "L", "__ll____'_ _____l_"),
    ("en", "Gulliver’s Travels", "g", "G_______’_ _______"),
    ("en", "Les Misérables", "e", "_e_ ___é____e_"),
    ("en", "Fahrenheit 451", "h", "__h___h___ 451"),
    ("tr", "Işık", "ı", "I_ı_"),
    ("tr", "Işık", "i", "____"),
    ("tr", "kırmızı", "I", "_ı__ı_ı"),
    ("tr", "kedi", "İ", "___i"),
    ("tr", "İki Şehrin Hikâyesi", "i", "İ_i ____i_ _i_____i"),
    ("tr", "İki Şehrin Hikâyesi", "a", "___ ______ ___â____"),
    ("tr", "MİLLÎ", "i", "_İ__Î"),
    ("tr", "Suç ve Ceza", "c", "___ __ C___"),
    ("tr", "I\u0307zmir", "i", "İ__i_"),
    ("tr", "Oliver Twist", "w", "______ _w___"),
    ("sr", "školjka", "l", "___l___"),
    ("sr", "čačkalica", "c", "_______c_"),
    ("sr", "ćurka", "č", "_____"),
    ("sr", "ǈubav", "j", "_j____"),
    ("sr", "Ðak", "đ", "Đ__"),
    ("sr-Cyrl", "љубав", "Љ", "љ____"),
    ("sr-Cyrl", "јеж", "j", "ј__"),
    ("ro", "Spânzurătoarea", "a", "__________a__a"),
    ("ro", "România", "î", "_______"),
    ("ro", "şarpe", "ș", "ș____"),
    ("ro", "țânțar", "ţ", "ț__ț__"),
    ("ro", "s\u0326coala\u0306", "ă", "_____ă"),
    ("de", "Straße", "ẞ", "____ß_"),
    ("de", "Straße", "s", "S_____"),
    ("de", "Bär", "a", "___"),
    ("el", "σεισμός", "σ", "σ__σ__ς"),
    ("el", "προϊόν", "ο", "__ο_ό_"),
    ("es", "niño", "n", "n___"),
    ("es", "pingüino", "u", "____ü___"),
    ("fr", "garçon", "c", "___ç__"),
    ("fr", "cœur", "o", "_o___"),
    ("ru", "ёжик", "е", "ё___"),
    ("ru", "чайки", "и", "____и"),
]


@pytest.mark.parametrize(("language", "secret", "key", "mask"), MASKS)
def test_a_key_opens_its_cells(language, secret, key, mask):
    game = Hangman.for_phrase(secret, 6, alphabet=get_alphabet(language))
    assert game.make_move(key).masked == mask


def test_extra_keys_come_from_the_whole_list():
    turkish = get_alphabet("tr")
    assert turkish.extended(["Oliver Twist", "Félix", "hikâye"]).letters == turkish.letters + "wx"


def test_capitals_follow_the_language():
    assert get_alphabet("tr").upper("ıi") == "Iİ"
    assert get_alphabet("en").upper("ıiß") == "ıIß"


def test_an_unknown_language_names_the_known_ones():
    with pytest.raises(ValueError, match="sr-Cyrl"):
        get_alphabet("../tr")


@pytest.mark.parametrize(
    ("language", "secret", "keys", "mask"),
    [
        ("tr", "Işık", "s", "_ş__"),
        ("tr", "Işık İçin", "i", "I_ı_ İ_i_"),
        ("tr", "Işık", "ş", "_ş__"),
        ("sr", "đurđevdan", "d", "đ__đ__d__"),
        ("sr", "čačkalica", "c", "č_č____c_"),
        ("ro", "țânțăreasă", "a", "_â__ă__a_ă"),
        ("pl", "żółw", "lzo", "żół_"),
    ],
)
def test_the_easier_rule(language, secret, keys, mask):
    game = Hangman.for_phrase(secret, 6, alphabet=get_alphabet(language).eased())
    assert [game.make_move(key).masked for key in keys][-1] == mask
    assert game.state.keys.isascii()
