import pytest

from chalkproof.library.catalogue import add_tag, all_tags, delete, delete_for_good, entries, remove_tag, undelete
from chalkproof.library.files import keep_file
from chalkproof.library.problems import add_problem, find_repeat, save_problem
from chalkproof.library.search import Query, search
from chalkproof.system.errors import InputError
from tests.support.library import count, pictured, read


def test_a_deleted_problem_is_out_of_sight_until_it_is_brought_back(library):
    add_problem(library, read("apples"))
    add_tag(library, [1], "fruit")
    before = entries(library, [1])
    assert (delete(library, [1, 9]), delete(library, [1])) == ([1], [])
    assert (search(library, Query("apples")), find_repeat(library, read("apples"))) == ([], None)
    assert search(library, Query("apples", deleted=True)) == [1]
    undelete(library, [1])
    assert entries(library, search(library, Query("apples"))) == before


def test_an_edit_brings_a_deleted_problem_back(library):
    saved = add_problem(library, read("apples"))
    delete(library, [saved.id])
    save_problem(library, read("pears"), saved)
    assert search(library, Query()) == [saved.id]


def test_deleting_for_good_spares_live_problems_and_files_in_use(library):
    for data in (b"own", b"shared", b"shared", b"of a paper"):
        add_problem(library, pictured(data))
    with library.writing() as connection:
        connection.execute("CREATE TABLE others (file REFERENCES files)")
        connection.execute("INSERT INTO others VALUES (?)", (keep_file(library, b"of a paper"),))
    delete(library, [1, 2, 4])
    delete_for_good(library, [1, 2, 3, 4])
    assert [count(library, table) for table in ("problems", "works", "search", "files")] == [1, 1, 1, 2]


def test_a_tag_is_text_whatever_its_case_and_spacing(library):
    ids = [add_problem(library, read(text)).id for text in "ab"]
    add_tag(library, ids[:1], 'Tom\'s  "set"; --')
    assert add_tag(library, ids, ' tom\'s "SET"; -- ') == ids[1:]
    assert len(all_tags(library)) == 1
    assert (remove_tag(library, ids, 'TOM\'S "set"; --'), all_tags(library)) == (ids, [])


@pytest.mark.parametrize("tag", [" ", "x" * 41, "a\0b"])
def test_a_bad_tag_is_refused(library, tag):
    with pytest.raises(InputError, match="1 to 40"):
        add_tag(library, [], tag)
