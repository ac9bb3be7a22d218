import pytest

from langur_burja import Cloth, Stake, Symbol, errors, read_symbol
from langur_burja.rules.reading import read_stake

NAMES = {
    "spade": "Hukum हुकुम SURAT सुरत spades",
    "heart": "paan पान Heart",
    "diamond": "Itta इट्टा eet ईट",
    "club": "CHIDI चिडी",
    "burja": "Burja बुर्जा crown",
    "langur": "Langur लंगुर लङ्गुर लङ्\u200dगुर jhandi झण्डी monkey",
}


@pytest.mark.parametrize("cloth", Cloth)
def test_every_name_works_on_either_cloth(cloth):
    for symbol, names in NAMES.items():
        assert {read_symbol(f" {name} ", cloth) for name in names.split()} == {symbol}


def test_the_cloths_disagree_about_the_flag():
    assert (read_symbol("Flag", Cloth.MONKEY), read_symbol("flag", Cloth.CROWN)) == (
        Symbol.BURJA,
        Symbol.LANGUR,
    )


def test_the_order_on_each_cloth():
    assert [p.picture for p in Cloth.MONKEY.panels] == ["spade", "heart", "diamond", "club", "flag", "monkey"]
    assert [p.name for p in Cloth.CROWN.panels] == ["Jhandi", "Burja", "Eet", "Paan", "Surat", "Chidi"]


def test_a_stake_as_people_type_it():
    assert read_stake(" पान = १० , EET=5; heart=2, ") == Stake(heart=12, diamond=5)


@pytest.mark.parametrize(
    "amount", ["0", "-5", "2.5", "1e3", "ten", "9" * 13, "10²", "1,5", "10 5", "0,500", "1,0000"]
)
def test_an_amount_that_is_not_a_positive_whole_number_is_named(amount):
    with pytest.raises(errors.BadAmount) as refused:
        read_stake(f"paan={amount}")
    assert refused.value.text == amount


@pytest.mark.parametrize(
    ("text", "stake"),
    [
        ("paan=1,000", Stake(heart=1000)),
        ("paan=1 000 eet=2\u202f500", Stake(heart=1000, diamond=2500)),
        ("paan=1,00,000,eet=१,५००", Stake(heart=100_000, diamond=1500)),
        ("anchor=2,munda=3,♣=4", Stake(langur=2, burja=3, club=4)),
    ],
)
def test_thousands_and_the_names_of_other_cloths(text, stake):
    assert read_stake(text) == stake
