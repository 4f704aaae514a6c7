from chalkproof.cli.doctor import examine


def test_a_broken_part_is_named_with_its_remedy_and_the_rest_is_still_tried(own_home, capsys):
    (own_home / "settings.json").write_text("{oops")
    assert examine() == 1
    lines = capsys.readouterr().out.splitlines()
    assert [line.split(":")[0] for line in lines if line.startswith("BROKEN")] == ["BROKEN  Settings"]
    assert "ok      Solving: a sample was solved, drawn and verified" in lines
    assert any("CHALKPROOF_HOME" in line for line in lines)
