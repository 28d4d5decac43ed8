import io
import json
import sys

import pytest

from game.cli.parser import run

HANDS = "D: 2D 7H 9C KS P: 4C 5H 8S JD"


@pytest.fixture
def pegwise(capsys, monkeypatch):
    def command(*words, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return run(words, print), *capsys.readouterr()

    return command


@pytest.fixture
def analyze(pegwise):
    return lambda text: json.loads(pegwise("analyze", "-", "--json", stdin=text)[1])


def test_a_throw_agrees_with_discard(pegwise, analyze):
    dealer, pone = "5H 5D JS QC 2H 8D", "4C 6D 7S 8H 9C KD"
    answer = analyze(f"D: {dealer} P: {pone} DP: 100 PP: 110")
    assert (answer["phase"], answer["seat"], answer["other"]["seat"]) == ("discard", "dealer", "pone")
    for found, words in (
        (answer, (dealer, "--dealer", "100", "110")),
        (answer["other"], (pone, "--pone", "110", "100")),
    ):
        _, out, _ = pegwise("discard", *words[:2], "--scores", *words[2:], "--json")
        assert found["options"] == json.loads(out)["options"]


def test_a_play_from_a_file(pegwise, tmp_path):
    path = tmp_path / "position.txt"
    path.write_text(f"Last street\r\n{HANDS}\r\nCUT: QD PC: 8S DP: 119 PP: 120", "utf-16")
    answer = json.loads(pegwise("analyze", str(path), "--json")[1])
    assert (answer["phase"], answer["seat"], answer["played"]) == ("play", "dealer", [["pone", "8S"]])
    best = answer["options"][0]
    assert set(best) == {"card", "rank", "points", "losers", "winners", "net", "win"}
    assert (best["card"], best["rank"], best["points"], best["win"]) == ("7H", 1, 2, pytest.approx(1))
    assert "Play 7H." in pegwise("analyze", str(path))[1]


def test_a_go_that_is_only_supposed_is_said_to_be(analyze):
    answer = analyze("D: 5H JD QC KS PC: 9C JD 8D")
    assert (answer["seat"], answer["count"]) == ("dealer", 0)
    assert "Pone is taken to have had no card to play at 27." in answer["notes"]


def test_a_show_is_in_counting_order_and_stops_at_a_win(pegwise, analyze):
    text = "D: 5H 5D 5S JC P: 4C 6D KH KS C: AC AD 2H 3S CUT: 5C"
    counts = [(it["seat"], it["crib"], it["total"]) for it in analyze(text)["counts"]]
    assert counts == [("pone", False, 11), ("dealer", False, 29), ("dealer", True, 8)]
    close = analyze(f"{text} DP: 120 PP: 110")
    assert ([it["score"] for it in close["counts"]], close["winner"]) == ([121], "pone")
    assert "Pone wins the game" in pegwise("analyze", "-", stdin=f"{text} PP: 110")[1]
    seats = analyze("S1: 2346 S2: 4566 S3: 788K CUT: 5 DEAL: 2")
    assert [it["seat"] for it in seats["counts"]] == ["S3", "S1", "S2"]
    assert len(seats["assumed_suits"]) == 13
    assert "Suits were assumed" in seats["notes"][0] and "not counted: the crib" in seats["notes"][1]


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("nowhere.txt", "", "cannot read nowhere.txt"),
        ("-", f"{HANDS} CUT: KS", "KS appears twice"),
        ("-", "D: 2D 7H 9C KS PHASE: play", "that hand is not given"),
        ("-", HANDS + " " * 65536, "64 KB"),
    ],
    ids=["missing", "duplicate", "no hand", "long"],
)
def test_bad_input_is_one_line(pegwise, file, text, cause):
    status, out, error = pegwise("analyze", file, "--json", stdin=text)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error
